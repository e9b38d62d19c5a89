import type { PoolChoice } from '#shared/games/fayrewood/conflict';
import type { Given } from '#shared/games/fayrewood/index';
import type { TossOdds, TossResult } from '#shared/games/fayrewood/views';
import { Refusal } from '../../../errors/refusal';
import type { Tools } from '../../../rules/tools';
import { type Contest, contestOdds, type Corner, isTyped, tossContest } from './contest';
import { battlefieldOf, isFight } from './battlefield';
import { byTrack, type Person } from './people';
import { buildPool, checkSkill } from './pools';
import { checkDeclared } from './resolving';
import { headsOf, personIn, type Played, type State } from './state';

/** Tosses that are no commitment. */

const personOrNobody = (state: State, id?: string | null) => (id ? personIn(state, id) : null);

function contestOf(state: State, who: Person | null, asked: Given<'tossOdds'>, check = checkSkill): Contest {
  const corner = (one: Person | null, wish: PoolChoice): Corner => {
    check(one, wish, state.rules);
    const pool = buildPool(one, wish, { action: 'other', pillar: 'body', down: 0 }, state.rules);
    return { pool, harm: 'none', room: byTrack(() => 0) };
  };
  const { opponent, difficulty = null } = asked;
  if (opponent !== undefined && difficulty !== null) {
    throw new Refusal('invalid', 'A toss is against a difficulty or against someone. Give one of the two.');
  }
  if (opponent !== undefined && opponent === asked.actor) {
    throw new Refusal('refused', 'Nobody clashes with themselves. Pick another opponent.');
  }
  const theirs = opponent === undefined ? null : corner(personIn(state, opponent), asked.opponentPool);
  return { ours: corner(who, asked.pool), theirs, difficulty };
}

/** With `anySkill`, a skill that is not on the sheet is passed over, and not refused. */
export function tossOdds(state: State, asked: Given<'tossOdds'>, anySkill = false): TossOdds {
  const who = personOrNobody(state, asked.actor);
  return contestOdds(contestOf(state, who, asked, anySkill ? () => undefined : checkSkill), state.rules);
}

export function toss(
  state: State,
  asked: Given<'toss'>,
  { roll, forbid }: Tools,
): Played & { results: TossResult[] } {
  const battlefield = battlefieldOf(state);
  const [who, opponent] = [personOrNobody(state, asked.actor), personOrNobody(state, asked.opponent)];
  for (const one of [who, opponent]) {
    if (one?.sheet.dead) forbid(`${one.name} is dead. Pick someone else, or change that on their sheet.`);
  }
  if (isFight(battlefield) && who && who.side !== 'apart' && battlefield.isActive(who.id))
    checkDeclared(battlefield, forbid);
  const together = asked.each === true && who?.kind === 'group';
  if (together && isTyped(asked)) {
    throw new Refusal('invalid', 'Real dice settle one toss. Toss once for the group, or give no dice.');
  }
  const tossers = together ? headsOf(state, who).filter(({ sheet }) => !sheet.dead) : [who];
  if (tossers.length === 0)
    throw new Refusal('refused', 'That group has nobody left standing. Pick another.');
  const { label, hideDifficulty = false } = asked;
  const events = tossers.map((one) => {
    const contest = contestOf(state, one, asked);
    const tossed = tossContest(contest, { roll, secretsHidden: state.secretsHidden }, asked, state.rules);
    if (tossed.tosses.length === 1 && contest.ours.pool.text === 'no dice' && !one) {
      throw new Refusal('invalid', 'The pool is empty. Add a die, or pick who tosses.');
    }
    return { kind: 'tossed' as const, who: one, opponent, label, hideDifficulty, contest, tossed };
  });
  return { state, events, results: events.map(({ tossed }) => tossed) };
}
