/**
 * A sheet may hold the id of a game's record with no `ref`, in a place that also takes the keys of the
 * game's built-in things. Ids are random, so any string or key that equals one is taken to mean it.
 */

export const ID = /^[0-9a-f]{16}$/;

/** Rebuilds a JSON value with each id in it, as a value or as a key, passed through `visit`. */
export function mapIds<Value>(value: Value, visit: (id: string, field?: string) => string): Value {
  const text = (one: string, field?: string) => (ID.test(one) ? visit(one, field) : one);
  const walk = (part: unknown, field?: string): unknown => {
    if (typeof part === 'string') return text(part, field);
    if (Array.isArray(part)) return part.map((item) => walk(item));
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [text(key), walk(item, key)]));
  };
  return walk(value) as Value;
}

/** With `only`, just the ids that are the value of a field of that name. */
export function idsIn(value: unknown, only?: string): Set<string> {
  const found = new Set<string>();
  mapIds(value, (id, field) => {
    if (only === undefined || field === only) found.add(id);
    return id;
  });
  return found;
}

/** Whatever could be a picture's hash: a portrait, or a picture in text. */
export const hashesIn = (value: unknown) => new Set(JSON.stringify(value).match(/\b[0-9a-f]{64}\b/g));
