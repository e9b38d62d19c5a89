import { z } from 'zod';
import { references } from '#shared/records';

/** Stands for a value that lost a reference which it cannot do without. */
export const GONE = Symbol('gone');

type Visit = (id: string, kind: string) => string | typeof GONE;

/** Rebuilds a value with each reference that its schema declares passed through `visit`. */
export function mapReferences(schema: z.core.$ZodType, value: unknown, visit: Visit): unknown {
  if (value === null || value === undefined) return value;
  const reference = references.get(schema);
  if (reference) return visit(value as string, reference.kind);

  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    const inner = mapReferences(schema.unwrap(), value, visit);
    if (inner !== GONE) return inner;
    return schema instanceof z.ZodNullable ? null : undefined;
  }
  if (
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodReadonly ||
    schema instanceof z.ZodLazy
  ) {
    return mapReferences(schema.unwrap(), value, visit);
  }
  if (schema instanceof z.ZodArray) {
    return (value as unknown[])
      .map((item) => mapReferences(schema.element, item, visit))
      .filter((item) => item !== GONE);
  }
  if (schema instanceof z.ZodTuple) {
    const items = (value as unknown[]).map((item, index) => {
      const place = schema.def.items[index] ?? schema.def.rest;
      return place ? mapReferences(place, item, visit) : item;
    });
    return items.includes(GONE) ? GONE : items;
  }
  if (schema instanceof z.ZodRecord) {
    const entries = Object.entries(value).map(([key, item]) => [
      mapReferences(schema.keyType, key, visit),
      mapReferences(schema.valueType, item, visit),
    ]);
    return Object.fromEntries(entries.filter((entry) => !entry.includes(GONE)));
  }
  if (schema instanceof z.ZodUnion) {
    const option = schema.options.find((one) => z.safeParse(one, value).success);
    return option ? mapReferences(option, value, visit) : value;
  }
  if (schema instanceof z.ZodObject) {
    const shape: Partial<z.core.$ZodShape> = schema.shape;
    const entries = Object.entries(value).map(([key, item]): [string, unknown] => {
      const field = shape[key];
      return [key, field ? mapReferences(field, item, visit) : item];
    });
    return entries.some(([, item]) => item === GONE) ? GONE : Object.fromEntries(entries);
  }
  return value;
}

/** The kind of record that each id in a value must be. */
export function referencesIn(schema: z.core.$ZodType, value: unknown): Map<string, string> {
  const found = new Map<string, string>();
  mapReferences(schema, value, (id, kind) => {
    found.set(id, kind);
    return id;
  });
  return found;
}
