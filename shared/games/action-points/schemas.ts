import { z } from 'zod';
import { id, label, name, recordKind, ref } from '../../records';
import { FACINGS, MOST_AP, MOST_POINTS } from './terms';

export const modifier = z.int().min(-1000).max(1000);
export const points = z.int().min(0).max(MOST_POINTS);
const facing = z.enum(FACINGS);
export const apSpent = z.int().min(1, 'An action costs at least 1 AP').max(MOST_AP);
export const aboveZero = z.number().positive('Use a number above zero').max(1e12);

const measure = z.strictObject({
  name,
  baseline: aboveZero,
  unit: label.default(''),
  harder: z.enum(['more', 'less']).default('more').describe('Which way makes the action harder'),
});
export type Measure = z.infer<typeof measure>;

const use = z.enum(['any', 'all']).describe('One of the skills, or all of them');
export const perAp = z.number().min(0).max(1_000_000);

export const templateFields = z.object({
  name,
  skills: z.array(name).max(6).describe('With none, the action needs no roll'),
  use,
  difficulty: modifier,
  ap: apSpent,
  measures: z.array(measure).max(6),
  wind: perAp,
  stamina: perAp,
  encumbrance: z.number().min(0).max(1),
  nature: z.enum(['physical', 'mental', 'move', 'stealth', 'tending']),
});
export type TemplateFields = z.infer<typeof templateFields>;

export const templateKind = recordKind({
  kind: 'ap-template',
  noun: 'action template',
  schema: templateFields.extend({
    id,
    /** The id of the shipped template that this is the GM's version of. */
    replaces: id.nullable().default(null),
    /** False for a version that the first release stored, whose untouched values are that release's defaults. */
    current: z.boolean().default(false),
  }),
  searchText: (template) => template.skills,
});

const reading = z.union([z.number(), label]);
const circumstances = modifier.optional().describe('The circumstantial modifier');

export const checkTerms = z.object({
  action: id.optional().describe('An action template'),
  skills: z.array(name).min(1).max(6).optional().describe("In place of the template's"),
  use: use.optional(),
  difficulty: modifier.optional().describe("In place of the template's, or of 10"),
  baseAp: apSpent.optional().describe('With no template and none of these, it is a roll that takes no time'),
  measures: z.record(name, reading).optional().describe('By name, as {"Weight": "15 kg"}'),
  ratio: aboveZero.optional().describe('How many times as hard it is otherwise'),
  modifier: circumstances,
  from: z.enum(['front', 'behind']).optional().describe('For Stealth: the side of whoever might notice'),
  backwards: z.boolean().optional().describe('For a walk, a jog or a run'),
  opposedBy: name.optional().describe('The skill that the target opposes it with'),
});

export const attackTerms = z.object({
  kind: z.enum(['attack', 'subdue', 'escape']).optional(),
  weapon: name.optional().describe('A weapon by name, or Unarmed. The first on the sheet, unless given'),
  using: z.enum(['dodge', 'parry']).optional().describe('For an Escape. The better, unless given'),
  range: reading.optional().describe('For a ranged weapon, as "25 m"'),
  arcing: modifier.optional().describe('The arcing penalty of a shot'),
  modifier: circumstances,
});

/** An action that is declared now and rolled later. It has `check` or `attack`. */
const waiting = z.object({
  name: z.string(),
  target: ref('cast').nullable(),
  check: checkTerms.optional(),
  attack: attackTerms.optional(),
  ap: z.int().min(1),
  /** What failed Mettle checks take off it. */
  penalty: z.int().min(0),
  /** What it adds to the Difficulty of a Mettle check. */
  demand: z.int().default(0),
});
export type Waiting = z.infer<typeof waiting>;

export const deferral = z.object({
  kind: z.enum(['held', 'overwatch']),
  facing,
  trigger: label.default(''),
});

export const fighterSchema = z.object({
  /** All that it has, those set aside included. */
  ap: z.int().min(0),
  /** The round of its latest turn. 0 before its first. */
  round: z.int().min(0).default(0),
  /** `doubt` holds until the GM says whether it survives what disturbed it. */
  deferred: waiting
    .extend({ ...deferral.shape, linedUp: z.boolean(), doubt: z.boolean() })
    .nullable()
    .default(null),
  /** An action that runs over, and the AP that it still needs. */
  focus: waiting
    .extend({ owed: z.int().min(0) })
    .nullable()
    .default(null),
  /** Mettle checks that damage has called for. */
  mettle: z.int().min(0).default(0),
  /** The damage that called for each of them, oldest first. */
  shocks: z.array(points).default([]),
  /** It is Moving until this many of its turns have begun. */
  moving: z.int().min(0).default(0),
  /** The attackers that the GM marked for its Attention. */
  watching: z.array(ref('cast')).default([]),
  attackedBy: z.array(ref('cast')).default([]),
  defendedAgainst: z.array(ref('cast')).default([]),
  /** Whom it last fought. */
  foe: ref('cast').nullable().default(null),
});
export type Fighter = z.infer<typeof fighterSchema>;

/** A hit whose damage the GM has yet to settle. */
const blow = z.object({ id, attacker: ref('cast').nullable(), target: ref('cast'), amount: points });
export type Blow = z.infer<typeof blow>;

export const fightKind = recordKind({
  kind: 'ap-fight',
  noun: 'fight',
  playState: true,
  schema: z.object({
    id,
    scene: ref('scene'),
    round: z.int().min(1),
    /** Anyone who is not here is as they were when the fight began. */
    fighters: z.record(ref('cast'), fighterSchema),
    blows: z.array(blow),
  }),
});
export type Fight = z.infer<typeof fightKind.schema>;

export const timeKind = recordKind({
  kind: 'ap-time',
  noun: 'game time',
  playState: true,
  schema: z.object({ id, seconds: z.number().min(0) }),
});
