import { expect, test } from 'vitest';
import { commonest } from './arithmetic';

test('the heaviest value wins, and a tie goes to the lowest in either order', () => {
  const itself = (value) => value;
  expect(commonest([2, 2, 5], itself, itself)).toBe(5);
  expect([commonest([3, 2], itself), commonest([2, 3], itself)]).toEqual([2, 2]);
});
