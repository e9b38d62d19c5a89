import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, makePatch, reversed } from './patch';

const word = fc.constantFrom('moss ', 'flint}', '🐺 ', '🐻', '"', 'a long stretch of words '.repeat(30));
const text = fc.array(word, { maxLength: 20 }).map((words) => words.join(''));

test('a stored patch leads from either text to the other', async () => {
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const patch = JSON.parse(Buffer.from(JSON.stringify(makePatch(before, after))).toString());
      expect([applyPatch(before, patch), applyPatch(after, reversed(patch))]).toEqual([after, before]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('two changes far apart leave out what lies between them', () => {
  const middle = Array.from({ length: 5000 }, (_, index) => `row ${index}`).join(' ');
  expect(JSON.stringify(makePatch(`d6 ${middle} end`, `d8 ${middle} and more`)).length).toBeLessThan(120);
});

test('a patch is not applied to another text', () => {
  expect(() => applyPatch('a dog', makePatch('a cat', 'a rat'))).toThrow(/no longer fits/);
});
