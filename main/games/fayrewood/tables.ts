import { z } from 'zod';
import { sides } from '#shared/games/fayrewood/sheet';
import { PILLARS, TOP_LEVEL } from '#shared/games/fayrewood/terms';
import type { Reader } from '../../core/context';
import { type Rules, rulesOf, type RuleTable } from '../../table/rules/rule-table';

const house = <const Value>(label: string, value: Value, options?: [string, string][]) => ({
  label,
  value,
  source: 'house' as const,
  ...(options && { options }),
});

const dieOrNone = z
  .int()
  .min(0)
  .max(100)
  .refine((count) => count !== 1, 'A die has at least 2 sides. Use 0 for no die');

const levelSchema = z.object({
  level0: dieOrNone,
  level1: sides,
  level2: sides,
  level3: sides,
  level4: sides,
  level5: sides,
});
type Levels = z.infer<typeof levelSchema>;
const ladderOf = (at: Levels) => [at.level0, at.level1, at.level2, at.level3, at.level4, at.level5];

const faces = (label: string, value: number) => ({ ...house(label, value), column: 'Sides' });

const levels: RuleTable<Levels> = {
  id: 'levels',
  name: 'Dice by level',
  about: 'The sides of the die that each level of a pillar or a skill gives. 0 is no die.',
  schema: levelSchema.refine(
    (values) => ladderOf(values).every((die, level, all) => die > (all[level - 1] ?? -1)),
    'Each level needs a larger die than the one below it',
  ),
  values: {
    level0: faces('Level 0', 0),
    level1: faces('Level 1', 4),
    level2: faces('Level 2', 6),
    level3: faces('Level 3', 8),
    level4: faces('Level 4', 10),
    level5: faces('Level 5', 12),
  },
};

const pillarName = z.string().trim().min(1, 'Give the pillar a name').max(30);
const poolSchema = z
  .object({
    body: pillarName,
    mind: pillarName,
    spirit: pillarName,
    withSkill: z.boolean(),
    unwritten: z.int().min(0).max(TOP_LEVEL),
    boon: sides,
    bane: sides,
  })
  .refine(
    (values) => new Set(PILLARS.map((key) => values[key].toLowerCase())).size === PILLARS.length,
    'The three pillars need different names',
  );

const pools: RuleTable<z.infer<typeof poolSchema>> = {
  id: 'pools',
  name: 'Pools',
  schema: poolSchema,
  values: {
    body: house('First pillar', 'Body'),
    mind: house('Second pillar', 'Mind'),
    spirit: house('Third pillar', 'Spirit'),
    withSkill: house('A skill joins the pillar', true),
    unwritten: house('Level on a blank sheet', 2),
    boon: house('Sides of a boon', 4),
    bane: house('Sides of a bane', 4),
  },
};

const turnSchema = z.object({
  stepDown: z.enum(['all', 'each']),
  lowestStays: z.boolean(),
  withinLane: z.enum(['chosen', 'declared']),
  carry: z.boolean(),
  tie: z.enum(['nobody', 'attacker']),
});

const turns: RuleTable<z.infer<typeof turnSchema>> = {
  id: 'turns',
  name: 'Turns',
  schema: turnSchema,
  values: {
    stepDown: house('Several tosses', 'all', [
      ['all', 'All step down alike'],
      ['each', 'The second by one, the third by two'],
    ]),
    lowestStays: house('The smallest die stays in the pool', true),
    withinLane: house('Order in a lane', 'chosen', [
      ['chosen', 'The Storyteller chooses'],
      ['declared', 'As declared'],
    ]),
    carry: house('The same two again are ongoing', true),
    tie: house('A tie', 'nobody', [
      ['nobody', 'Harms nobody'],
      ['attacker', 'The first to attack wins by 1'],
    ]),
  },
};

const defenceSchema = z.object({
  physical: z.enum(PILLARS),
  mental: z.enum(PILLARS),
  die: dieOrNone,
  stepsDown: z.boolean(),
  meetsOne: z.boolean(),
});
const byPlace: [string, string][] = [
  ['body', 'First pillar'],
  ['mind', 'Second pillar'],
  ['spirit', 'Third pillar'],
];

const defence: RuleTable<z.infer<typeof defenceSchema>> = {
  id: 'defence',
  name: 'Defence',
  schema: defenceSchema,
  values: {
    physical: house('Against physical harm', 'body', byPlace),
    mental: house('Against mental harm', 'mind', byPlace),
    die: house('Sides of the Resist die', 4),
    stepsDown: house('A Resist Toss steps down', false),
    meetsOne: house('One defence meets one attack', true),
  },
};

const room = z.int().min(0).max(99);
const margin = z.int().min(2).max(1000);
const damageSchema = z
  .object({ majorFrom: margin, criticalFrom: margin, stress: room, minor: room, major: room, critical: room })
  .refine(
    ({ majorFrom, criticalFrom }) => majorFrom < criticalFrom,
    'A critical wound needs a wider margin than a major one',
  );

const damage: RuleTable<z.infer<typeof damageSchema>> = {
  id: 'damage',
  name: 'Damage',
  about: 'A narrower margin is a minor wound. Any sheet can have capacities of its own.',
  schema: damageSchema,
  values: {
    majorFrom: house('Major from a margin of', 5),
    criticalFrom: house('Critical from a margin of', 10),
    stress: house('Stress capacity', 10),
    minor: house('Room for minor wounds', 3),
    major: house('Room for major wounds', 2),
    critical: house('Room for critical wounds', 1),
  },
};

export const ruleTables: RuleTable[] = [levels, pools, turns, defence, damage];

type Played<Table> = Table extends RuleTable<infer Values> ? Rules<Values> : never;

/** Every table, as this campaign plays it. */
export interface Rulebook {
  /** The sides of each level's die. */
  ladder: number[];
  levels: Played<typeof levels>;
  pools: Played<typeof pools>;
  turns: Played<typeof turns>;
  defence: Played<typeof defence>;
  damage: Played<typeof damage>;
}

export function rulebook(ctx: Reader): Rulebook {
  const byLevel = rulesOf(ctx, levels);
  return {
    ladder: ladderOf(byLevel.values),
    levels: byLevel,
    pools: rulesOf(ctx, pools),
    turns: rulesOf(ctx, turns),
    defence: rulesOf(ctx, defence),
    damage: rulesOf(ctx, damage),
  };
}

/** The notes of several tables as one line of a breakdown. */
export function houseLine(notes: string[]): string[] {
  const tables = [...new Set(notes)].map((note) => note.replace(/:.*/, ''));
  return tables.length > 0 ? [`${tables.join(', ')}: house default`] : [];
}
