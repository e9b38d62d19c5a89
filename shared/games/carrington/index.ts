import { z } from 'zod';
import type { GameInfo } from '../../campaign';
import { type Created, type InputOf, read, write } from '../../command';
import { id, label, name } from '../../records';
import type { CreatedMany } from '../../table/cast';
import { tableDice } from '../../table/dice';
import { overrule } from '../../table/rules';
import { aspect, part, rank } from './records';
import { MOST_STRESS, POOR } from './terms';
import type { Board, Effect, Goal, OpenRoll, Preview, Resolution } from './views';

export const info: GameInfo = {
  id: 'carrington',
  name: 'The Carrington Event',
  blurb: 'Popcorn Initiative, goals, Threats and Monsters, on the Fudge ladder.',
  credit: 'The Carrington Event is the work of its author, who publishes it at cybersphere.me.',
};

const stress = z.int().min(0).max(MOST_STRESS);
const aspects = z.array(aspect).max(20).default([]).describe('The aspects to spend on this roll');
const roller = z.strictObject({
  id,
  ability: name.optional().describe('If not the Ability of the whole roll'),
  aspects,
});
export type Roller = z.infer<typeof roller>;

const realDice = {
  ...tableDice,
  totals: z.array(z.int()).max(50).optional().describe('The total that each calls out, where several roll'),
};

const action = {
  actor: id,
  ability: name,
  aspects,
  helper: roller.optional().describe('Someone Helping: both roll, and the better result counts'),
  target: id.optional().describe('A goal, a Threat, a Monster or a thing. With none, it is a one-off roll'),
  difficulty: rank.optional().describe("If not the target's own. Fair is 0"),
};
export type Action = z.infer<z.ZodObject<typeof action>>;

const attack = {
  attacker: id.optional().describe('A Threat or a Monster. With none, it is some other danger'),
  ability: name,
  defenders: z.array(roller).max(50).default([]).describe('For a thing, its own defender unless given'),
  helping: z.boolean().default(false).describe('Two defend together, and the better result counts'),
  thing: id.optional().describe('A thing that takes the Stress in their place'),
  difficulty: rank.optional().describe("If not the attacker's rank. Fair is 0"),
};
export type Attack = z.infer<z.ZodObject<typeof attack>>;

const condition = label.optional().describe('The wording of a Condition, if one is taken');
const award = z.strictObject({
  id,
  xp: z.int().min(0).max(99).nullable().describe('Null if they were absent'),
});
export type Award = z.infer<typeof award>;
const anyRank = z.int().min(-20).max(20);

export const commands = {
  'carrington.odds': read("Gives the chance of success on the campaign's dice.", {
    ability: anyRank.describe('Fair is 0'),
    difficulty: anyRank.describe('Fair is 0'),
  }).returns<{ success: number }>(),
  'carrington.board': read('Shows the conflict on stage.', {}).returns<Board>(),

  'carrington.preview': read('Gives the odds of Taking Action, or of Being Attacked.', {
    roll: z.union([z.strictObject(action), z.strictObject(attack)]),
  }).returns<Preview>(),
  'carrington.act': write('Rolls for Taking Action, and puts any Stress on the target.', {
    ...action,
    ...realDice,
    ...overrule,
  }).returns<Resolution>(),
  'carrington.defend': write('Rolls for Being Attacked, for one character or several.', {
    ...attack,
    condition,
    ...realDice,
    ...overrule,
  }).returns<Resolution>(),
  'carrington.lastRoll': read('Shows the results that an aspect can still improve.', {}).returns<
    OpenRoll[]
  >(),
  'carrington.spendAspect': write('Spends an aspect on the last roll, and settles that afresh.', {
    id,
    aspect,
    ...overrule,
  }).returns<Resolution>(),
  'carrington.usePower': write('Uses an Eldritch Power on the last roll, and settles that afresh.', {
    id,
    power: name,
    ...overrule,
  }).returns<Resolution>(),
  'carrington.inflict': write('Puts Stress on a goal or on anyone, with no roll.', {
    id,
    stress: stress.min(1),
    condition,
  }).returns<{ effect: Effect }>(),
  'carrington.settle': write('Says whether the Condition just taken means Taken Out, and words it.', {
    id,
    takenOut: z.boolean(),
    condition,
  }).returns<null>(),
  'carrington.recover': write(
    'Clears Stress and Taken Out from the characters on stage.',
    {},
  ).returns<null>(),

  'carrington.pick': write('Picks who starts, who goes next, or who opens the next turn.', {
    id,
    ...overrule,
  }).returns<null>(),

  'carrington.goals': read('Lists the goals of a scene, and the most Stress that one may have.', {
    scene: id,
  }).returns<{ goals: Goal[]; mostGoalStress: number }>(),
  'carrington.addGoal': write('Adds a goal: a clock of its Stress and one more.', {
    scene: id.optional().describe('The scene on stage, if left out'),
    name,
    stress,
    difficulty: rank.default(0),
    hidden: z.boolean().optional(),
    ...overrule,
  }).returns<Created>(),
  'carrington.setGoal': write('Changes a goal, or makes a goal of a clock.', {
    id,
    name: name.optional(),
    stress: stress.optional(),
    difficulty: rank.optional(),
    ...overrule,
  }).returns<null>(),
  'carrington.addThreat': write('Puts a new Threat, Monster or thing on stage. "Guard x4" makes four.', {
    name,
    rank: rank.min(POOR).default(0),
    part: part.default('threat'),
    group: z.boolean().optional().describe('Make one group, which acts as one Threat'),
    hidden: z.boolean().optional(),
  }).returns<CreatedMany>(),
  'carrington.flee': write('Has a Monster whose shield is gone flee.', { id, ...overrule }).returns<null>(),
  'carrington.return': write('Brings back a Monster that fled.', {
    id,
    shield: z.boolean().default(true).describe('Whether it has its shield back'),
    onStage: z.boolean().default(true).describe('False keeps it for a later scene'),
    ...overrule,
  }).returns<null>(),

  'carrington.awardXp': write('Gives the XP for a session.', {
    awards: z.array(award).max(1000),
  }).returns<null>(),
  'carrington.advance': write('Buys an Advance with XP.', { id, ...overrule }).returns<null>(),
  'carrington.manifest': write('Has Dread bring on a Manifestation.', { id, ...overrule }).returns<null>(),
  'carrington.newChapter': write('Frees every box that is used once a Chapter.', {}).returns<null>(),
};

export type Given<Verb extends string> = InputOf<typeof commands, `carrington.${Verb}`>;
