import { clamp, sum } from '#shared/arithmetic';
import { FAIR, LEGENDARY, rankName, SPECTACULAR, TERRIBLE } from '#shared/games/carrington/terms';
import type { Die, TableDice } from '#shared/table/dice';
import { diceOdds } from '../../dice/odds';
import { parseDice } from '../../dice/parse';
import { rollDice } from '../../dice/roll';
import type { Roll } from '../../dice/roller';
import { Refusal } from '../../errors/refusal';
import { cellOf, type RollRules } from './tables';

/** Ability and difficulty are ranks. The bonus is from aspects. */
export interface Attempt {
  ability: number;
  bonus: number;
  difficulty: number;
}

/** How a roll went, so that higher is better: from 0 up a success of that rank, and below 0 a defeat. */
export type Grade = number;
const TERRIBLE_GRADE = -SPECTACULAR - 1;

const DICE = { '4dF': { count: 4, reach: 4 }, '1d6-1d6': { count: 2, reach: 5 } };

export const diceName = ({ dice }: RollRules) => dice.replace('-', '−');

export function resultOf({ ability, bonus, difficulty }: Attempt, dice: number, rules: RollRules): number {
  return ability + bonus + dice - difficulty * rules.perRank;
}

export function gradeOf(attempt: Attempt, dice: number, rules: RollRules): Grade {
  const result = resultOf(attempt, dice, rules);
  const { reach } = DICE[rules.dice];
  if (dice === reach && attempt.ability >= FAIR && (rules.extremesAlways || result >= LEGENDARY))
    return LEGENDARY;
  if (dice === -reach && attempt.ability <= FAIR && (rules.extremesAlways || result < 0))
    return TERRIBLE_GRADE;
  return clamp(result, -SPECTACULAR, SPECTACULAR);
}

export const isExtreme = (grade: Grade) => grade === LEGENDARY || grade === TERRIBLE_GRADE;

export function gradeName(grade: Grade): string {
  if (grade === TERRIBLE_GRADE) return 'Terrible';
  return grade >= 0 ? `${rankName(grade)} success` : `${rankName(-grade)} defeat`;
}

/** The value of the Stress table that a success deals, or that a defeat costs. */
export function stressCell(grade: Grade): string {
  return grade >= 0 ? cellOf('dealt', grade) : cellOf('taken', grade === TERRIBLE_GRADE ? TERRIBLE : -grade);
}

/** The chance of each grade for the best of some attempts, from the worst up. */
export function gradeOdds(attempts: Attempt[], rules: RollRules): [Grade, number][] {
  const { outcomes } = diceOdds(parseDice(rules.dice));
  let best = new Map([[-Infinity, 1]]);
  for (const attempt of attempts) {
    const next = new Map<Grade, number>();
    for (const [sofar, chance] of best) {
      for (const { total, probability } of outcomes) {
        const grade = Math.max(sofar, gradeOf(attempt, total, rules));
        next.set(grade, (next.get(grade) ?? 0) + chance * probability);
      }
    }
    best = next;
  }
  return [...best].sort(([a], [b]) => a - b);
}

export function chanceOf(odds: [Grade, number][], holds: (grade: Grade) => boolean): number {
  if (odds.every(([grade]) => holds(grade))) return 1;
  return sum(odds.map(([grade, chance]) => (holds(grade) ? chance : 0)));
}

export interface Throw {
  dice: Die[];
  total: number;
}

export type RealDice = TableDice & { totals?: number[] };

/** A throw for each of those who roll: from the table's dice if any are given, in the same order. */
export function throwsFor(people: number, real: RealDice, rules: RollRules, roll: Roll): Throw[] {
  const { count, reach } = DICE[rules.dice];
  const name = diceName(rules);
  if ([real.dice, real.total, real.totals].filter((given) => given !== undefined).length > 1)
    throw new Refusal('invalid', 'Give the faces of the dice or their total, but not both.');
  const totals = real.total === undefined ? real.totals : [real.total];
  if ((totals && totals.length !== people) || (real.dice && real.dice.length !== people * count)) {
    const wanted =
      people === 1
        ? `its total, or its ${count} faces`
        : `${people} totals, or ${people * count} faces, in order`;
    throw new Refusal(
      'invalid',
      `${people === 1 ? 'One character rolls' : `${people} characters roll`} ${name}. Give ${wanted}.`,
    );
  }
  if (totals) {
    const wrong = totals.find((total) => Math.abs(total) > reach);
    if (wrong === undefined) return totals.map((total) => ({ dice: [], total }));
    throw new Refusal(
      'invalid',
      `${name} cannot come to ${wrong}. Give the total of the dice before modifiers, from −${reach} to +${reach}.`,
    );
  }
  return Array.from({ length: people }, (_, place) =>
    rollDice(parseDice(rules.dice), roll, { dice: real.dice?.slice(place * count, (place + 1) * count) }),
  );
}
