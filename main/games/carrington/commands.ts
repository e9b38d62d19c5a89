import type { commands } from '#shared/games/carrington/index';
import { goalKind } from '#shared/games/carrington/records';
import { characterFields } from '#shared/games/carrington/sheet';
import { rankName } from '#shared/games/carrington/terms';
import type { Resolution } from '#shared/games/carrington/views';
import { castKind } from '#shared/table/cast';
import { clockKind } from '#shared/table/clocks';
import { sceneKind } from '#shared/table/scenes';
import type { Handlers, Writer } from '../../core/context';
import { runningSession } from '../../core/sessions';
import { include, onStage } from '../../core/stage';
import { tell } from '../../core/tell';
import { addCast, created } from '../../table/cast/lifecycle';
import { writeSheet } from '../../table/cast/sheets';
import { withName } from '../../table/rules/playing';
import { enforceRules, setByHand } from '../../table/rules/rulings';
import { join } from '../../table/spotlight/queue';
import { board, lastRoll } from './board';
import { goalOf, goalsOf, setGoal } from './goals';
import { preview } from './rules/contests';
import { advance, awardXp, manifest } from './rules/growth';
import { spendAspect, usePower } from './rules/improving';
import { chanceOf, gradeName, gradeOdds } from './rules/ladder';
import { comeBack, flee } from './rules/monsters';
import { pick } from './rules/popcorn';
import { act, defend } from './rules/resolve';
import type { Played, Rule } from './rules/state';
import { inflict, recover, settle } from './rules/stress';
import { play, playing, readState, rulesIn } from './storage';

function resolutionOf({ events }: Played): Resolution {
  const rolled = events.filter((event) => event.kind === 'rolled');
  return {
    rolls: rolled.flatMap(({ verdict: { results, best } }) =>
      results.map(({ who, result, grade }) => ({
        who,
        result,
        outcome: gradeName(grade),
        counts: who === best.who,
      })),
    ),
    blows: rolled
      .flatMap(({ blows }) => blows)
      .map(({ target, stress, effect }) => ({ on: target.id, stress, effect })),
  };
}

/** A command whose rule rolls, or settles a roll afresh. */
const rolling = <Input extends object>(label: string, rule: Rule<Input>) =>
  playing(label, (state, input: Input, tools) => {
    const played = rule(state, input, tools);
    return { ...played, value: resolutionOf(played) };
  });

function checkGoalStress(ctx: Writer, stress: number, anyway?: boolean): void {
  const most = rulesIn(ctx).conflicts.goalMost;
  if (stress > most)
    enforceRules(ctx, anyway)(`A goal has 0 to ${most} Stress. Give it less, or make two of it.`);
}

export const handlers: Handlers<typeof commands> = {
  'carrington.odds': (ctx, ranks) => ({
    success: chanceOf(gradeOdds([{ ...ranks, bonus: 0 }], rulesIn(ctx).rolls), (grade) => grade >= 0),
  }),
  'carrington.board': board,
  'carrington.preview': (ctx, { roll }) => preview(readState(ctx, roll), roll),
  'carrington.lastRoll': (ctx) => lastRoll(readState(ctx)),

  'carrington.act': rolling('action', act),
  'carrington.defend': rolling('defence', defend),
  'carrington.spendAspect': rolling('aspect', spendAspect),
  'carrington.usePower': rolling('Power', usePower),
  'carrington.inflict': (ctx, input) => {
    const { target, effect } = play(ctx, inflict, input).blow;
    ctx.action(`Stress on ${target.name}`);
    return { effect };
  },
  'carrington.settle': playing(
    (ctx, { id, takenOut }) =>
      `${ctx.records.get(castKind, id).name} ${takenOut ? 'Taken Out' : 'fights on'}`,
    settle,
  ),
  'carrington.recover': playing('recovery', recover),
  'carrington.pick': playing(withName('pass to'), pick),
  'carrington.flee': playing(withName('flight of'), flee),
  'carrington.return': playing(withName('return of'), comeBack),

  'carrington.goals': (ctx, { scene }) => ({
    goals: goalsOf(ctx, ctx.records.get(sceneKind, scene)),
    mostGoalStress: rulesIn(ctx).conflicts.goalMost,
  }),
  'carrington.addGoal': (ctx, { scene = onStage(ctx).id, name, stress, difficulty, hidden, anyway }) => {
    checkGoalStress(ctx, stress, anyway);
    ctx.action('new goal');
    const { id } = ctx.records.add(clockKind, { name, segments: stress + 1, hidden });
    ctx.records.add(goalKind, { clock: id, difficulty });
    include(ctx, scene, 'clocks', id);
    if (scene === onStage(ctx).id)
      tell(ctx, 'cast', { about: [id], actor: name, title: `New goal, of ${stress} Stress` });
    return { id };
  },
  'carrington.setGoal': (ctx, input) => {
    const was = goalOf(ctx, ctx.records.get(clockKind, input.id));
    const { name = was.name, stress = was.stress, difficulty = was.difficulty } = input;
    if (stress > was.stress) checkGoalStress(ctx, stress, input.anyway);
    ctx.action(`edit ${was.name}`);
    setGoal(ctx, was, { ...was, name, stress, difficulty });
    const changes = [
      stress !== was.stress && `Stress: ${was.stress} → ${stress}`,
      difficulty !== was.difficulty && `Difficulty: ${rankName(was.difficulty)} → ${rankName(difficulty)}`,
    ].filter(Boolean);
    if (changes.length > 0 && runningSession(ctx))
      setByHand(ctx, { about: [was], text: `${was.name}. ${changes.join('; ')}`, gmOnly: true });
  },
  'carrington.addThreat': (ctx, { name, rank, part, group, hidden }) => {
    ctx.action(`add ${name}`);
    const made = addCast(ctx, { name, kind: group ? 'group' : 'npc', hidden, sheet: { rank, part } });
    join(ctx, onStage(ctx).id, made);
    return created(made);
  },

  'carrington.awardXp': (ctx, { awards }) =>
    playing('XP', awardXp)(ctx, { awards, inSession: Boolean(runningSession(ctx)) }),
  'carrington.advance': playing(withName('Advance of'), advance),
  'carrington.manifest': playing(withName('Manifestation of'), manifest),
  'carrington.newChapter': (ctx) => {
    ctx.action('new Chapter');
    for (const { id } of ctx.records.having(castKind, 'kind', 'pc'))
      writeSheet(ctx, characterFields, id, { sacrifice: false, concession: false, manifestation: false });
    const text = 'Sacrifice, Concession and Manifestation are free again.';
    tell(ctx, 'cast', { about: [], title: 'A new Chapter begins', text, notable: true });
  },
};
