import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  around,
  asSecret,
  findStrayMark,
  publicText,
  spansOf,
  toggleSecret,
  withoutMarks,
  withPairedMarks,
} from './secrets';

describe('what the players read', () => {
  test.each([
    ['Come. %%She lies.%% End.', 'Come. End.'],
    ['Moss %%the traitor%%', 'Moss'],
    ['%%Really a spy%% Moss', 'Moss'],
    ['Ask Moss %%the traitor%%, then go.', 'Ask Moss, then go.'],
    ['Moss %%the traitor%%’s [sharp %%cursed%%] “axe %%+1%%”', 'Moss’s [sharp] “axe”'],
    ['a%%x%%b', 'ab'],
    ['a %%x%% %%y%% b', 'a b'],
    ['a %%x%%%%y%% b', 'a b'],
    ['A 50%%%really 5%%% chance', 'A 50% chance'],
    ['One\n\n%%\nsecret\n%%\n\nTwo', 'One\n\nTwo'],
    ['One\n%%x%%\nTwo', 'One\nTwo'],
    ['One\n\n%%x%%\n    code', 'One\n\n    code'],
    ['- a\n- %%b%%\n- c', '- a\n- c'],
    ['- %%a%%\n- b', '- b'],
    ['- a\n- %%b%% %%c%%', '- a'],
    ['- a\n- %%b%% c', '- a\n- c'],
    ['Text\n\n## %%Plot%%\n\nMore', 'Text\n\nMore'],
    ['Come. <!-- She lies. --> End.', 'Come. End.'],
    ['Come.\n<!--\n\nShe lies.\n\n-->\nEnd.', 'Come.\nEnd.'],
    ['Go --> there', 'Go --> there'],
    ['Come.\n\n> [!secret]- Truth\n> She lies.\n>\n> Twice.\n\nEnd.', 'Come.\n\nEnd.'],
    ['Come.\r\n\r\n> [!GM]\r\n> She lies.\r\n> Twice.\r\n\r\nEnd.', 'Come.\r\n\r\nEnd.'],
    ['>[!gm|wide]+ Truth\nShe lies.\n## Next', '## Next'],
    ['> Told.\n> > [!secret]\n> > She lies.\n>\n> Also told.', '> Told.\n>\n> Also told.'],
    ['- a\n- > [!secret] She lies.\n- b', '- a\n- b'],
    ['> [!warning] Loose floor\n> Mind it.', '> [!warning] Loose floor\n> Mind it.'],
    ['---\n# a comment\nkiller: Moss\n---\nCome.', 'Come.'],
    ['\uFEFF---\r\n\r\nkiller: Moss\r\n...\r\nCome.', 'Come.'],
    ['%%x%%\n---\nkiller: Moss\n---\nCome.', 'Come.'],
    ['---\nWanted\n---\nAlive', '---\nWanted\n---\nAlive'],
    ['---\u00A0\nkiller: Moss\n---\u00A0\nCome.', 'Come.'],
    ['---\rkiller: Moss\r---\rCome.', 'Come.'],
    ['---\n---\n# Inn\nCome.\n\n---\nEnd.', '# Inn\nCome.\n\n---\nEnd.'],
    ['---\n---\nkiller: Moss\n---\nCome.', 'Come.'],
    ['---\nkiller: Moss\n--- x\nwhy: debt\n---', ''],
    ['`%%code%%` and\n```\n<!-- more -->\n```', '`` and\n```\n```'],
    ['a %%b <!-- c%% d --> e', 'a e'],
  ])('%j is %j', (text, seen) => expect(publicText(text)).toBe(seen));
});

