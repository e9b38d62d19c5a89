import { commonest } from '#shared/arithmetic';
import { type Run, textOf } from '../document/blocks';
import { groupsOf } from '../document/groups';
import { isKeyHeading, isKey, LIST_SIGN } from '../document/keys';
import {
  asDrawn,
  boundsOf,
  contains,
  type Line,
  near,
  overlapDown,
  type Rect,
  widthOf,
  type Word,
} from './geometry';
import { openersOfCells } from './tight-cells';
import { SPACE } from './words';

const gapBetween = (before: Word, after: Word) => after.left - before.right;

/** Text that is drawn twice, for a shadow or an outline, is read once. */
function withoutEchoes(words: Word[]): Word[] {
  const seen = new Map<string, Word[]>();
  return words.filter((word) => {
    const same = seen.get(word.text) ?? [];
    const slack = Math.min(0.15 * word.size, widthOf(word) / 2);
    if (
      same.some(({ left, baseline }) => near(left, word.left, slack) && near(baseline, word.baseline, slack))
    )
      return false;
    same.push(word);
    seen.set(word.text, same);
    return true;
  });
}

/** A large first letter, set beside the lines of its paragraph, joins the word that it begins. */
function withDropCapsJoined(words: Word[]): Word[] {
  const joined = new Set<Word>();
  for (const cap of words.filter(({ text }) => /^["“‘]?\p{Lu}$/u.test(text))) {
    const beside = words.filter(
      (word) =>
        cap.size > 1.9 * word.size && overlapDown(cap, word) > 0 && near(word.left, cap.right, word.size),
    );
    const [first] = beside.sort((a, b) => a.baseline - b.baseline);
    if (!first || beside.length < 2) continue;
    first.text = cap.text + first.text;
    joined.add(cap);
    for (const word of beside) word.left = cap.left;
  }
  return words.filter((word) => !joined.has(word));
}

function continuesLine(word: Word, last: Word): boolean {
  const size = Math.max(word.size, last.size);
  return near(word.baseline, last.baseline, 0.45 * size) && gapBetween(last, word) > -0.6 * size;
}

/** Justified prose has wide gaps too, but they are all alike. */
function isJustified(words: Word[]): boolean {
  const gaps = words.flatMap((word, at) => {
    const gap = gapBetween(words[at - 1] ?? word, word);
    return gap > SPACE * word.size ? gap / word.size : [];
  });
  const [least, most] = [Math.min(...gaps), Math.max(...gaps)];
  return (
    gaps.length > (isKey(words[0]?.text ?? '') ? 3 : 1) &&
    most < 3 &&
    most < 1.15 * least &&
    words.some(({ text }) => /^\p{Ll}{2}/u.test(text))
  );
}

/** Parts the words on one baseline at each gap that is too wide for a space, has a rule down it, or ends a cell. */
function partedAtGaps(words: Word[], uprights: Rect[], openers: Set<Word>): Word[][] {
  const justified = isJustified(words);
  const rules = uprights.filter((rule) => words[0] && overlapDown(rule, words[0]) > 0);
  return groupsOf(words, (word, last, group) => {
    const gap = gapBetween(last, word) / Math.max(word.size, last.size);
    if (gap > SPACE && rules.some(({ left, right }) => left >= last.right - 1 && right <= word.left + 1))
      return false;
    if (group.length === 1 && LIST_SIGN.test(`${last.text} `)) return gap < 3.5;
    if (word.monospaced && last.monospaced) return gap < 1.5;
    if (openers.has(word)) return false;
    if (justified) return true;
    if (group.length === 1 && (isKey(last.text) || isKeyHeading(last.text))) return gap < 0.45;
    if (
      !/\p{L}{2}|[,.]$/u.test(last.text) &&
      !/\p{L}{2}/u.test(word.text) &&
      /\d/.test(last.text + word.text)
    )
      return gap < 0.45;
    return gap < (word.spaced || /[.:;!?,]$/.test(last.text) ? 0.85 : 0.6);
  });
}

/** How wide a gap must be to be a space. In a title whose letters are spaced out, most gaps are not. */
function spaceIn(words: Word[]): number {
  const isSpacedOut =
    words.length > 4 &&
    words.filter(({ text, spaced }) => /^\p{L}$/u.test(text) && !spaced).length > 0.6 * words.length;
  if (!isSpacedOut) return SPACE;
  const gaps = words
    .slice(1)
    .map((word, at) => gapBetween(words[at] ?? word, word) / word.size)
    .sort((a, b) => a - b);
  return Math.max(SPACE, 1.7 * (gaps[gaps.length >> 1] ?? 0));
}

function lineOf(words: Word[], order: number): Line {
  const runs: Run[] = [];
  const space = spaceIn(words);
  for (const [at, word] of words.entries()) {
    const { text, bold, italic, hidden } = word;
    const [last, gap] = [runs.at(-1), gapBetween(words[at - 1] ?? word, word) / word.size];
    if (last && (word.spaced ? gap > 0.05 || bold !== last.bold || italic !== last.italic : gap > space))
      last.text += ' ';
    if (last && last.bold === bold && last.italic === italic && last.hidden === hidden) last.text += text;
    else runs.push({ text, bold, italic, hidden });
  }
  // The dots that lead to a page number in a table of contents.
  for (const run of runs) run.text = run.text.replace(/ ?(?:\. ?){5,}/g, ' … ');
  const text = textOf(runs);
  const length = (word: Word) => word.text.length;
  // Small capitals are often made of two sizes of capital.
  const size = /\p{Ll}/u.test(text)
    ? (commonest(words, (word) => word.size, length) ?? 0)
    : Math.max(...words.map((word) => word.size));
  const baseline = commonest(words, (word) => word.baseline, length) ?? 0;
  const [face = '', another] = new Set(
    words.filter((word) => /\p{L}/u.test(word.text)).map((word) => word.face),
  );
  const [top, bottom] = [baseline - 0.7 * size, baseline + 0.15 * size];
  return { ...boundsOf(words), top, bottom, runs, text, baseline, size, face: another ? '' : face, order };
}

const DRAWN_IN_CHARACTERS = /[\u2500-\u259F]|[-+|#_]{3}/;

/** A map or a diagram that is drawn in characters of one width, with each in its place. */
function verbatimOf(words: Word[], order: number): Line {
  const bounds = boundsOf(words);
  const pitch = Math.max(1, commonest(words, (word) => widthOf(word) / word.text.length) ?? 0);
  const rows = groupsOf(
    words.toSorted((a, b) => a.baseline - b.baseline),
    (word, last) => near(word.baseline, last.baseline, 1),
  );
  const text = rows
    .map((row) =>
      row
        .sort((a, b) => a.left - b.left)
        .reduce((line, word) => line.padEnd(Math.round((word.left - bounds.left) / pitch)) + word.text, ''),
    )
    .join('\n');
  return { ...lineOf(words, order), ...bounds, text, runs: [{ text }], verbatim: true };
}

/** The areas of a page that are drawn in characters. */
function diagramsIn(words: Word[]): Rect[] {
  const typed = words.filter(({ monospaced, hidden }) => monospaced && !hidden);
  return groupsOf(typed, (word, last) => near(word.baseline, last.baseline, 4 * word.size))
    .filter(
      (group) =>
        group.filter(({ text }) => DRAWN_IN_CHARACTERS.test(text)).length >= Math.max(4, group.length / 10),
    )
    .map(boundsOf);
}

/** A page's lines, in the order in which they are drawn. `uprights` are its vertical rules. */
export function linesOf(drawn: Word[], uprights: Rect[]): Line[] {
  const words = withDropCapsJoined(withoutEchoes(drawn));
  const diagrams = diagramsIn(words);
  const diagramOf = (word: Word) => diagrams.find((area) => !word.hidden && contains(area, word));
  const parts = [...Map.groupBy(words, diagramOf)].flatMap(([diagram, own]) => {
    if (diagram) return [{ own, verbatim: true }];
    const rows = groupsOf(own, continuesLine);
    const openers = openersOfCells(rows);
    return rows
      .flatMap((row) => partedAtGaps(row, uprights, openers))
      .map((own) => ({ own, verbatim: false }));
  });
  const places = new Map<Word | undefined, number>(words.map((word, at) => [word, at]));
  return asDrawn(
    parts.map(({ own, verbatim }) => (verbatim ? verbatimOf : lineOf)(own, places.get(own[0]) ?? 0)),
  );
}
