import { expect, test } from 'vitest';
import { sizeToFit } from './fit';

const WORDS = 'Gulls wheel over the mud, and something under it is listening. ';
const list = (entries, text, description = '') => ({
  name: 'The Flats',
  description,
  rows: Array.from({ length: entries }, () => ({ text, cast: null })),
});

test('a short list is set large, with room round its rows', () => {
  expect(sizeToFit(list(10, WORDS))).toEqual({ size: 11, air: 9 });
});

test('longer entries, wider letters and a description each make the type smaller', () => {
  const { size } = sizeToFit(list(20, WORDS.repeat(2)));
  expect(sizeToFit(list(20, WORDS.repeat(3))).size).toBeLessThan(size);
  expect(sizeToFit(list(20, '狼'.repeat(WORDS.length * 2))).size).toBeLessThan(size);
  expect(sizeToFit(list(20, WORDS.repeat(2), WORDS.repeat(20))).size).toBeLessThan(size);
});

test('a list that no type would fit on a page is not made small for nothing', () => {
  expect(sizeToFit(list(20, WORDS.repeat(20))).size).toBe(9);
});