describe('doubt hides', () => {
  test.each([
    ['Come.%% At dusk. %%She lies.%% End.', 'Come.', '%%', 5],
    ['Come. %%One%% and %%two, %%three%% end', 'Come.', '%%', 18],
    ['Come. %%One%% and %%two', 'Come.', '%%', 18],
    ['Come. <!-- She lies.\n\nEnd.', 'Come.', '<!--', 6],
    ['---\nkiller: Moss\nCome.', '', '---', 0],
    ['---\n\n# Cast\nwahrer Mörder: Moss\nCome.', '', '---', 0],
  ])('%j', (text, seen, mark, at) => {
    expect(publicText(text)).toBe(seen);
    expect(findStrayMark(text)).toMatchObject({ mark, at });
  });

  test('the GM is given the lines of the stray mark and of the first', () => {
    expect(findStrayMark('a\n%%b%%\nc\nd%% e')).toMatchObject({ line: 4, fromLine: 2 });
    expect(findStrayMark('a %%b%%')).toBeUndefined();
  });
});

describe('the GM-only key', () => {
  /** `«` and `»` stand for the ends of the selection. */
  function press(shown) {
    const [from, to, text] = [shown.indexOf('«'), shown.indexOf('»') - 1, shown.replace(/[«»]/g, '')];
    const change = toggleSecret(text, { from, to });
    return text.slice(0, change.from) + change.insert + text.slice(change.to);
  }
  test.each([
    ['a «b» c', 'a %%b%% c'],
    ['a «» c', 'a %%%% c'],
    ['«a %%b%% c» d', '%%a b c%% d'],
    ['«a %%b» c%% d', '%%a b c%% d'],
    ['%%a «b%% c %%d» e%% f', '%%a b c d e%% f'],
    ['«a <!--b--> c»', '%%a b c%%'],
    ['a %%«b»%% c', 'a b c'],
    ['a «%%b%%» c', 'a b c'],
    ['a %%b «c» d%% e', 'a %%b c d%% e'],
    ['%%a%%« b »%%c%%', '%%a b c%%'],
  ])('%j becomes %j', (before, after) => expect(press(before)).toBe(after));
});

const piece = fc.constantFrom(...'%%|%|<!--|-->|> [!gm]|> |---|k: v|\n|\n\n| |- |word'.split('|'));
const messy = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));
const holds = (property) => fc.assert(property, { seed: 14, numRuns: 3000 });

test('the spans cover the text, and what is public holds no further secret', async () => {
  await holds(
    fc.property(messy, (text) => {
      const spans = spansOf(text);
      expect(spans.map(({ from, to }) => text.slice(from, to)).join('')).toBe(text);
      expect(spansOf(publicText(text)).filter(({ secret }) => secret)).toEqual([]);
    }),
  );
});

test('nothing of a text that is made secret is public, whatever marks it held', async () => {
  await holds(
    fc.property(messy, (text) => publicText(`a ${asSecret(text)} z`).replace(/\s+/g, ' ') === 'a z'),
  );
});

test('deleting any one mark gives no secret word away', async () => {
  const text = fc.array(fc.constantFrom('open ', '%%HIDDEN%% ', '\n%%\nHIDDEN\n%%\n'), { minLength: 1 });
  await holds(
    fc.property(text, fc.nat(), (pieces, pick) => {
      // The words that follow the very first mark have nothing left before them to say that they are secret.
      const whole = `%%first%% ${pieces.join('')}`;
      const marks = [...whole.matchAll(/%%/g)];
      const { index } = marks[pick % marks.length];
      return !publicText(whole.slice(0, index) + whole.slice(index + 2)).includes('HIDDEN');
    }),
  );
});

test('two texts with a stray mark each can be joined once their marks are paired', () => {
  const names = ['Moss %%the traitor', 'Wren %%the spy'].map(withPairedMarks);
  expect(publicText(names.join(' against '))).toBe('Moss against Wren');
  expect(withoutMarks(names.join(', '))).toBe('Moss the traitor, Wren the spy');
});

test.each([
  ['sharp', 'Axe [sharp] [old]'],
  ['sharp %%and cursed', 'Axe [sharp] [old]'],
  ['%%cursed%%', 'Axe [old]'],
])('the words round %s show no gap', (tag, seen) => {
  expect(publicText(`Axe ${around('[', tag, ']')} [old]`)).toBe(seen);
});
