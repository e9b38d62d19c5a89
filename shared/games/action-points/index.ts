import { z } from 'zod';
import type { GameInfo } from '../../campaign';
import { type Created, type InputOf, read, write } from '../../command';
import { id, name } from '../../records';
import { tableDice } from '../../table/dice';
import { overrule } from '../../table/rules';
import {
  aboveZero,
  apSpent,
  attackTerms,
  checkTerms,
  deferral,
  modifier,
  points,
  templateFields,
} from './schemas';
import { DEFENCES, MOST_AP, NEEDS, POOLS, RESTS, WAITING } from './terms';
import type { BodyPreview, Outcome, Preview, RollView, StageView, Template } from './views';

export const info: GameInfo = {
  id: 'action-points',
  name: 'Action Points',
  blurb: 'Difficulty from real measures, time spent in AP, and Wind, Stamina and Blood.',
  credit:
    'The rules are those of an untitled, unsigned draft, and belong to its authors. The name Action Points is ours.',
};

const creatures = z.array(id).min(1, 'Choose someone').max(100).describe('Creatures, or whole packs');
const pool = z.enum(POOLS);

const which = z.enum(WAITING);

const action = {
  actors: creatures,
  target: id.optional(),
  ap: apSpent.optional().describe('The AP spent. The base AP, unless given'),
  runOver: z.boolean().optional().describe('Let it run on into the next turn if the AP fall short'),
  defer: z.strictObject(deferral.shape).optional().describe('Set the AP aside, to take the action later'),
  paidBy: which.optional().describe("Take it as the actor's Deferred Action, or as the one that ran over"),
};

const rolled = {
  ...tableDice,
  dice: tableDice.dice.describe('The faces of real dice in the order shown, or one total for each roll'),
  opposing: z.strictObject(tableDice).optional().describe('Real dice for the other side'),
  ...overrule,
};

const check = {
  ...action,
  ...checkTerms.shape,
  together: z.enum(['each', 'combined', 'all', 'one']).default('each').describe('The kind of group check'),
};

const attack = {
  ...action,
  ...attackTerms.shape,
  defence: z.enum(DEFENCES).optional().describe('The best that the target can make, unless given'),
  defenceAp: apSpent.optional(),
  defenceModifier: modifier.optional(),
  flanked: z
    .int()
    .min(0)
    .max(360)
    .optional()
    .describe("The angle between the attackers, in place of the target's own"),
};

const harm = { ids: creatures, pool: pool.default('blood'), amount: points.min(1) };

const rest = {
  ids: creatures,
  kind: z.enum(RESTS),
  times: z.int().min(1).max(100).default(1).describe('So many in a row. A long rest is taken once'),
  provided: z.boolean().default(true).describe('For a long rest: they had sleep, food and water'),
  refill: z.boolean().optional().describe('For a long rest: first take the breathers and short rests needed'),
};

const deprive = {
  ids: creatures,
  without: z.array(z.enum(NEEDS)).min(1, 'Choose what they went without').max(3),
  days: z.int().min(1).max(365).default(1),
};

export const commands = {
  'action-points.modifiers': read('Works out a change of Difficulty, an AP bonus or a combined modifier.', {
    ratio: aboveZero.optional().describe('How many times as hard'),
    pace: aboveZero.optional().describe('AP spent ÷ base AP'),
    team: z.array(z.number().min(-1000).max(1000)).min(1).max(10_000).optional().describe('Skill modifiers'),
  }).returns<{ difficulty?: number; pace?: number; team?: number }>(),
  'action-points.stage': read('Shows the creatures on stage, and the fight.', {}).returns<StageView>(),
  'action-points.setFighter': write("Sets a creature's AP, or whether it is Moving, by hand.", {
    id,
    ap: z.int().min(0).max(MOST_AP).optional(),
    moving: z.boolean().optional(),
  }).returns<null>(),

  'action-points.templates': read('Lists the action templates.', {}).returns<Template[]>(),
  'action-points.addTemplate': write('Writes an action template. A name is enough.', {
    ...templateFields.partial().shape,
    name,
  }).returns<Created>(),
  'action-points.updateTemplate': write('Changes the given fields of an action template.', {
    id,
    ...templateFields.partial().shape,
  }).returns<null>(),
  'action-points.removeTemplate': write('Removes a template of yours, or puts a shipped one back.', {
    id,
  }).returns<null>(),

  'action-points.previewCheck': read('Shows the modifiers and odds of a check.', check).returns<Preview>(),
  'action-points.check': write('Makes a check: alone, opposed or as a group.', {
    ...check,
    ...rolled,
  }).returns<Outcome>(),
  'action-points.previewAttack': read('Shows the odds of an attack.', attack).returns<Preview>(),
  'action-points.attack': write('Attacks, subdues or escapes, against a defence. It starts a fight.', {
    ...attack,
    ...rolled,
    apply: pool.optional().describe('Take the suggested damage off this pool at once'),
  }).returns<Outcome>(),
  'action-points.settle': write('Deals the damage of a hit, or of every hit that is waiting.', {
    blow: id.optional(),
    amount: points.optional().describe('In place of the suggestion. 0 deals none'),
    pool: pool.default('blood'),
  }).returns<null>(),

  'action-points.startFight': write('Starts a fight, from the top of the queue.', {}).returns<null>(),
  'action-points.endFight': write('Ends the fight in this scene.', overrule).returns<null>(),
  'action-points.watch': write('Marks the attackers that a creature watches until its next turn.', {
    id,
    attackers: z.array(id).max(100),
    ...overrule,
  }).returns<null>(),
  'action-points.release': write('Fires a Deferred Action, or rolls one that ran over, as declared.', {
    id,
    which: which.default('deferred'),
    target: id.optional(),
    ...rolled,
  }).returns<Outcome>(),
  'action-points.decide': write('Keeps or loses a Deferred Action, or gives up one that ran over.', {
    id,
    which: which.default('deferred'),
    keep: z.boolean(),
  }).returns<null>(),
  'action-points.previewMettle': read('Shows the modifiers and odds of a Mettle check.', { id }).returns<
    RollView & { chance: number; difficulty: number }
  >(),
  'action-points.mettle': write('Rolls the Mettle check of a creature whose Focus was disturbed.', {
    id,
    ...tableDice,
  }).returns<Outcome>(),

  'action-points.previewHarm': read('Shows what damage would do.', harm).returns<BodyPreview>(),
  'action-points.harm': write('Deals damage to a pool.', harm).returns<null>(),
  'action-points.previewRest': read('Shows what a rest would do.', rest).returns<BodyPreview>(),
  'action-points.rest': write('Rests some creatures together.', {
    ...rest,
    dice: rolled.dice,
    total: rolled.total,
    ...overrule,
  }).returns<null>(),
  'action-points.previewDeprive': read('Shows what going without would do.', deprive).returns<BodyPreview>(),
  'action-points.deprive': write('Takes Blood for days of going without.', deprive).returns<null>(),
  'action-points.wait': write('Lets game time pass. Whoever has no air loses Wind.', {
    seconds: z.int().min(1).max(31_536_000),
    ...overrule,
  }).returns<null>(),
};

export type Given<Verb extends string> = InputOf<typeof commands, `action-points.${Verb}`>;
