import type { Given } from '#shared/games/carrington/index';
import type { KeptRoll } from '#shared/games/carrington/records';
import type { Aspect } from '#shared/games/carrington/terms';
import type { Tools } from '../../../rules/tools';
import { planAction, planDefence } from './contests';
import { type Contest, judge, type RealDice, throwsFor } from './ladder';
import { helperWhoPays, spendHelpersTurn, spendTurn } from './popcorn';
import { andThen, characterIn, type Played, type State, unchanged, withSheet } from './state';
import { suffer } from './stress';

type Harm = KeptRoll['targets'][number]['before'];

/** What Stress changes on a goal or a sheet, and what decides whether it can land there. */
export function harmOf({ goals, cast }: State, id: string): Harm {
  const [goal, who] = [goals.get(id), cast.get(id)];
  if (!who) return goal ? { filled: goal.filled, segments: goal.segments } : {};
  const { stress, takenOut } = who.sheet;
  if (who.type === 'character')
    return { stress, takenOut, conditions: who.sheet.conditions, reeling: who.sheet.reeling };
  const { shieldStress, shieldGone, fledAt, part } = who.sheet;
  return { stress, takenOut, shieldStress, shieldGone, fledAt, part };
}

export const withSpent = (state: State, id: string, aspects: Aspect[]): State =>
  aspects.length > 0
    ? withSheet(state, id, { spent: [...characterIn(state, id).sheet.spent, ...aspects] })
    : state;

/** Lands the Stress of one result, and keeps that result for an aspect to improve. */
export function land(
  was: State,
  thrown: Omit<KeptRoll, 'targets'> & Pick<Contest, 'targets'>,
  replaces?: KeptRoll,
): Played {
  const verdict = judge(thrown, was.rules);
  let state = was;
  const blows = (verdict.stress > 0 ? thrown.targets : []).map(({ id }) => {
    const [next, blow] = suffer(state, id, verdict.stress, thrown.condition);
    state = next;
    return blow;
  });
  const targets = thrown.targets.map(({ id }) => ({ id, before: harmOf(was, id), after: harmOf(state, id) }));
  const roll = { ...thrown, targets };
  const rolls = [...state.rolls.filter((one) => one !== replaces), roll];
  return { state: { ...state, rolls }, events: [{ kind: 'rolled', roll, verdict, blows, replaces }] };
}

function roll(
  was: State,
  contests: Contest[],
  given: RealDice & { condition?: string },
  tools: Tools,
): Played {
  const rollers = contests.flatMap(({ hands }) => hands);
  const throws = throwsFor(rollers.length, given, was.rules.rolls, tools.roll);
  const spent = rollers.reduce((state, { who, aspects }) => withSpent(state, who, aspects), was);
  return contests.reduce(
    (played, contest) => {
      const { kind, against } = contest;
      const cause = kind === 'defence' && against?.secret === false ? ` by ${against.name}` : '';
      const condition = given.condition || `Hurt${cause}`.slice(0, 200);
      const hands = contest.hands.map((one) => ({
        ...one,
        dice: [],
        total: 0,
        ...throws[rollers.indexOf(one)],
      }));
      const kept = { id: tools.newId(), scene: was.scene, diceKind: was.rules.rolls.dice, lines: [] };
      return andThen(played, (state) => land(state, { ...contest, ...kept, condition, hands }));
    },
    unchanged({ ...spent, rolls: [] }),
  );
}

/** A one-off roll, which has no target, does not use the actor's turn. */
export function act(state: State, action: Given<'act'>, tools: Tools): Played {
  const contests = planAction(state, action, tools.forbid);
  const helper = helperWhoPays(state, action);
  let played = action.target ? spendTurn(state, action.actor) : unchanged(state);
  if (helper) played = andThen(played, (now) => spendHelpersTurn(now, helper));
  return andThen(played, (now) => roll(now, contests, action, tools));
}

export function defend(state: State, attack: Given<'defend'>, tools: Tools): Played {
  const contests = planDefence(state, attack, tools.forbid);
  const played = attack.attacker ? spendTurn(state, attack.attacker) : unchanged(state);
  return andThen(played, (now) => roll(now, contests, attack, tools));
}
