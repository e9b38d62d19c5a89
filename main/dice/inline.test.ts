import { expect, test } from 'vitest';
import { scriptedRoll } from '../testing/rollers';
import { rollInline } from './inline';

test.each([
  ['2d4 wolves', [2, 3], '5 (2d4) wolves'],
  ['d6 rats and 1d6+2 bats.', [1, 4], '1 (d6) rats and 6 (1d6+2) bats.'],
  ['2d6x10 coins', [1, 2], '30 (2d6x10) coins'],
  ['d4 × 1,000 coins', [2], '2000 (d4 × 1,000) coins'],
  ['2d6gp', [1, 2], '3 (2d6)gp'],
  ['1d4-1 days', [3], '2 (1d4-1) days'],
  ['Wolves 1d4 - 2 are lame', [3], 'Wolves 3 (1d4) - 2 are lame'],
  ['a 1d4-day march', [3], 'a 3 (1d4)-day march'],
  ['Lose 1d6!', [6], 'Lose 6 (1d6)!'],
  ['[[d6 Weather]] for d4 hours', [2], '[[d6 Weather]] for 2 (d4) hours'],
])('the dice in "%s" are rolled in place', (text, faces, rolled) => {
  const result = rollInline(text, scriptedRoll(...faces));
  expect(result.text).toBe(rolled);
  expect(result.rolls.flatMap((roll) => roll.dice.map((die) => die.face))).toEqual(faces);
});

test.each([
  'Turn the 2D and 10D',
  'R2D2 and mod6',
  'the DF guild',
  '5000d6 ants',
  'd0',
  '1.5d6',
  '3 + 4',
  'd6s',
])('"%s" is left alone', (text) => {
  expect(rollInline(text, scriptedRoll())).toEqual({ text, rolls: [] });
});

test('one row rolls no more than 1,000 dice', () => {
  expect(rollInline('600d6 ants, 600d6 bees', () => 1).text).toBe('600 (600d6) ants, 600d6 bees');
});
