import { z } from 'zod';
import { MAX_DETAIL } from '../../limits';
import { id, label, name, ref } from '../../records';
import {
  AILMENTS,
  AMOUNTS,
  BOXES,
  CLASSES,
  CLOSURES,
  EDGES,
  GROUP_SIZES,
  LEVELS,
  OPTION_KINDS,
  STATS,
} from './terms';

export const text = z.string().max(MAX_DETAIL);
const tally = z.int().min(0).max(999);
const stat = z.int().min(-1, 'A Stat runs from −1 to +3').max(3, 'A Stat runs from −1 to +3').default(0);

/** How long an Advantage or a Disadvantage lasts, and which rolls it is for. */
export const markTerms = {
  kind: z.enum(EDGES),
  when: label.default('').describe('The circumstance that a roll must fit'),
  moves: z.array(id).max(20).default([]).describe('The only moves that it is for'),
  rolls: z.int().min(1).max(99).nullable().default(1).describe('How many rolls it lasts. Null is ongoing'),
  until: label.default('').describe('What stops an ongoing one'),
  untilRest: z.boolean().default(false).describe('A Long Rest ends it'),
};
const mark = z.object({ id, source: name, ...markTerms });
export type Mark = z.infer<typeof mark>;
export type NewMark = Omit<z.input<typeof mark>, 'id'>;

export const growthOption = z.strictObject({
  kind: z.enum(OPTION_KINDS),
  stat: z.enum(STATS).optional(),
  move: id.optional(),
  closure: z.enum(CLOSURES).optional(),
});
export type GrowthOption = z.infer<typeof growthOption>;

const gear = z.object({
  name,
  /** Ranges are Tags too. */
  tags: z.array(name).max(30).default([]),
  /** Set on a consumable. */
  amount: z.enum(AMOUNTS).nullable().default(null),
});
export type Gear = z.infer<typeof gear>;

const body = {
  harm: z.array(z.enum(BOXES)).max(BOXES.length).default([]),
  /** The Healing Units that each box has had so far. */
  healing: z.partialRecord(z.enum(AILMENTS), tally).default({}),
  /** `brink` waits for the table to decide: nobody dies or routs by arithmetic. */
  fate: z.enum(['brink', 'fallen']).nullable().default(null),
  marks: z.array(mark).max(100).default([]),
  /** Where the harm flow starts for their blows: the level last established. */
  deals: z.enum(LEVELS).default('temp'),
};
export const bodySheet = z.object(body);
export type Body = z.infer<typeof bodySheet>;

export const npcSheet = z.object({
  ...body,
  /** Set on a retired Protagonist. */
  closure: z.enum(CLOSURES).nullable().default(null),
});
export type NpcSheet = z.infer<typeof npcSheet>;

export const groupSheet = z.object({ ...body, size: z.enum(GROUP_SIZES).default('small') });
export type GroupSheet = z.infer<typeof groupSheet>;

export const pcSheet = z.object({
  ...body,
  deals: z.enum(LEVELS).default('serious'),
  class: z.enum(CLASSES).nullable().default(null),
  daring: stat,
  intense: stat,
  knowing: stat,
  vigilant: stat,
  blood: label.default(''),
  kin: label.default(''),
  roots: text.default(''),
  issue: text.default(''),
  doubt: text.default(''),
  /** Finished, and not yet written anew. */
  renew: z.array(z.enum(['issue', 'doubt'])).default([]),
  xp: tally.default(0),
  hp: tally.default(1),
  maxHp: tally.default(1),
  growth: tally.default(0),
  options: z.array(growthOption).max(50).default([]),
  /** Options owed at no cost, as an heir's is. */
  freeOptions: tally.default(0),
  /** Moves beyond the common ones and the Class's two Starting moves. */
  moves: z.array(id).max(200).default([]),
  holds: z.record(id, tally).default({}),
  /** What a Class keeps note of, by label. */
  tracks: z.record(name, text).default({}),
  taint: z.int().min(0).max(3).default(0),
  supplies: z.enum(AMOUNTS).default('enough'),
  gear: z.array(gear).max(100).default([]),
  /** The group that they lead or work with. It counts while it is in the scene. */
  leads: ref('cast').nullable().default(null),
  /** Had a Bond scene since their last End of Session. */
  bonded: z.boolean().default(false),
  /** Has made End of Session since play last began. */
  reviewed: z.boolean().default(false),
});
export type PcSheet = z.infer<typeof pcSheet>;
