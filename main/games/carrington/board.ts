import type { KeptRoll } from '#shared/games/carrington/records';
import { characterFields } from '#shared/games/carrington/sheet';
import type {
  Board,
  Character,
  FledMonster,
  Improvement,
  OpenRoll,
  PublicConflict,
} from '#shared/games/carrington/views';
import { sheetOf } from '#shared/sheets/fields';
import { castKind } from '#shared/table/cast';
import { counted } from '#shared/words';
import type { Reader } from '../../core/context';
import type { PublicReader } from '../../core/gate/public-reader';
import { byPlayer, party } from '../../core/roster';
import { castOnStage, onStage } from '../../core/stage';
import { goalsOf } from './goals';
import { verdictOn } from './lines';
import { openRolls, powerOnOffer, withAspect, withPower } from './rules/improving';
import { diceName, gradeName, judge } from './rules/ladder';
import { hasRested } from './rules/monsters';
import { popcornOf } from './rules/popcorn';
import { characterIn, queued, type State } from './rules/state';
import { asPerson, readState } from './storage';

/** Beaten Threats still count, or it would nag as the players win. With none and no turn begun, it is no conflict. */
function adviceOf(ctx: Reader, all: Board['threats'], open: boolean): string | null {
  const threats = all.filter(({ sheet }) => sheet.part === 'threat' || sheet.part === 'monster').length;
  const players = byPlayer(castOnStage(ctx).filter(({ kind }) => kind === 'pc')).length;
  if (threats >= players || (threats === 0 && open)) return null;
  return `${counted(threats, 'Threat')} for ${counted(players, 'player')}: one each is usual.`;
}

export function fledMonsters(ctx: Reader, state: State): FledMonster[] {
  return ctx.records
    .all(castKind)
    .filter(({ sheet, archived }) => typeof sheet.fledAt === 'number' && !archived)
    .map((who) => asPerson(ctx, who, state.rules))
    .filter((who) => who.type === 'threat')
    .filter(({ out }) => out === 'fled')
    .map((who) => ({ ...who, mayRecover: who.recoveriesLeft > 0 && hasRested(state, who) }));
}

export function board(ctx: Reader): Board {
  const state = readState(ctx);
  const [cast, popcorn] = [queued(state), popcornOf(state)];
  const threats = cast.filter((who) => who.type === 'threat');
  return {
    dice: diceName(state.rules.rolls),
    abilities: state.rules.abilities,
    characters: cast.filter((who) => who.type === 'character'),
    threats,
    goals: goalsOf(ctx, onStage(ctx)),
    popcorn,
    party: party(ctx).flatMap((who) => {
      const { ending, award } = sheetOf(characterFields, who);
      return ending ? [] : { id: who.id, name: who.name, owed: award === 'owed' };
    }),
    // Both rest on what the players' reader lacks: a Monster's recoveries, and the number of Threats.
    fled: ctx.forPlayers ? [] : fledMonsters(ctx, state),
    advice: ctx.forPlayers ? null : adviceOf(ctx, threats, popcorn.open),
  };
}

function improvementsOf(state: State, who: Character, roll: KeptRoll): Improvement[] {
  const { grade } = judge(roll, state.rules).best;
  function outcomeOf(changed: KeptRoll) {
    const verdict = judge(changed, state.rules);
    return verdict.best.grade > grade ? verdictOn(roll, verdict) : null;
  }
  const aspects = who.aspects.map(({ key: aspect, text, left }) => {
    return { aspect, label: text, spent: left === 0, improved: outcomeOf(withAspect(roll, who.id, aspect)) };
  });
  const powers = who.sheet.eldritchPowers.flatMap((power) => {
    const { inEffect, inRoll, spent } = powerOnOffer(state, who, roll, power);
    const label = `${inEffect ? 'In effect' : 'Power'}: ${power.name}`;
    return inRoll
      ? []
      : { power: power.name, label, spent, improved: outcomeOf(withPower(roll, who.id, power)) };
  });
  return [...aspects, ...powers].sort((a, b) => Number(a.spent) - Number(b.spent));
}

/** The results that count come first, from the worst. */
export function lastRoll(state: State): OpenRoll[] {
  const all = openRolls(state).flatMap((roll) => {
    const { results, best } = judge(roll, state.rules);
    return results.map((own) => ({ ...own, roll, aside: Number(own !== best) }));
  });
  return all
    .sort((a, b) => a.aside - b.aside || a.grade - b.grade)
    .map(({ who: id, grade, roll }) => {
      const who = characterIn(state, id);
      const improvements = improvementsOf(state, who, roll);
      return { id, name: who.name, improvements, success: grade >= 0, outcome: gradeName(grade) };
    });
}

export function playerView(ctx: PublicReader): PublicConflict {
  const scene = onStage(ctx);
  const waiting = queued(readState(ctx)).filter(({ id, out }) => !out && !scene.turn.acted.includes(id));
  return {
    goals: goalsOf(ctx, scene).map(({ id }) => scene.clocks.indexOf(id)),
    waiting: waiting.map(({ id }) => scene.cast.indexOf(id)),
  };
}
