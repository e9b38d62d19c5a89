import { describe, expect, test } from 'vitest';
import { scriptedRoll } from '../testing/rollers';
import { parseDice } from './parse';
import { rollDice } from './roll';

const rolled = (text, ...faces) => rollDice(parseDice(text), scriptedRoll(...faces));
const typed = (text, table) => rollDice(parseDice(text), scriptedRoll(), table);

test.each(['2d8-3', '2d8 - 3', '2d8+-3', '-3+2d8'])('a minus does not drop the dice of %s', (text) => {
  const result = rolled(text, 5, 2);
  expect(result).toMatchObject({ total: 4, modifiers: [{ by: -3 }], dice: [{ face: 5 }, { face: 2 }] });
  expect(result).not.toHaveProperty('working');
});

test.each([
  ['2d6*10+1', [4, 5], 91, '(4 + 5) × 10 + 1'],
  ['d20-2d4', [11, 1, 3], 7, '11 − (1 + 3)'],
  ['d66', [3, 2], 32, 'read as 32'],
  ['d666', [1, 6, 4], 164, 'read as 164'],
  ['3d10>=8', [8, 7, 10], 2, '2 successes'],
  ['0*-d6', [3], 0, '0 × (−3)'],
])('%s shows its working', (text, faces, total, working) => {
  expect(rolled(text, ...faces)).toMatchObject({ total, working });
});

test.each([
  ['4d6kh3', 14, [1]],
  ['4d6kl', 1, [0, 2, 3]],
  ['4d6dh', 9, [2]],
  ['4d6dl2', 10, [1, 3]],
])('%s marks the dice that it drops, and the later of a tie', (text, total, dropped) => {
  const result = rolled(text, 4, 1, 6, 4);
  expect(result.total).toBe(total);
  expect(result.dice.flatMap((die, at) => (die.dropped ? [at] : []))).toEqual(dropped);
});

test('Fudge dice show -1, 0 and 1', () => {
  expect(rolled('3dF', 1, 2, 3).dice).toEqual([-1, 0, 1].map((face) => ({ sides: 'F', face })));
});

test('a die and its explosions are kept or dropped as one', () => {
  expect(rolled('2d6!kl1', 6, 1, 5)).toMatchObject({
    total: 5,
    dice: [{ face: 6, exploded: true, dropped: true }, { face: 1, dropped: true }, { face: 5 }],
  });
});

test('each extra die can be a success of its own', () => {
  expect(rolled('2d10>=8!', 10, 9, 2).dice.map((die) => die.success)).toEqual([true, true, false]);
});

test('a die that never stops exploding is refused', () => {
  expect(() => rollDice(parseDice('d6!'), () => 6)).toThrow(/not stop exploding/);
});

describe('real faces', () => {
  test.each([
    ['d8+d6+2', [8, 1], 11],
    ['2d6!', [6, 6, 1, 2], 15],
    ['4dF', [-1, 0, 1, 1], 1],
    ['d66', [2, 3], 23],
    ['d%', [0], 100],
    ['2d10', [0, 3], 13],
  ])('%s takes %j', (text, dice, total) => {
    expect(typed(text, { dice }).total).toBe(total);
  });

  test.each([
    ['2d6', [4], /needs 2 faces, but 1 was given/],
    ['2d6', [4, 5, 6], /needs 2 faces, but 3 were given/],
    ['d66', [], /needs 2 faces/],
    ['d6!', [6], /one more straight after each that explodes/],
    ['d8+d6', [1, 8], /Die 2 is a d6, which cannot show 8.*1 to 6/],
    ['d6', [0], /cannot show 0/],
    ['dF', [2], /-1 to 1/],
  ])('%s refuses %j', (text, dice, message) => {
    expect(() => typed(text, { dice })).toThrow(message);
  });
});

describe('a called total', () => {
  test.each([
    ['2d6+3', 7, 10],
    ['2d6*10', 7, 70],
    ['1d8+1d6+2', 9, 11],
    ['(2d6+1)*2', 7, 16],
    ['20-2d6', 7, 13],
    ['4dF+1', -4, -3],
    ['d66', 35, 35],
    ['d%', 0, 100],
    ['d6!', 13, 13],
    ['2d6!', 12, 12],
    ['d6!+dF', 6, 6],
    ['2d10>=8!', 5, 5],
    ['1000d1000000', 123_456_789, 123_456_789],
  ])('%s with %i called gives %i', (text, total, result) => {
    expect(typed(text, { total })).toMatchObject({ total: result, dice: [] });
  });

  test('is shown in the working', () => {
    expect(typed('2d6*10-3', { total: 7 }).working).toBe('called 7 × 10 − 3');
  });

  test.each([
    ['2d6+3', 13, /2d6 cannot come to 13.*from 2 to 12/],
    ['4d6kh3', 19, /cannot come to/],
    ['d66', 27, /cannot come to/],
    ['d6!', 12, /cannot come to/],
    ['d8-d6', 3, /each die's face/],
    ['d6*d6', 6, /each die's face/],
    ['d6*10+d6', 6, /each die's face/],
    ['d6!+d8!', 1e12, /each die's face/],
    ['5', 5, /no dice/],
  ])('%s refuses %i', (text, total, message) => {
    expect(() => typed(text, { total })).toThrow(message);
  });

  test('cannot come with faces', () => {
    expect(() => typed('2d6', { total: 7, dice: [3, 4] })).toThrow(/not both/);
  });
});
