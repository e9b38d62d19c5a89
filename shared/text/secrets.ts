import { type StrayMark, frontMatterOf, markedRanges, mayHoldSecrets, type Range } from './secret-marks';

/**
 * Any text that a GM types can hold secrets: `%%between marks%%`, in `<!-- a comment -->`, in a `> [!secret]`
 * or `> [!gm]` callout, or as front matter. Nothing else in the program looks for those marks.
 */

/** A stretch of a text. `from` and `to` take in the marks, and `words` leaves them out. */
export interface Span extends Range {
  secret: boolean;
  words: string;
}

function wordsBetween(text: string, { from, to }: Range, marks: Range[]): string {
  let [words, done] = ['', from];
  for (const mark of marks.toSorted((a, b) => a.from - b.from)) {
    words += text.slice(done, mark.from);
    done = Math.max(done, mark.to);
  }
  return words + text.slice(done, to);
}

/** The whole text, as public and secret stretches in turn. */
export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  const publicUpTo = (to: number) => {
    const from = spans.at(-1)?.to ?? 0;
    if (to > from) spans.push({ from, to, secret: false, words: text.slice(from, to) });
  };
  for (const { from, to, marks } of markedRanges(text)) {
    publicUpTo(from);
    spans.push({ from, to, secret: true, words: wordsBetween(text, { from, to }, marks) });
  }
  publicUpTo(text.length);
  return spans;
}

export const hasSecrets = (text: string) => markedRanges(text).length > 0;

/** The first mark that lacks its partner, with the lines, counted from 1, where it stands and where the hiding begins. */
export function findStrayMark(text: string): (StrayMark & { line: number; fromLine: number }) | undefined {
  const strayMark = markedRanges(text).find((range) => range.strayMark)?.strayMark;
  const lineOf = (at: number) => text.slice(0, at).split('\n').length;
  return strayMark && { ...strayMark, line: lineOf(strayMark.at), fromLine: lineOf(strayMark.from) };
}

/** The sign of a list item, heading or quotation, with nothing after it. */
const BARE_SIGN = /^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+(?:\[[ x]\][ \t]+)?|#+[ \t]+|>[ \t]*)$/;
const lineBreaks = (space: string) => space.split('\n').length - 1;

/** The white space that stands between two public stretches once the secret between them is gone. */
function gapBetween(before: string, after: string, next: string): string {
  if (lineBreaks(after) >= Math.max(1, lineBreaks(before))) return after;
  if (lineBreaks(after) > 0) return before.replace(/[ \t]*$/, /[ \t]*$/.exec(after)?.[0] ?? '');
  if (lineBreaks(before) > 0) return before;
  return /^(?:[.,;:!?)\]”]|[’']s\b)/.test(next) ? '' : before || after;
}

/** Leaves no double space, blank line or empty bullet to show where a secret was. */
function cutOnce(spans: Span[]): string {
  const kept: string[] = [];
  /** The white space, and perhaps a bullet, that ends what has been kept. */
  let tail = '';
  for (const [index, { secret, words }] of spans.entries()) {
    if (secret) continue;
    const [body, cutBefore, cutAfter] = [words.trimStart(), index > 0, index < spans.length - 1];
    const space = words.slice(0, words.length - body.length);
    if (lineBreaks(space) > 0) tail = tail.replace(/[^\n]*\S[^\n]*$/, '');
    let text = words;
    if (cutBefore && /\S/.test(tail)) text = tail + body;
    else if (cutBefore) text = (kept.length > 0 ? gapBetween(tail, space, body) : '') + body;
    const lastLine = text.lastIndexOf('\n') + 1;
    const bare = (lastLine > 0 || kept.length === 0) && BARE_SIGN.test(text.slice(lastLine));
    const end = cutAfter ? (bare ? text.slice(0, lastLine) : text).trimEnd().length : text.length;
    if (end > 0) kept.push(text.slice(0, end));
    tail = text.slice(end);
  }
  return kept.join('');
}

/** What the players may read of a text. */
export function publicText(text: string): string {
  if (!mayHoldSecrets(text)) return text;
  const spans = spansOf(text);
  // What is left may have come together as a mark, or may now begin with front matter.
  return spans.some(({ secret }) => secret) ? publicText(cutOnce(spans)) : text;
}

export const isAllSecret = (text: string) => text !== '' && publicText(text) === '';

/** All the words, public and secret, with no marks. */
export function withoutMarks(text: string): string {
  const words = spansOf(text)
    .map((span) => span.words)
    .join('');
  return words === text ? text : withoutMarks(words);
}

/** Makes the whole of a text one secret, whatever marks it has. */
export function asSecret(text: string): string {
  const words = withoutMarks(text);
  // A percent sign next to a mark would be read as a part of it.
  return words.trim() ? `%%${words.replace(/^%/, ' %')}%%` : words;
}

/** The same public and secret words, with every mark paired, so that the text can be joined to others. */
export const withPairedMarks = (text: string) =>
  spansOf(text)
    .map(({ secret, words }) => (secret ? asSecret(words) : words))
    .join('');

/** A text with words round it. If it is wholly secret then so are they, as they would show where it stood. */
export const around = (before: string, text: string, after = '') =>
  isAllSecret(text) ? asSecret(before + withoutMarks(text) + after) : before + withPairedMarks(text) + after;

/** What a link or a file calls something. A mark in it would pair up with the marks of the text around. */
export const bareName = (name: string) => publicText(name) || withoutMarks(name);

export const withoutFrontMatter = (text: string) => text.slice(frontMatterOf(text)?.length ?? 0);

/** The spans of a note's body, for the GM's copy, which sets front matter apart or leaves it out. */
export function spansAfterFrontMatter(text: string): Span[] {
  const { length = 0 } = frontMatterOf(text) ?? {};
  const [first, ...rest] = spansOf(text);
  if (!first || length === 0) return first ? [first, ...rest] : [];
  // A secret that begins in the front matter, or right after it, is joined to it.
  const words = withoutMarks(text.slice(length, first.to));
  return words ? [{ ...first, from: length, words }, ...rest] : rest;
}

/**
 * What the GM-only key does to a selection. One that lies within a secret makes that secret public.
 * Any other becomes one secret together with every secret that it touches.
 */
export function toggleSecret(text: string, chosen: Range): Range & { insert: string; select: Range } {
  const secrets = spansOf(text).filter(({ secret }) => secret);
  const reach = chosen.from < chosen.to ? 1 : 0;
  const touched = secrets.filter(({ from, to }) => from < chosen.to + reach && chosen.from - reach < to);
  const [only] = touched;
  const from = Math.min(chosen.from, only?.from ?? Infinity);
  const to = Math.max(chosen.to, touched.at(-1)?.to ?? 0);
  if (only && only.from === from && only.to === to) {
    // A part of a secret is secret already, and a slip of the key must not give the rest away.
    const whole = !findStrayMark(text) && text.slice(chosen.from, chosen.to).includes(only.words.trim());
    if (!whole) return { ...chosen, insert: text.slice(chosen.from, chosen.to), select: chosen };
    return { from, to, insert: only.words, select: { from, to: from + only.words.length } };
  }
  const words = withoutMarks(text.slice(from, to));
  const insert = words.trim() ? asSecret(words) : `%%${words}%%`;
  return { from, to, insert, select: { from: from + 2, to: from + insert.length - 2 } };
}
