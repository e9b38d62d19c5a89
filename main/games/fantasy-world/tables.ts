import { z } from 'zod';
import type { RuleTable } from '../../table/rules/rule-table';

const some = z.int().min(0).max(99);
const cost = z.int().min(1).max(99);

export const bands: RuleTable<{ minor: number; major: number }> = {
  id: 'bands',
  name: 'Outcomes',
  about: 'Anything lower is a Snag.',

  schema: z
    .object({ minor: cost, major: cost })
    .refine(({ minor, major }) => minor < major, 'A major Boon must need more than a minor one'),
  values: {
    minor: { label: 'A minor Boon from', value: 7, source: 'published' },
    major: { label: 'A major Boon from', value: 10, source: 'published' },
  },
};

export const expedience: RuleTable<
  Record<'cap' | 'snag' | 'utility' | 'advantage' | 'mark' | 'start', number>
> = {
  id: 'expedience',
  name: 'Expedience',
  schema: z
    .object({ cap: cost, snag: some, utility: cost, advantage: cost, mark: cost, start: some })
    .refine(({ cap, start }) => start <= cap, 'Nobody can start with more XP than can be held'),
  values: {
    cap: { label: 'The most XP held', value: 10, source: 'published' },
    snag: { label: 'XP for a Snag', value: 1, source: 'published' },
    utility: { label: 'XP for an extra Utility', value: 1, source: 'published' },
    advantage: { label: 'XP for an Advantage', value: 2, source: 'published' },
    mark: { label: 'XP for a Growth mark', value: 5, source: 'published' },
    start: { label: 'XP of a new Protagonist', value: 0, source: 'house' },
  },
};

export const growth: RuleTable<Record<'option' | 'closure' | 'closureAfter' | 'start', number>> = {
  id: 'growth',
  name: 'Growth',
  schema: z.object({ option: cost, closure: some, closureAfter: some.max(10), start: some }),
  values: {
    option: { label: 'Marks for an option', value: 5, source: 'published' },
    closure: { label: 'Marks for a Closure', value: 5, source: 'derived' },
    closureAfter: { label: 'Options before Closures open', value: 5, source: 'published' },
    start: { label: 'Marks of a new Protagonist', value: 0, source: 'house' },
  },
};

export const healing: RuleTable<Record<'serious' | 'deadly' | 'watch', number>> = {
  id: 'healing',
  name: 'Healing and rest',
  schema: z.object({ serious: cost, deadly: cost, watch: some }),
  values: {
    serious: { label: 'Healing Units for a Serious box', value: 3, source: 'published' },
    deadly: { label: 'Healing Units for a Deadly box', value: 1, source: 'published' },
    watch: { label: 'The highest Watch', value: 3, source: 'published' },
  },
};

export type ValuesOf<Table extends RuleTable> = z.infer<Table['schema']>;
