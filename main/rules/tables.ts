import type { RuleTable, RuleTableView, RuleValues, Source } from '#shared/table/rules';

const HOUSE = ': house default';

export interface Rules<V extends RuleValues> {
  values: V;
  sources: Record<keyof V, Source>;
  /**
   * Gives the line for a breakdown if any of these values is still a house default. With no keys, it looks at
   * every value.
   */
  house(...keys: (keyof V)[]): string[];
}

/** The values that the GM has changed, by table and key. */
export type RuleEdits = Partial<Record<string, Record<string, unknown>>>;

export function viewTableWith(edits: RuleEdits, table: RuleTable): RuleTableView {
  const edited = (edits[table.id] ?? {}) as Partial<RuleValues>;
  return {
    id: table.id,
    name: table.name,
    about: table.about ?? '',
    values: Object.entries(table.values).map(([key, given]) => {
      const value = edited[key];
      return {
        ...given,
        key,
        original: given.value,
        ...(value !== undefined && { value, source: 'edited' }),
      };
    }),
  };
}

/** A table's values with these edits, and where each comes from. */
export function rulesWith<V extends RuleValues>(edits: RuleEdits, table: RuleTable<V>): Rules<V> {
  const all = viewTableWith(edits, table).values;
  return {
    values: Object.fromEntries(all.map(({ key, value }) => [key, value])) as V,
    sources: Object.fromEntries(all.map(({ key, source }) => [key, source])) as Record<keyof V, Source>,
    house: (...keys) =>
      all.some(({ key, source }) => source === 'house' && (keys.length === 0 || keys.includes(key)))
        ? [table.name + HOUSE]
        : [],
  };
}

/** The values of a game's tables as one campaign plays them, each beside its table's `sources` and `house()`. */
type Rulebook<Tables> = {
  [Key in keyof Tables]: Tables[Key] extends RuleTable<infer V> ? V & Omit<Rules<V>, 'values'> : never;
};

export function rulebookOf<Tables extends Record<string, RuleTable>>(tables: Tables, edits: RuleEdits) {
  const read = Object.entries(tables).map(([key, table]) => [key, rulesWith(edits, table)] as const);
  return Object.fromEntries(
    read.map(([key, { values, ...rest }]) => [key, { ...values, ...rest }]),
  ) as Rulebook<Tables>;
}

/** One line for all the house defaults behind a result, from their names or the lines that `house()` gave. */
export function houseNote(used: Iterable<string>): string[] {
  const names = new Set([...used].map((one) => one.replace(HOUSE, '')));
  return names.size > 0 ? [`House defaults: ${[...names].join(', ')}`] : [];
}
