import { z } from 'zod';
import { sides } from '#shared/games/fayrewood/conflict';
import { PILLARS, TOP_LEVEL } from '#shared/games/fayrewood/terms';
import { rulebookOf, type RuleEdits } from '../../../rules/tables';
import { house, houseChoice, ruleTable } from '../../../rules/define';

const dieOrNone = z
  .int()
  .min(0)
  .max(100)
  .refine((count) => count !== 1, 'A die has at least 2 sides. Use 0 for no die');

const flag = z.boolean();

const ladderOf = (at: Record<`level${0 | 1 | 2 | 3 | 4 | 5}`, number>) => [
  at.level0,
  at.level1,
  at.level2,
  at.level3,
  at.level4,
  at.level5,
];
const inSides = { column: 'Sides' };

const levels = ruleTable(
  {
    id: 'levels',
    name: 'Dice by level',
    about: 'The sides of the die that each level of a pillar or a skill gives. 0 is no die.',
  },
  {
    level0: house('Level 0', dieOrNone, 0, inSides),
    level1: house('Level 1', sides, 4, inSides),
    level2: house('Level 2', sides, 6, inSides),
    level3: house('Level 3', sides, 8, inSides),
    level4: house('Level 4', sides, 10, inSides),
    level5: house('Level 5', sides, 12, inSides),
  },
  (values) =>
    ladderOf(values).some((die, level, all) => die <= (all[level - 1] ?? -1)) &&
    'Each level needs a larger die than the one below it',
);

const pillarName = z.string().trim().min(1, 'Give the pillar a name').max(30);

const pools = ruleTable(
  { id: 'pools', name: 'Pools' },
  {
    body: house('First pillar', pillarName, 'Body'),
    mind: house('Second pillar', pillarName, 'Mind'),
    spirit: house('Third pillar', pillarName, 'Spirit'),
    withSkill: house('A skill joins the pillar', flag, true),
    unwritten: house('Level on a blank sheet', z.int().min(0).max(TOP_LEVEL), 2),
    boon: house('Sides of a boon', sides, 4),
    bane: house('Sides of a bane', sides, 4),
  },
  (values) =>
    new Set(PILLARS.map((key) => values[key].toLowerCase())).size < PILLARS.length &&
    'The three pillars need different names',
);

const turns = ruleTable(
  { id: 'turns', name: 'Turns' },
  {
    stepDown: houseChoice(
      'Several tosses',
      { all: 'All step down alike', each: 'The second by one, the third by two' },
      'all',
    ),
    lowestStays: house('The smallest die stays in the pool', flag, false),
    withinLane: houseChoice(
      'Order in a lane',
      { chosen: 'The Storyteller chooses', declared: 'As declared' },
      'chosen',
    ),
    carry: house('The same two again are ongoing', flag, true),
    tie: houseChoice(
      'A tie',
      { nobody: 'Harms nobody', attacker: 'The first to attack wins by 1' },
      'nobody',
    ),
  },
);

const byPlace = { body: 'First pillar', mind: 'Second pillar', spirit: 'Third pillar' };

const defence = ruleTable(
  { id: 'defence', name: 'Defence' },
  {
    physical: houseChoice('Against physical harm', byPlace, 'body'),
    mental: houseChoice('Against mental harm', byPlace, 'mind'),
    die: house('Sides of the Resist die', dieOrNone, 0),
    stepsDown: house('A Resist Toss steps down as a defence would', flag, true),
    meetsOne: house('One defence meets one attack', flag, true),
  },
);

const room = z.int().min(0).max(99);
const margin = z.int().min(2).max(1000);

const damage = ruleTable(
  {
    id: 'damage',
    name: 'Damage',
    about: 'A narrower margin is a minor wound. Any sheet can have capacities of its own.',
  },
  {
    majorFrom: house('Major from a margin of', margin, 5),
    criticalFrom: house('Critical from a margin of', margin, 10),
    stress: house('Stress capacity', room, 10),
    minor: house('Room for minor wounds', room, 1),
    major: house('Room for major wounds', room, 1),
    critical: house('Room for critical wounds', room, 1),
  },
  ({ majorFrom, criticalFrom }) =>
    majorFrom >= criticalFrom && 'A critical wound needs a wider margin than a major one',
);

const TABLES = { levels, pools, turns, defence, damage };
export const ruleTables = Object.values(TABLES);

/** `ladder` has the sides of each level's die. */
export function rulebook(edits: RuleEdits = {}) {
  const rules = rulebookOf(TABLES, edits);
  return { ...rules, ladder: ladderOf(rules.levels) };
}
export type Rulebook = ReturnType<typeof rulebook>;
