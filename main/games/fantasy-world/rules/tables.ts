import { z } from 'zod';
import { derived, house, published, ruleTable } from '../../../rules/define';
import { rulebookOf, type RuleEdits } from '../../../rules/tables';

const some = z.int().min(0).max(99);
const cost = z.int().min(1).max(99);

const bands = ruleTable(
  { id: 'bands', name: 'Outcomes', about: 'Anything lower is a Snag.' },
  { minor: published('A minor Boon from', cost, 7), major: published('A major Boon from', cost, 10) },
  ({ minor, major }) => minor >= major && 'A major Boon must need more than a minor one',
);

const expedience = ruleTable(
  { id: 'expedience', name: 'Expedience' },
  {
    cap: published('The most XP held', cost, 10),
    snag: published('XP for a Snag', some, 1),
    utility: published('XP for an extra Utility', cost, 1),
    advantage: published('XP for an Advantage', cost, 2),
    mark: published('XP for a Growth mark', cost, 5),
    start: house('XP of a new Protagonist', some, 0),
  },
  ({ cap, start }) => start > cap && 'Nobody can start with more XP than can be held',
);

const growth = ruleTable(
  { id: 'growth', name: 'Growth' },
  {
    option: published('Marks for an option', cost, 5),
    closure: derived('Marks for a Closure', some, 5),
    closureAfter: published('Options before Closures open', some.max(10), 5),
    start: house('Marks of a new Protagonist', some, 0),
  },
);

const healing = ruleTable(
  { id: 'healing', name: 'Healing and rest' },
  {
    serious: published('Healing Units for a Serious box', cost, 3),
    deadly: published('Healing Units for a Deadly box', cost, 1),
    watch: published('The highest Watch', some, 3),
  },
);

const TABLES = { bands, xp: expedience, growth, healing };

export const ruleTables = Object.values(TABLES);
export const rulebook = (edits: RuleEdits = {}) => rulebookOf(TABLES, edits);
export type Rulebook = ReturnType<typeof rulebook>;
