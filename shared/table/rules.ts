import { z } from 'zod';
import { read, write } from '../command';
import type { RuleTopic } from './topics';

/** Where a number comes from. A house default is ours, and must never pass for the game's. */
export type Source = 'published' | 'derived' | 'house' | 'edited';

// Keep string before boolean here. The other way round, Vue would turn an empty text into true.
export type RuleValue = string | number | boolean;

/** How one value of a rule table is shown. */
export interface RuleLabel {
  label: string;
  /** Values that share a label and differ in this are one row of a grid. */
  column?: string;
  /** The only values that it can take, each with its wording. */
  options?: [value: string, label: string][];
  /** It holds sentences, not a figure. */
  long?: boolean;
}

export type RuleValues = Record<string, RuleValue>;

/** Numbers that a table might play differently. The schema refuses, with the reason, a set that cannot work. */
export interface RuleTable<V extends RuleValues = RuleValues> {
  id: string;
  name: string;
  about?: string;
  /** Left off the printed reference. */
  screenOnly?: boolean;
  schema: z.ZodType<V>;
  values: { [Key in keyof V]: RuleLabel & { value: V[Key]; source: Exclude<Source, 'edited'> } };
}

export type ValuesOf<Table> = Table extends RuleTable<infer V> ? V : never;

export interface RuleTableView {
  id: string;
  name: string;
  about: string;
  values: (RuleLabel & { key: string; value: RuleValue; source: Source; original: RuleValue })[];
}

export interface FoundRule {
  name: string;
  text: string;
}

/** Every command whose refusal can be overruled takes this. */
export const overrule = {
  anyway: z.boolean().optional().describe('Allow what a rule forbids, and log that as a ruling'),
};

export const ruleCommands = {
  'rules.tables': read("Shows the game's rule tables, and where each value comes from.", {}).returns<
    RuleTableView[]
  >(),
  'rules.reference': read("Shows the game's rules in brief.", {
    text: z.string().max(200).default('').describe('Only the topics that hold these words'),
  }).returns<RuleTopic[]>(),
  'rules.search': read("Searches the game's reference and moves, and gives the best first.", {
    text: z.string().max(200),
  }).returns<FoundRule[]>(),
  'rules.set': write('Changes values in a rule table, from now on.', {
    table: z.string(),
    values: z.record(z.string(), z.unknown()),
  }).returns<null>(),
  'rules.reset': write('Puts a rule table back as it came.', { table: z.string() }).returns<null>(),
};
