import { z } from 'zod';
import { read, write } from '../command';

/** Where a number comes from. A house default is ours, and must never pass for the game's. */
export type Source = 'published' | 'derived' | 'house' | 'edited';

export interface RuleTableView {
  id: string;
  name: string;
  values: { key: string; label: string; value: unknown; source: Source }[];
}

export const ruleCommands = {
  'rules.tables': read("Shows the game's rule tables, and where each value comes from.", {}).returns<
    RuleTableView[]
  >(),
  'rules.set': write('Changes values in a rule table, from now on.', {
    table: z.string(),
    values: z.record(z.string(), z.unknown()),
  }).returns<null>(),
  'rules.reset': write('Puts a rule table back as it came.', { table: z.string() }).returns<null>(),
};
