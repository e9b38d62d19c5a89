import { expect, test } from 'vitest';
import { isKeyHeading } from './keys';

test('a page’s column of rolls is headed as a sheet’s is, but not by what may be a weapon’s figures', () => {
  const headings = ['d6', '2W6', 'Roll', 'Die', 'Roll (d8)', 'Wurf'];
  expect([...headings, '1d6+2', 'Range', 'Total', 'No.', 'D', 'Card'].filter(isKeyHeading)).toEqual(headings);
});
