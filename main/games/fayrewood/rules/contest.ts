import { sum } from '#shared/arithmetic';
import type { Harm, Toss } from '#shared/games/fayrewood/conflict';
import type { Pool, PoolView, Risks, TossOdds, TossResult } from '#shared/games/fayrewood/views';
import type { Odds, TableDice } from '#shared/table/dice';
import { houseNote } from '../../../rules/tables';
import { asPrinted } from '../../../dice/faces';
import { diceOdds } from '../../../dice/odds';
import { parsePlainDice } from '../../../dice/parse';
import { rollOrTake } from '../../../dice/roll';
import type { Roll } from '../../../dice/roller';
import { Refusal } from '../../../errors/refusal';
import { damage } from './damage';
import type { Room } from './people';
import type { Rulebook } from './tables';

const isEmpty = ({ dice, choice }: Pool) =>
  dice.every(({ sides }) => sides === 0) && choice.boons + choice.banes === 0;

const isLone = ({ text }: Pool) => /^d\d+$/.test(text);

function totalsOf(pool: Pool): Odds['outcomes'] {
  return isEmpty(pool) ? [{ total: 0, probability: 1 }] : diceOdds(parsePlainDice(pool.text)).outcomes;
}

/** A called total is that of the whole toss, since boons and banes are dice too. */
function called(pool: PoolView, total: number): Toss {
  const totals = totalsOf(pool).map((outcome) => outcome.total);
  const meant = isLone(pool) ? asPrinted(total, Number(pool.text.slice(1))) : total;
  if (totals.includes(meant)) return { pool: pool.text, dice: [], modifiers: [], total: meant, ones: 0 };
  throw new Refusal(
    'invalid',
    `${pool.owner} tosses ${pool.text}, which cannot come to ${total}. Give a total from ${Math.min(...totals)} to ${Math.max(...totals)}, or change the pool.`,
  );
}

function tossPool(pool: PoolView, roll: Roll, typed: TableDice = {}): Toss {
  if (isEmpty(pool) && typed.dice?.length) {
    throw new Refusal('invalid', `${pool.owner} has no dice in this pool. Add one, or give no faces.`);
  }
  if (isEmpty(pool)) return called(pool, typed.total ?? 0);

  if (typed.total !== undefined && !typed.dice) {
    const toss = called(pool, typed.total);
    // One die's total is its face, which may be a 1.
    return isLone(pool) ? tossPool(pool, roll, { dice: [toss.total] }) : toss;
  }
  const { dice: all, total } = rollOrTake(parsePlainDice(pool.text), roll, typed);
  const { boons, banes } = pool.choice;
  const dice = all.slice(0, all.length - boons - banes);
  const modifiers = all
    .slice(dice.length)
    .map(({ face }, index) => (index < boons ? { by: face, from: 'boon' } : { by: -face, from: 'bane' }));
  return { pool: pool.text, dice, modifiers, total, ones: dice.filter(({ face }) => face === 1).length };
}

type Verdict = Omit<TossResult, 'tosses'>;

function judgeClash(ours: number, theirs: number, rules: Rulebook): Verdict {
  const margin = Math.abs(ours - theirs);
  if (margin > 0) return { result: ours > theirs ? 'win' : 'lose', margin };
  return rules.turns.tie === 'attacker' ? { result: 'win', margin: 1 } : { result: 'tie', margin };
}

function judgeToss(total: number, difficulty: number | null): Verdict {
  if (difficulty === null) return { result: null, margin: 0 };
  return { result: total >= difficulty ? 'win' : 'lose', margin: Math.abs(total - difficulty) };
}

/** One side of a toss: its dice, what it deals by winning, and the room that it has for losing. */
export interface Corner {
  pool: PoolView;
  harm: Harm;
  room: Room;
}

/** One pool against a difficulty, or two against each other. */
export interface Contest {
  ours: Corner;
  theirs: Corner | null;
  difficulty: number | null;
}

function judge({ theirs, difficulty }: Contest, total: number, against: number, rules: Rulebook): Verdict {
  return theirs ? judgeClash(total, against, rules) : judgeToss(total, difficulty);
}

export interface RealDice extends TableDice {
  against?: TableDice;
}

export const isTyped = (typed: TableDice = {}) => typed.dice !== undefined || typed.total !== undefined;

export interface Tosser {
  roll: Roll;
  secretsHidden?: boolean;
}

/** The reason why real dice do not fit spells out the pool. While the players can read it, that is only for their own. */
function tossCorner({ pool }: Corner, { roll, secretsHidden }: Tosser, typed?: TableDice): Toss {
  try {
    return tossPool(pool, roll, typed);
  } catch (error) {
    if (!secretsHidden || pool.player || !(error instanceof Refusal)) throw error;
    throw new Refusal(
      'invalid',
      `Those dice do not fit the pool of ${pool.owner}. Check them, or give none.`,
    );
  }
}

export function tossContest(contest: Contest, tosser: Tosser, typed: RealDice, rules: Rulebook): TossResult {
  if (!contest.theirs && isTyped(typed.against)) {
    throw new Refusal('invalid', 'Nobody opposes this toss. Give the real dice of one side only.');
  }
  const ours = tossCorner(contest.ours, tosser, typed);
  const theirs = contest.theirs && tossCorner(contest.theirs, tosser, typed.against);
  return {
    tosses: theirs ? [ours, theirs] : [ours],
    ...judge(contest, ours.total, theirs?.total ?? 0, rules),
  };
}

export function verdictOf({ ours, theirs }: Contest, { result, margin }: TossResult): string {
  if (result === null) return '';
  if (!theirs) return result === 'win' ? 'Won' : 'Lost';
  return result === 'tie' ? 'A tie' : `${(result === 'win' ? ours : theirs).pool.owner} wins by ${margin}`;
}

const noRisks = (): Risks => ({ stress: 0, minor: 0, major: 0, critical: 0, dead: 0 });

/** Exact: every pair of totals goes through the rules that judge a real toss. */
export function contestOdds(contest: Contest, rules: Rulebook): TossOdds {
  const { ours, theirs } = contest;
  const chances = { win: 0, tie: 0, lose: 0 };
  const [ourRisks, theirRisks] = [noRisks(), noRisks()];
  const totals = totalsOf(ours.pool);
  const others = theirs ? totalsOf(theirs.pool) : [{ total: 0, probability: 1 }];
  const leads = new Map<number, number>();
  for (const a of totals) {
    for (const b of others) {
      leads.set(a.total - b.total, (leads.get(a.total - b.total) ?? 0) + a.probability * b.probability);
    }
  }
  for (const [lead, chance] of leads) {
    const { result, margin } = judge(contest, lead, 0, rules);
    if (result) chances[result] += chance;
    if (!theirs || result === 'tie') continue;
    const [winner, loser, risks] = result === 'win' ? [ours, theirs, theirRisks] : [theirs, ours, ourRisks];
    if (winner.harm === 'none') continue;
    const { wound } = damage(winner.harm, margin, loser.room, rules.damage);
    risks[wound === 'none' ? 'stress' : wound] += chance;
  }
  const corners = theirs ? [ours, theirs] : [ours];
  const harmful = theirs && corners.some(({ harm }) => harm !== 'none');
  return {
    pools: corners.map(({ pool }) => pool),
    chances: theirs || contest.difficulty !== null ? chances : null,
    risks: theirs ? [ourRisks, theirRisks] : [],
    mean: sum(totals.map(({ total, probability }) => total * probability)),
    house: houseNote([
      ...corners.flatMap(({ pool }) => pool.house),
      ...(harmful ? rules.damage.house() : []),
    ]),
  };
}
