import { expect, test } from 'vitest';
import { coverageWarnings } from './coverage';

const warningsOf = (dice, ...keys) =>
  coverageWarnings({
    dice,
    rows: keys.map(([from, to = from, colour = null]) => ({ from, to, colour, text: '' })),
  });

test('rows that cover each total once draw no warning, in any order', () => {
  expect(warningsOf('2d6', [8, 12], [2, 6], [7])).toEqual([]);
});

test('totals that the dice skip are neither a gap nor an overlap', () => {
  expect(warningsOf('d66', [11, 26], [31, 66])).toEqual([]);
  expect(warningsOf('d66', [11, 29], [28, 66])).toEqual([]);
});

test('gaps, overlaps and rows out of reach are each named', () => {
  expect(warningsOf('d20', [2, 8], [7, 15], [21, 22])).toEqual([
    expect.stringContaining('No row covers a roll of 1 or 16–20 on d20'),
    expect.stringContaining('More than one row covers a roll of 7–8'),
    expect.stringContaining('Row 21–22 can never come up on d20'),
  ]);
});

test('a long run of gaps is counted, not listed', () => {
  const odd = Array.from({ length: 50 }, (_, at) => [at * 2 + 1]);
  expect(warningsOf('d100', ...odd)).toEqual([expect.stringContaining('2, 4, 6, 8, 10, 12, 14 or 43 more')]);
});

test('exploding dice are checked for overlaps only', () => {
  expect(warningsOf('d6!', [1, 3], [3, 4])).toEqual([expect.stringContaining('covers a roll of 3.')]);
});

test('dice that cannot be rolled are a warning', () => {
  expect(warningsOf('2d', [1])).toEqual([expect.stringContaining('cannot be rolled')]);
});

test('a conflict list needs one entry for each number and colour', () => {
  expect(warningsOf(null, [1, 1, 'black'], [1, 1, 'red'], [2, 10])).toEqual([]);
  expect(warningsOf(null, [1, 1, 'black'], [2, 9], [5, 5, 'red'], [11])).toEqual([
    expect.stringContaining('no entry for 1R or 10'),
    expect.stringContaining('more than one entry for 5R'),
    expect.stringContaining('No card picks 11'),
  ]);
});
