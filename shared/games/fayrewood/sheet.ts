import { z } from 'zod';
import { name } from '../../records';
import { ACTIONS, PILLARS, SIDES, TOP_LEVEL } from './terms';

const level = z.int().min(0).max(TOP_LEVEL);
const boxes = z.int().min(0).max(99);
/** Null follows the quick die, the group or the rule table. */
const unwritten = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().default(null);

export const sides = z.int().min(2).max(100);

/** How the Storyteller names a pool. What is left out comes from the sheet, and null drops that die. */
export const poolChoice = z.strictObject({
  pillar: z.enum(PILLARS).nullable().optional(),
  skill: z.string().trim().max(200).nullable().optional().describe('A name, or "" for the quick die'),
  extra: z.array(sides).max(10).optional().describe('The sides of any other dice'),
  boons: z.int().min(0).max(10).optional(),
  banes: z.int().min(0).max(10).optional(),
});
export type PoolChoice = z.infer<typeof poolChoice>;

/** A group holds what its members share. Their harm is their own. */
export const groupSheet = z.object({
  side: unwritten(z.enum(SIDES)),
  /** The level that stands in for any pillar or skill that is not written. */
  quick: unwritten(level),
  body: unwritten(level),
  mind: unwritten(level),
  spirit: unwritten(level),
  skills: z
    .array(z.object({ name, level }))
    .max(100)
    .refine(
      (skills) => new Set(skills.map((skill) => skill.name.toLowerCase())).size === skills.length,
      'Two skills have the same name. Change the level of the one that is there',
    )
    .default([]),
  /** The pillar and skill last chosen for each kind of commitment. */
  usual: z.partialRecord(z.enum(ACTIONS), poolChoice.pick({ pillar: true, skill: true })).default({}),
  stressCapacity: unwritten(boxes),
  minorCapacity: unwritten(boxes),
  majorCapacity: unwritten(boxes),
  criticalCapacity: unwritten(boxes),
});

export const personSheet = groupSheet.extend({
  stress: boxes.default(0),
  minor: boxes.default(0),
  major: boxes.default(0),
  critical: boxes.default(0),
  dead: z.boolean().default(false),
});
export type Sheet = z.infer<typeof personSheet>;
