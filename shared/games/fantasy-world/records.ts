import { z } from 'zod';
import { id, label, name, prose, recordKind, ref } from '../../records';
import { blankSheet } from '../../sheets/fields';
import { text } from './inputs';
import * as setting from './setting';
import { MODES, PHASES, ROLLS, SIZES, TIERS } from './terms';

/** The last move made, with what it still owes. */
const result = z.object({
  id,
  /** Null for the shared roll of a Long Rest. */
  actor: ref('cast').nullable(),
  target: ref('cast').nullable(),
  /** Whoever else counted in the roll, such as a group that lent its size. */
  drawsOn: z.array(ref('cast')).optional(),
  move: id,
  tier: z.enum(TIERS),
  total: z.int().nullable(),
  options: z.array(id).default([]),
  picks: z.int().min(0),
  chosen: z.array(id).default([]),
  /** It is what a rolled move allows with no dice. */
  aside: z.boolean().optional(),
  /** In a Brawl between Protagonists, what the other chose. */
  answered: z.array(id).nullable().default(null),
  reaction: z.enum(['owed', 'made']).nullable(),
  harm: z.enum(['owed', 'made']).nullable(),
  /** The spotlight has moved on since. */
  past: z.boolean().default(false),
});
export type Result = z.infer<typeof result>;

/** How one scene is being played. */
export const situationKind = recordKind({
  kind: 'situation',
  noun: 'situation',
  playState: ['phase', 'round', 'intents', 'foes', 'hurt', 'used', 'last', 'journey'],
  schema: z.object({
    id,
    scene: ref('scene'),
    tags: z.array(name).max(100).default([]),
    mode: z.enum(MODES).default('together'),
    phase: z.enum(PHASES).default('declare'),
    /** The round that the phase belongs to. */
    round: z.int().default(1),
    first: z.enum(['npcs', 'pcs']).default('npcs'),
    intents: z.record(ref('cast'), label).default({}),
    /** Those who share a place share a sub-scene. */
    places: z.record(ref('cast'), label).default({}),
    /** Effective sizes, which take the place of the real ones. */
    sizes: z.record(ref('cast'), z.enum(SIZES)).default({}),
    /** Whom each last clashed with. */
    foes: z.record(ref('cast'), ref('cast')).default({}),
    /** Those who took harm here, whose Temp harm clears with the situation even if they have left. */
    hurt: z.array(ref('cast')).default([]),
    /** What each has used up that comes once a scene. */
    used: z.record(ref('cast'), z.array(z.string())).default({}),
    last: result.nullable().default(null),
    journey: z
      .object({ vague: z.boolean(), rolled: z.array(ref('cast')), voting: z.boolean() })
      .nullable()
      .default(null),
  }),
});
export type Situation = z.infer<typeof situationKind.schema>;

const held = z.int().min(0).max(99);

/** All that the move editor can change. */
export const moveFields = z.object({
  name,
  trigger: text,
  roll: z.enum(ROLLS),
  text,
  major: text,
  minor: text,
  snag: text,
  hold: z.object({ major: held, minor: held, snag: held }).nullable(),
  limit: z.enum(['scene', 'session']).nullable().describe('It can be made once in each'),
  clash: z.boolean().describe('Size gaps apply to it'),
  common: z.boolean().describe('Every Protagonist has it'),
});
export type MoveFields = z.infer<typeof moveFields>;

/** The GM's own move or, with `base`, their changes to one of the game's. */
export const moveKind = recordKind({
  kind: 'move',
  noun: 'move',
  schema: moveFields.partial().extend({ id, name, base: id.nullable().default(null) }),
  searchText: ({ trigger = '', text = '' }) => [trigger, text],
  packName: (move) => (move.base === null ? move.name : undefined),
});

const hourglass = z.object({
  step: z.int().min(0).max(setting.HOURGLASS_STEPS),
  notes: z.array(text).length(setting.HOURGLASS_STEPS),
  revealed: z.boolean(),
});

export const agentFields = z.object({
  name,
  description: prose,
  cast: z.array(ref('cast')).max(200),
  type: z.enum(setting.AGENT_TYPES),
  subtype: label,
  connections: prose,
  questions: prose,
  hourglass: hourglass.nullable(),
  ring: z.enum(setting.RINGS),
  direction: z.enum(setting.DIRECTIONS),
  motion: z.enum(setting.MOTIONS),
});

export const BLANK_AGENT: Omit<Agent, 'id' | 'name'> = {
  ...blankSheet(setting.AGENT_FIELDS),
  ...blankSheet(setting.MAP_FIELDS),
  cast: [],
  subtype: '',
  hourglass: null,
};

export const agentKind = recordKind({
  kind: 'agent',
  noun: 'Agent',
  schema: agentFields.extend({ id }),
  packName: (agent) => agent.name,
  searchText: (one) => [one.description, one.connections, one.questions, ...(one.hourglass?.notes ?? [])],
});
export type Agent = z.infer<typeof agentKind.schema>;

export const fellowshipFields = z.object({
  name: label,
  archetype: z.enum(setting.ARCHETYPES).nullable(),
  concept: label,
  scope: text,
  reputation: z.enum(['good', 'bad']),
  genuine: z.boolean(),
  knownFor: text,
  answers: text,
});
export type Fellowship = z.infer<typeof fellowshipFields>;

export const BLANK_FELLOWSHIP: Fellowship = {
  ...blankSheet(setting.FELLOWSHIP_FIELDS),
  genuine: true,
  archetype: null,
  concept: '',
};

export const fellowshipKind = recordKind({
  kind: 'fellowship',
  noun: 'Fellowship',
  schema: fellowshipFields.extend({ id, answers: text.default('') }),
  packName: (one) =>
    one.name ||
    ([one.concept, one.scope, one.knownFor, one.answers].some(Boolean) ? 'The Fellowship' : undefined),
  single: true,
});
