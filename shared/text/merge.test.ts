import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeText, withSecretsOf } from './merge';
import { publicText } from './secrets';

test.each([
  ['nothing else changed', 'a', 'a', 'a b', 'a b'],
  ['the field was trimmed as it was stored', 'a', 'a ', 'a b', 'a b'],
  ['each changed a line', 'One!\ntwo\nthree', 'one\ntwo\nthree', 'one\ntwo\nThree!', 'One!\ntwo\nThree!'],
  ['each changed a word of one line', 'A red fox ran', 'A fox ran', 'A fox ran off', 'A red fox ran off'],
  ['both added to the end', 'Moss lies', 'Moss', 'Moss limps', 'Moss lies limps'],
  ['both added a line', 'one\ntwo', 'one', 'one\nthree', 'one\ntwo\nthree'],
  ['both began an empty note', 'Rain', '', 'Fog', 'Rain Fog'],
  ['a word is finished beside the other’s', 'the be tolls', 'the be', 'the bell', 'the bell tolls'],
  ['one cut a line and the other added one', 'b\nc', 'a\nb\nc', 'a\nb\nc\nd', 'b\nc\nd'],
  [
    'one hid a passage that the other added to',
    '%%She lies.%%',
    'She lies.',
    'She often lies.',
    '%%She often lies.%%',
  ],
])('texts are woven where %s', (_, stored, over, typed, text) => {
  expect(mergeText(stored, over, typed)).toEqual({ text, how: 'woven' });
});

test('where both reworded a passage, both wordings are kept', () => {
  expect(mergeText('A red door', 'A blue door', 'A green door')).toEqual({
    text: 'A red green door',
    how: 'beside',
  });
});

test.each([
  [
    'the other took the marks off',
    'Moss is a spy here.',
    'Moss %%is a spy here%%.',
    'Moss %%is a ZED spy here%%.',
  ],
  ['both opened a secret', 'a %%b c d e', 'a b c d e', 'a b c %%d ZED e'],
  ['the other rewrote what was just hidden', 'The ZED! came', 'The ZED, came', 'The %%ZED,%% came'],
])('a secret stays one where %s', (_, stored, over, typed) => {
  for (const { text } of [mergeText(stored, over, typed), mergeText(typed, over, stored)]) {
    expect(text).toContain('ZED');
    expect(publicText(text)).not.toContain('ZED');
  }
});

test('no new word is lost, and none that was typed as a secret is shown', async () => {
  const piece = fc.constantFrom(
    'ash ',
    'elm ',
    'oak',
    '\n',
    '\n\n',
    '%%',
    '%',
    '<!--',
    '-->',
    '> [!gm]\n> ',
    '---\n',
  );
  const change = fc.tuple(fc.nat(12), fc.nat(3), fc.array(piece, { maxLength: 3 }), fc.nat(12));
  const changed = (pieces, [at, cut, added, place], word) =>
    pieces
      .toSpliced(at, cut, ...added)
      .toSpliced(place, 0, ` ${word} `)
      .join('');
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), change, change, (pieces, theirs, ours) => {
      const versions = { THEIRS: changed(pieces, theirs, 'THEIRS'), OURS: changed(pieces, ours, 'OURS') };
      const { text } = mergeText(versions.THEIRS, pieces.join(''), versions.OURS);
      for (const [word, version] of Object.entries(versions)) {
        expect(text).toContain(word);
        if (!publicText(version).includes(word)) expect(publicText(text)).not.toContain(word);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['Mill %%a trap%%', 'Mill', 'Mill %%a trap%%'],
  ['Mill %%a trap%%', 'Old mill', 'Old mill %%a trap%%'],
  ['Mill %%a trap%%', '', '%%a trap%%'],
  ['Tall. %%A spy.%% Limps.', 'Tall. Limps badly.', 'Tall. %%A spy.%% Limps badly.'],
  ['Mill %%a trap', 'Tower', 'Tower %%a trap'],
])('%j, retyped as %j while secrets are hidden, becomes %j', (stored, typed, text) => {
  expect(withSecretsOf(stored, typed)).toBe(text);
});
