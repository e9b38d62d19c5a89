import type { z } from 'zod';
import type { Source } from '#shared/table/rules';
import type { Reader } from '../../core/context';
import { theCampaign } from '../scenes/stage';

type Values = Record<string, unknown>;

/** Numbers that a table might play differently. The schema refuses, with the reason, a set that cannot work. */
export interface RuleTable<V extends Values = Values> {
  id: string;
  name: string;
  schema: z.ZodType<V>;
  values: { [Key in keyof V]: { label: string; value: V[Key]; source: Exclude<Source, 'edited'> } };
}

/** A table's values as this campaign plays them, and where each comes from. */
export function rulesOf<V extends Values>(
  ctx: Reader,
  table: RuleTable<V>,
): { values: V; sources: Record<keyof V, Source> } {
  const edited = theCampaign(ctx).rules[table.id] ?? {};
  const entries = Object.entries((table as RuleTable).values).map(([key, given]) =>
    Object.hasOwn(edited, key) ? { key, value: edited[key], source: 'edited' } : { key, ...given },
  );
  return {
    values: Object.fromEntries(entries.map(({ key, value }) => [key, value])) as V,
    sources: Object.fromEntries(entries.map(({ key, source }) => [key, source])) as Record<keyof V, Source>,
  };
}
