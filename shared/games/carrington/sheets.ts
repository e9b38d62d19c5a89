import { z } from 'zod';
import { MAX_DETAIL } from '../../limits';
import { label, name, ref } from '../../records';
import { ASPECTS, CHAPTER_BOXES, FAIR, keysOf, LEGENDARY, PARTS, POOR, TERRIBLE } from './terms';

export const rank = z
  .int()
  .min(TERRIBLE)
  .max(LEGENDARY)
  .describe('On the ladder: Poor is -1, Fair 0, Good 1');
export const threatRank = rank.min(POOR);
export const stress = z.int().min(0).max(20);
export const aspect = z.enum(keysOf(ASPECTS));
export const chapterBox = z.enum(keysOf(CHAPTER_BOXES));
export const part = z.enum(keysOf(PARTS));

const no = z.boolean().default(false);
const words = label.default('');
const lore = z.string().max(MAX_DETAIL).default('');

const track = {
  stress: stress.default(0),
  /** Set by hand, in place of the number that the rules give. */
  stressBoxes: stress.nullable().default(null),
  takenOut: no,
};

export const characterSheet = z.object({
  /** By name. One that is not here is untrained. */
  abilities: z.record(name, rank).default({}),
  archetype: words,
  mystery: words,
  flaw: words,
  supporting1: words,
  supporting2: words,
  /** An entry for each use of an aspect in this session. */
  spent: z.array(aspect).max(200).default([]),
  ...track,
  conditions: z.array(name).max(50).default([]),
  /** They have taken a Condition, and the GM has yet to say whether it takes them out. */
  reeling: no,
  sacrifice: no,
  concession: no,
  manifestation: no,
});
export type CharacterSheet = z.infer<typeof characterSheet>;

/** For an NPC, a group or one of its members. */
export const threatSheet = z.object({
  part: part.default('threat'),
  rank: threatRank.default(FAIR),
  ...track,
  /** Who rolls when a thing is attacked. */
  defender: ref('cast').nullable().default(null),
  shieldStress: stress.default(0),
  shieldGone: no,
  powers: lore,
  aspects: lore,
  weakness: lore,
  stake: lore,
  /** It has been given its reason to stand and fight. */
  cornered: no,
  /** The log line that tells of its flight. A session may be started from an earlier line, so a time would not do. */
  fledAt: z.int().nullable().default(null),
  /** How often it has had its shield back. */
  recoveries: z.int().min(0).max(99).default(0),
  /** A session has begun, and the GM has yet to say whether it comes back. */
  offered: no,
});
export type ThreatSheet = z.infer<typeof threatSheet>;
