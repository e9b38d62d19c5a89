import { clamp, sum } from '#shared/arithmetic';
import type { CharacterRoll, KeptRoll } from '#shared/games/carrington/records';
import { FAIR, LEGENDARY, rankName, SPECTACULAR, TERRIBLE } from '#shared/games/carrington/terms';
import type { TableDice } from '#shared/table/dice';
import { diceOdds } from '../../../dice/odds';
import { parseDice } from '../../../dice/parse';
import { rollOrTake } from '../../../dice/roll';
import type { Roll } from '../../../dice/roller';
import { Refusal } from '../../../errors/refusal';
import { cellOf, type RollRules, type Rulebook } from './tables';

/** One result that will count: a character's own, or the better of two who are Helping. */
export interface Contest extends Pick<KeptRoll, 'kind' | 'difficulty' | 'against' | 'thing'> {
  hands: Omit<CharacterRoll, 'dice' | 'total'>[];
  targets: { id: string }[];
}

/** Ability and difficulty are ranks. The bonus is from aspects and Powers. */
export interface Attempt {
  ability: number;
  bonus: number;
  difficulty: number;
}

/** How a roll went, so that higher is better: from 0 up a success of that rank, and below 0 a defeat. */
export type Grade = number;
const TERRIBLE_GRADE = -SPECTACULAR - 1;

const DICE = {
  '4dF': { count: 4, reach: 4, notation: parseDice('4dF') },
  '1d6-1d6': { count: 2, reach: 5, notation: parseDice('1d6-1d6') },
};

export const diceName = ({ dice }: RollRules) => dice.replace('-', '−');

export function attemptOf({ difficulty }: Contest, own: Contest['hands'][number], rules: Rulebook): Attempt {
  const fromPowers = own.powers.filter(({ effect }) => effect === 'bonus').length * rules.growth.powerBonus;
  return {
    ability: own.ability,
    bonus: own.aspects.length * rules.rolls.aspectBonus + fromPowers,
    difficulty,
  };
}

const resultOf = ({ ability, bonus, difficulty }: Attempt, dice: number, rules: RollRules): number =>
  ability + bonus + dice - difficulty * rules.perRank;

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
const stressCell = (grade: Grade): string =>
  grade >= 0 ? cellOf('dealt', grade) : cellOf('taken', grade === TERRIBLE_GRADE ? TERRIBLE : -grade);

/** The Stress for each target. A failed action harms nobody, and neither does a defence that holds. */
export function stressOf({ kind, targets }: Contest, grade: Grade, rules: Rulebook): number {
  if (targets.length === 0 || grade >= 0 !== (kind === 'action')) return 0;
  const stress = rules.stress[stressCell(grade)] ?? 0;
  return targets.length > 1 && rules.conflicts.helpersTake === 'half' ? Math.ceil(stress / 2) : stress;
}

/** The house defaults behind a result. */
export function houseOf(contest: Contest, grade: Grade, rules: Rulebook): string[] {
  const harms = stressOf(contest, grade, rules) > 0;
  return [
    ...(contest.difficulty === FAIR ? [] : rules.rolls.house('perRank')),
    ...(contest.hands.some(({ aspects }) => aspects.length > 0) ? rules.rolls.house('aspectBonus') : []),
    ...(contest.hands.some(({ powers }) => powers.length > 0)
      ? rules.growth.house('powerUses', 'powerBonus')
      : []),
    ...(isExtreme(grade) ? rules.rolls.house('extremesAlways') : []),
    ...(harms ? rules.stress.house(stressCell(grade)) : []),
    ...(harms && contest.targets.length > 1 ? rules.conflicts.house('helpersTake') : []),
  ];
}

export type Result = CharacterRoll & { result: number; grade: Grade };
export type Verdict = ReturnType<typeof judge>;

/** What the dice of a contest come to. */
export function judge(contest: Omit<Contest, 'hands'> & { hands: CharacterRoll[] }, rules: Rulebook) {
  const results = contest.hands.map((own): Result => {
    const given = [attemptOf(contest, own, rules), own.total, rules.rolls] as const;
    const isLegendary = own.powers.some(({ effect }) => effect === 'legendary');
    return { ...own, result: resultOf(...given), grade: isLegendary ? LEGENDARY : gradeOf(...given) };
  });
  const best = results.reduce((one, other) => (other.grade > one.grade ? other : one));
  return { results, best, stress: stressOf(contest, best.grade, rules) };
}

/** The chance of each grade for the best of some attempts, from the worst up. */
export function gradeOdds(attempts: Attempt[], rules: RollRules): [Grade, number][] {
  const { outcomes } = diceOdds(DICE[rules.dice].notation);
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

type Throw = Pick<CharacterRoll, 'dice' | 'total'>;
export type RealDice = TableDice & { totals?: number[] };

/** A throw for each of those who roll: from the table's dice if any are given, in the same order. */
export function throwsFor(people: number, real: RealDice, rules: RollRules, roll: Roll): Throw[] {
  const { count, reach, notation } = DICE[rules.dice];
  const name = diceName(rules);
  if ([real.dice, real.total, real.totals].filter((given) => given !== undefined).length > 1)
    throw new Refusal('invalid', 'Give the faces of the dice or their total, but not both.');
  const totals = real.total === undefined ? real.totals : [real.total];
  if ((totals && totals.length !== people) || (real.dice && real.dice.length !== people * count)) {
    const alone = `One character rolls ${name}. Give its total, or its ${count} faces.`;
    const several = `${people} characters roll ${name}. Give ${people} totals, or ${people * count} faces, in order.`;
    throw new Refusal('invalid', people === 1 ? alone : several);
  }
  if (totals) {
    const wrong = totals.find((total) => Math.abs(total) > reach);
    if (wrong === undefined) return totals.map((total) => ({ dice: [], total }));
    const way = `Give the total of the dice before modifiers, from −${reach} to +${reach}.`;
    throw new Refusal('invalid', `${name} cannot come to ${wrong}. ${way}`);
  }
  return Array.from({ length: people }, (_, place) =>
    rollOrTake(notation, roll, { dice: real.dice?.slice(place * count, (place + 1) * count) }),
  );
}
