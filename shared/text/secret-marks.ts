/**
 * Finds what the marks in a text make secret. Each kind of mark is looked for by itself, in the whole text,
 * so no mark can switch another off. `secrets.ts` builds on this, and is what the rest of the program uses.
 */

export interface Range {
  from: number;
  to: number;
}

/** A mark that lacks its partner. */
export interface StrayMark {
  mark: '%%' | '<!--' | '---';
  /** Where the mark most likely stands. */
  at: number;
  /** All from here to the end is secret because of it. */
  from: number;
}

export interface Marked extends Range {
  /** The marks themselves, which the GM is not shown. */
  marks: Range[];
  strayMark?: StrayMark;
}

const END_OF_LINE = String.raw`[^\S\r\n]*(?:\r\n?|\n)`;
/** The start of a property's line, such as `tags: ` or `real name: `. */
const KEY = String.raw`[\p{L}\d_-]+(?: [\p{L}\d_-]+)?:\s`;
/** A second rule straight after the first closes an empty block, unless a property follows it. */
const FRONT_MATTER = new RegExp(
  String.raw`^\s*---${END_OF_LINE}(?<yaml>(?:---${END_OF_LINE}(?=${KEY}))?[^]*?)(?<=[\r\n])(?:---|\.\.\.)(?:${END_OF_LINE}|[^\S\r\n]*$)`,
  'u',
);
const OPEN_FRONT_MATTER = new RegExp(String.raw`^\s*---${END_OF_LINE}(?:\s|#.*[\r\n])*${KEY}`, 'u');
/** Words between two rules, with no key and no comment, are a part of the page. */
const LIKE_YAML = /:|^[^\S\r\n]*#/m;

/**
 * The block of properties at the top of a note, and the lines of YAML inside it. It is secret, so whatever reads a
 * page asks here where it ends.
 */
export function frontMatterOf(text: string): { length: number; yaml: string } | undefined {
  const found = FRONT_MATTER.exec(text);
  const yaml = found?.groups?.yaml?.replace(/\r?\n$|\r$/, '') ?? '';
  return found && (LIKE_YAML.test(yaml) || !yaml.trim()) ? { length: found[0].length, yaml } : undefined;
}

/** Whether a text opens with properties that no line closes. All of it is then secret. */
export const hasOpenFrontMatter = (text: string) => OPEN_FRONT_MATTER.test(text) && !frontMatterOf(text);

function frontMatter(text: string): Marked[] {
  const whole = frontMatterOf(text);
  if (whole) return [{ from: 0, to: whole.length, marks: [] }];
  if (!hasOpenFrontMatter(text)) return [];
  const strayMark: StrayMark = { mark: '---', at: text.indexOf('---'), from: 0 };
  return [{ from: 0, to: text.length, marks: [], strayMark }];
}

/** Where each `%%` begins. Of three signs in a row the first is a percent sign, as in `50%%%or so%%`. */
function percentMarks(text: string): number[] {
  return [...text.matchAll(/%{2,}/g)].flatMap(({ 0: { length }, index }) =>
    Array.from({ length: length >> 1 }, (_, pair) => index + (length % 2) + 2 * pair),
  );
}

/** A mark that touches the word after it and not the one before seems to open a secret, and the reverse to close one. */
function likeliestStray(text: string, places: number[]): number {
  const touches = (at: number) => /\S/.test(text[at] ?? ' ');
  const leaning = (at: number) => Number(touches(at + 2)) - Number(touches(at - 1));
  const stray = places.find((at, index) => {
    const next = places[index + 1];
    return index % 2 === 0 && (next === undefined || leaning(at) < 0 || leaning(next) > 0);
  });
  return stray ?? 0;
}

function passages(text: string): Marked[] {
  const places = percentMarks(text);
  const marks = places.map((from) => ({ from, to: from + 2 }));
  const [from = 0] = places;
  // With an odd number there is no telling which stretches were meant, so all of them are hidden.
  if (places.length % 2 === 1)
    return [
      { from, to: text.length, marks, strayMark: { mark: '%%', at: likeliestStray(text, places), from } },
    ];
  return marks.flatMap((open, index) => {
    const close = marks[index + 1];
    return index % 2 === 0 && close ? { from: open.from, to: close.to, marks: [open, close] } : [];
  });
}

function comments(text: string): Marked[] {
  return [...text.matchAll(/<!--[^]*?(?:(-->)|$)/g)].map(({ 0: whole, 1: closed, index: from }) => {
    const [to, open] = [from + whole.length, { from, to: from + 4 }];
    if (closed) return { from, to, marks: [open, { from: to - 3, to }] };
    return { from, to, marks: [open], strayMark: { mark: '<!--', at: from, from } };
  });
}

const SECRET_CALLOUT = /^(?<lead>[ \t>*+\d.)-]*>[ \t]*)\[!(?:secrets?|gm|dm)\b[^\]\n]*\][+-]?[ \t]*/i;
const QUOTE_SIGNS = /^(?:[ \t]*>)*[ \t]?/;
/** Markdown carries a quotation on through a line with no `>`, unless the line is blank or starts a block. */
const ENDS_QUOTATION = /^\s*(?:$|#{1,6}\s|[-*+]\s|---)/;
const depthOf = (signs: string) => signs.split('>').length - 1;

function callouts(text: string): Marked[] {
  const found: Marked[] = [];
  let open: { callout: Marked; depth: number } | undefined;
  for (const { 0: line, index } of text.includes('[!') ? text.matchAll(/^.*$/gm) : []) {
    // The empty match between a CR and its LF is no line.
    if (text[index - 1] === '\r' && text[index] === '\n') continue;
    const signs = QUOTE_SIGNS.exec(line)?.[0] ?? '';
    if (open && (depthOf(signs) >= open.depth || !ENDS_QUOTATION.test(line.slice(signs.length)))) {
      open.callout.to = index + line.length;
      open.callout.marks.push({ from: index, to: index + signs.length });
      continue;
    }
    const head = SECRET_CALLOUT.exec(line);
    open = undefined;
    if (!head) continue;
    const marks = [{ from: index, to: index + head[0].length }];
    open = { callout: { from: index, to: index + line.length, marks }, depth: depthOf(head[0]) };
    found.push(open.callout);
  }
  return found;
}

/** A quick look, since most text has no mark at all. */
export const mayHoldSecrets = (text: string) => /%%|<!--|\[!|^\s*---/.test(text);

/** In order. Those that overlap or touch are joined. */
export function markedRanges(text: string): Marked[] {
  if (!mayHoldSecrets(text)) return [];
  const all = [frontMatter, passages, comments, callouts].flatMap((find) => find(text));
  const joined: Marked[] = [];
  for (const range of all.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (!last || range.from > last.to) joined.push(range);
    else {
      last.to = Math.max(last.to, range.to);
      for (const mark of range.marks) last.marks.push(mark);
      last.strayMark ??= range.strayMark;
    }
  }
  return joined;
}
