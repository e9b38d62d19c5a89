import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceOdds } from './odds';
import { parseDice } from './parse';
import { rollDice } from './roll';
import { possibleTotals } from './totals';

const oddsOf = (text) => diceOdds(parseDice(text));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Rolls every sequence of up to `longest` faces. `lost` is the chance of the longer ones. */
function enumerate(expression, longest = Infinity) {
  const chances = new Map();
  let lost = 0;
  const follow = (faces, chance) => {
    let used = 0;
    let wanted = 0;
    const { total } = rollDice(expression, (sides) => {
      if (used < faces.length) return faces[used++];
      wanted ||= sides;
      // No die in these tests explodes on a 2.
      return Math.min(2, sides);
    });
    if (!wanted) chances.set(total, (chances.get(total) ?? 0) + chance);
    else if (faces.length >= longest) lost += chance;
    else for (let face = 1; face <= wanted; face++) follow([...faces, face], chance / wanted);
  };
  follow([], 1);
  return { chances, lost };
}

function expectExact(text) {
  const expression = parseDice(text);
  const { chances } = enumerate(expression);
  const totals = [...chances.keys()].sort((a, b) => a - b);
  const { outcomes, mean } = diceOdds(expression);
  expect(outcomes.map((one) => one.total)).toEqual(totals);
  expect(possibleTotals(expression)).toEqual(totals);
  for (const { total, probability } of outcomes) expect(probability).toBeCloseTo(chances.get(total), 12);
  expect(mean).toBeCloseTo(sum(totals.map((total) => total * chances.get(total))), 6);
}

test.each(
  '7 d1 3d6 2d8-3 d6-d6 4dF d66 d666 2d66 4d6kh3 4d6dh1 2d20kl 5d4dl2 4dFkh2 4d6>=5 4d6kh2<3 4d6kl3>4 3d6>=1 d6*d6 (d4-2)*(d4-3) d6*100000+d6 -2d4*3'.split(
    ' ',
  ),
)('the odds and totals of %s are those of rolling every face', expectExact);

test('the odds and totals of any small expression are those of rolling every face', async () => {
  const rules = fc.tuple(
    fc.constantFrom('', 'kh', 'kl2', 'dh', 'dl'),
    fc.constantFrom('', '', '>=1', '<2', '>0', '<=1'),
  );
  const pool = fc
    .tuple(fc.constantFrom('2d2', '3d2', '2d3', '2dF'), rules)
    .map((parts) => parts.flat().join(''));
  const part = fc.oneof(pool, fc.nat(5).map(String));
  const operator = fc.constantFrom('+', '-', '*');
  await fc.assert(
    fc.property(part, operator, part, operator, part, (a, first, b, second, c) => {
      expectExact(`(${a}${first}${b})${second}${c}`);
    }),
  );
});

test.each(['d4!', '2d3!', 'd4!>=3', 'd4!<2', '2d3!kh1', '3d3!dh1', '2d3>=2!', '2d3<2!', 'd3!-d3!'])(
  'the odds of %s agree with every roll of up to twelve faces',
  (text) => {
    const { chances, lost } = enumerate(parseDice(text), 12);
    const { outcomes } = oddsOf(text);
    expect(lost).toBeLessThan(0.001);
    expect(sum(outcomes.map((one) => one.probability))).toBeCloseTo(1, 12);
    for (const [total, chance] of chances) {
      const { probability } = outcomes.find((one) => one.total === total);
      expect(probability).toBeGreaterThan(chance - 1e-12);
      expect(probability).toBeLessThan(chance + lost + 1e-12);
    }
  },
);

test('an exploding d6 never totals 6, and averages 4.2', () => {
  const { outcomes, mean } = oddsOf('d6!');
  expect(outcomes.slice(0, 6).map((one) => one.total)).toEqual([1, 2, 3, 4, 5, 7]);
  expect(mean).toBe(4.2);
});

test.each([
  ['2d6', 7],
  ['4dF', 0],
  ['2d20kh1', 13.825],
  ['100d6', 350],
  ['1000d6', 3500],
  ['1000d10>=8', 300],
  ['d100000', 50_000.5],
])('the chances of %s sum to 1 about a mean of %d', (text, mean) => {
  const odds = oddsOf(text);
  expect(odds.mean).toBeCloseTo(mean, 8);
  expect(sum(odds.outcomes.map((one) => one.probability))).toBeCloseTo(1, 10);
  expect(odds.outcomes.every((one) => one.probability > 0)).toBe(true);
});

test('the kept half and the dropped half of a large pool average its whole', () => {
  expect(oddsOf('20d20kh10').mean + oddsOf('20d20kl10').mean).toBeCloseTo(210, 9);
  expect(oddsOf('20d20kh10').outcomes[0].probability / 20 ** -20).toBeCloseTo(1, 9);
});

test.each(['1000d1000', '1000d100kh500', 'd1000000', 'd10000*d10000', '1000d100!'])(
  'the odds of %s are refused as too costly',
  (text) => {
    expect(() => oddsOf(text)).toThrow(
      expect.objectContaining({ code: 'too-large', message: expect.stringContaining('too costly') }),
    );
  },
);

test('totals are listed for large dice, but not where there are too many or no end to them', () => {
  expect(possibleTotals(parseDice('d100000'))).toHaveLength(100_000);
  expect(possibleTotals(parseDice('1000d6'))).toHaveLength(5001);
  for (const text of ['d6!', '1000d1000', 'd10000*d10000'])
    expect(possibleTotals(parseDice(text))).toBeNull();
});
