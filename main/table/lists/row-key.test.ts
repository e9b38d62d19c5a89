import { expect, test } from 'vitest';
import { parseRowKey } from './row-key';

test.each([
  ['7', 'd20', 7, 7],
  [' 1 - 4 ', 'd20', 1, 4],
  ['01–04', 'd100', 1, 4],
  ['91-00', 'd100', 91, 100],
  ['00', 'd%', 100, 100],
  ['991-000', 'd1000', 991, 1000],
  ['0', 'd10', 10, 10],
  ['0', '4dF', 0, 0],
  ['00-04', 'd100-1', 0, 4],
  ['−3', '4dF', -3, -3],
  ['-4--2', '4dF', -4, -2],
  ['-2–0', '4dF', -2, 0],
  ['-1 to +1', '4dF', -1, 1],
])('%s on %s runs from %i to %i', (text, dice, from, to) => {
  expect(parseRowKey(text, dice)).toEqual({ from, to, colour: null });
});

test.each([
  ['5B', 5, 'black'],
  ['10 r', 10, 'red'],
  ['A', 1, null],
  ['7.', 7, null],
])('%s is an entry of a conflict list', (text, entry, colour) => {
  expect(parseRowKey(text, null)).toEqual({ from: entry, to: entry, colour });
});

test.each([
  ['', 'd6'],
  ['4-1', 'd6'],
  ['1.5', 'd6'],
  ['5B', 'd10'],
  ['11', null],
  ['0', null],
  ['1-4', null],
])('"%s" is no key on %s', (text, dice) => {
  expect(parseRowKey(text, dice)).toBeNull();
});
