import { checkMatches, MAX_LINES } from '../../../drafts/limits';
import { cleanText } from '../../../drafts/lines';
import { plainText } from '../../markdown/page';
import { labelFor, labelsIn, type Mark } from '../labels';

/** A line of Markdown or plain text that has words in it. */
export interface Line {
  /** Its place in the text, from 1. A line that holds several things is split, and the parts share a number. */
  number: number;
  /** As it was typed, but for quotation marks in the margin, links and HTML. */
  typed: string;
  /** As it reads. */
  plain: string;
  /** From 1 to 6 for a heading, and otherwise 0. */
  heading: number;
  bullet: boolean;
  /** A blank line or a rule comes before it. */
  opens: boolean;
  /** Lines in the same quotation, code fence or box share a number. It is 0 outside any. */
  box: number;
  marks: Mark[];
}

const LONGEST_STAT_LINE = 3000;
const BULLET = /^(?:[•◦▪▫‣●■▶►▷➤·\uF0B7]\s*|[-*+]\s+)/u;
/** Rules, the line under a table's headings, and the marks that page layouts use. */
const NO_WORDS = /^(?:[-=_*~—–|:+\s]*|%%|\\(?:page|column)(?:break)?(?:num)?|\{:.*\}|\^[\w-]+)$/;
const BOX_EDGE = /^(?:(?<opens>\{\{[\w,-]*)|\}\}|(?<fence>```|~~~)[\w -]*)$/;
const TAG = /<\/?(?:div|p|span|br|hr|img|ul|li|h\d|table|thead|tbody|tr|td|th|center|a)\b[^<>]*>/gi;

/** Takes off the marks of Markdown. A bold label gains a colon, which makes it a label wherever it stands. */
export function asRead(markdown: string): string {
  const labelled = markdown.replace(/(\*\*|__)([^*_\n]{2,30}?) ?\1(?![.:*_])/g, (bold, _, words: string) =>
    !/[.:]$/.test(words) && labelFor(words) ? `${words}: ` : bold,
  );
  return plainText(labelled.replace(/\[\[(?:[^[\]|]*\\?\|)?([^[\]|]*)\]\]/g, '$1'), (words) => words)
    .replace(/\*{2,}(?=\p{L})|(?<=[\p{L}.:)] ?)\*+|(?<!\S)[*_](?=\p{L})|::/gu, (mark) =>
      mark === '::' ? ':' : '',
    )
    .replace(/\s+/g, ' ')
    .trim();
}

/** Links to other files would lead nowhere, so only their words are kept. */
export const withoutLinksToFiles = (markdown: string) =>
  markdown
    .replace(/(?<!!)\[([^[\]]*)\]\((?!https?:)(?:[^()]|\([^()]*\))*\)/g, '$1')
    .replace(/\[\[[^[\]|]*[#/][^[\]|]*\\?\|([^[\]]*)\]\]/g, '$1')
    .replace(/`dice: *([^`|]*)[^`]*`/g, '$1');

const NUMBER_FIRST =
  /(?<=^|[,;:.] |\. )(\d{1,4}) ?(hp|hit protection|armou?r|str|dex|wil|cha|hd|ac)(?=[,;.]|$| \(| \d+ ?[a-z]{2,5}\b)/gi;
/** `12 HP, 2 Armor` becomes `HP 12, Armor 2`. Hit points that open the line may be dice. */
const labelsFirst = (plain: string) =>
  plain.replace(/^(\d*d\d+(?:[-+]\d+)?) ?(hp)(?=[,;] )/i, '$2 $1').replace(NUMBER_FIRST, '$2 $1');

const OPENING = String.raw`(?:AC|HD|HP|Init|STR):? ?[-+]?[\d½]|\d+ ?HP\b`;
const IN_BRACKETS = new RegExp(String.raw` ?\((?=${OPENING})((?:[^()]|\([^()]*\))*)(?:\)[.,;]?|$)`, 'gi');
const NEXT_CREATURE = new RegExp(String.raw`(?<=[.;!?] )(?=[^.;:!?]{2,40}: (?:${OPENING}))`, 'g');

const figuresIn = (text: string) =>
  labelsIn(text).filter(({ valueAt }) => /[\d½]/.test(text.slice(valueAt, valueAt + 2))).length;

/** Gives each stat line in a paragraph, as in `three orcs (AC 6, HD 1, hp 4) wait`, a line of its own. */
function statLinesApart(plain: string): string[] {
  const unbracketed = plain.replace(IN_BRACKETS, (whole, inside: string) =>
    figuresIn(labelsFirst(inside)) > (whole.includes(')') ? 2 : 1) ? `: ${inside}\n` : whole,
  );
  return unbracketed
    .split('\n')
    .flatMap((part) => part.split(NEXT_CREATURE))
    .map((part) => part.trim())
    .filter(Boolean);
}

const cellsOf = (typed: string) =>
  typed
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\||\t/)
    .map((cell) => asRead(cell).replace(/:$/, ''));

/** A table's row is read across. Under headings that are labels, it becomes `STR: 10, DEX: 12`. */
function readRow(typed: string, headings: string[] | undefined): string {
  const cells = cellsOf(typed);
  if (headings?.length === cells.length)
    return cells
      .flatMap((cell, at) => (cell ? (headings[at] ? `${headings[at]}: ${cell}` : cell) : []))
      .join(', ');
  const [first = '', ...rest] = cells.filter(Boolean);
  return [labelFor(first) && rest.length === 1 ? `${first}:` : first, ...rest].join(' ');
}

const isRow = (typed: string) => /\t|\|.*\||^\|/.test(typed.replace(/\[\[[^\]]*\]\]/g, ''));
function headingsIn(typed: string): string[] | undefined {
  const cells = cellsOf(typed);
  const filled = cells.filter(Boolean);
  return filled.length > 1 && filled.every(labelFor) ? cells : undefined;
}

export function linesOf(text: string): Line[] {
  const clean = cleanText(text.replaceAll('\f', ' '));
  checkMatches(clean, /\n/g, MAX_LINES, 'lines');
  const lines: Line[] = [];
  let [opens, boxes, depth, quoted, fenced] = [true, 0, 0, false, false];
  const nest = (deeper: boolean) => {
    depth = Math.max(0, depth + (deeper ? 1 : -1));
    if (deeper && depth === 1) boxes++;
  };
  let headings: { cells: string[]; line: Line } | undefined;
  for (const [index, whole] of clean.split('\n').entries()) {
    const [margin = ''] = /^(?:\s*>)*\s*(?:\[![\w|-]+\][-+]? *)?/.exec(whole) ?? [];
    if (quoted !== margin.includes('>')) nest((quoted = !quoted));
    const typed = withoutLinksToFiles(
      whole
        .slice(margin.length)
        .replace(TAG, ' ')
        .replace(/<\/?(?:b|strong)>/gi, '**')
        .replace(/<\/?(?:i|em)>/gi, '*'),
    ).trim();
    const edge = BOX_EDGE.exec(typed);
    if (edge) nest(edge.groups?.fence ? (fenced = !fenced) : edge.groups?.opens !== undefined);
    const above = lines.at(-1);
    if (/^(?:={3,}|-{3,})$/.test(typed) && above && !opens && above.opens && above.marks.length === 0)
      above.heading ||= typed.startsWith('=') ? 1 : 2;
    if (edge ?? NO_WORDS.test(typed)) {
      opens ||= !typed.includes('|');
      continue;
    }
    const [hashes = ''] = /^#{1,6}(?=\s)/.exec(typed) ?? [];
    const words = typed.slice(hashes.length).trim().replace(BULLET, '');
    const row = words.length < LONGEST_STAT_LINE && isRow(words);
    const under =
      row && !headingsIn(words) && headings?.cells.length === cellsOf(words).length ? headings : undefined;
    const plain = row ? readRow(words, under?.cells) : asRead(words);
    // The headings are now in the row below them.
    if (under) Object.assign(under.line, { plain: '', marks: [] });
    const parts = plain.length > LONGEST_STAT_LINE || row ? [plain] : statLinesApart(plain);
    for (const [nth, part] of parts.entries()) {
      const read = part.length > LONGEST_STAT_LINE ? part : labelsFirst(part);
      const marks = read.length > LONGEST_STAT_LINE || hashes ? [] : labelsIn(read);
      lines.push({
        number: index + 1,
        typed: parts.length > 1 ? part : typed,
        plain: marks.length > 1 || marks[0]?.at === 0 ? read : part,
        heading: hashes.length,
        bullet: nth === 0 && BULLET.test(typed),
        opens: opens || nth > 0,
        box: depth > 0 ? boxes : 0,
        marks: marks.length > 1 || marks[0]?.at === 0 || read === part ? marks : [],
      });
    }
    const [cells, line] = [row ? headingsIn(words) : undefined, lines.at(-1)];
    headings = cells && line && { cells, line };
    opens = false;
  }
  return lines;
}
