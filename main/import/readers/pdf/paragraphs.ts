import { isAllBold, type Run, textOf } from '../document/blocks';
import { groupsOf } from '../document/groups';
import { LARGE } from '../document/headings';
import { follows, LIST_SIGN } from '../document/keys';
import { runOn } from './broken-words';
import { boundsOf, type Line, near, overlapAcross, type Rect, widthOf } from './geometry';

/** Some lines that read as one paragraph. */
export interface Passage {
  runs: Run[];
  first: Line;
  last: Line;
  /** Whether its last line fills the column, so that it may go on in the next. */
  full: boolean;
}

/** The type of most of a document's text. */
export interface Body {
  size: number;
  face?: string;
  /** The distance from one line to the next, in sizes of their type. */
  leading: number;
}

/** A line of a stat block, such as `Speed: 30 ft`. */
const LABELLED = /^[\p{Lu}(][^\s:]*(?: \p{Lu}[^\s:]*){0,2}: /u;

export const endsSentence = ({ text }: Line) => /[.!?:…。]["”’')\]]*$/.test(text);
export const startsSmall = ({ text }: Line) => /^\p{Ll}/u.test(text);
const startsBold = ({ runs }: Line) => runs[0]?.bold === true;
/** Where a line would start if no picture stood to its left. */
const startOf = ({ left, lostToPicture }: Line) => left - (lostToPicture?.left ?? 0);
const firstWordOf = ({ text }: Line) => text.split(' ')[0] ?? '';

/** Lines that stand side by side but are no table, as one line. */
function joined(band: Line[]): Line[] {
  const rows = groupsOf(
    band.toSorted((a, b) => a.baseline - b.baseline),
    (line, last) =>
      near(line.baseline, last.baseline, Math.max(line.size, last.size) / 2) &&
      !line.verbatim &&
      !last.verbatim,
  );
  return rows.map((row) =>
    row
      .sort((a, b) => a.left - b.left)
      .reduce((line, next) => {
        const space = { text: next.left - line.right > 0.1 * next.size ? ' ' : '' };
        const runs = [...line.runs, space, ...next.runs];
        const longer = next.text.length > line.text.length ? next : line;
        return { ...longer, ...boundsOf([line, next]), runs, text: textOf(runs) };
      }),
  );
}

/** Whether the first word of the next line would have fitted, so that the writer must have ended the line. */
function endsShort(line: Line, next: Line, room: Rect): boolean {
  const needed = (widthOf(next) * (firstWordOf(next).length + 1)) / next.text.length + 0.7 * line.size;
  const isCentred = near(line.left - room.left, room.right - line.right, line.size);
  return room.right - line.right + (isCentred ? line.left - room.left : 0) > needed;
}

/** Whether space, size or indents set a line apart from the passage above it, whatever they say. */
function standsApart(next: Line, { first, last }: Passage, body: Body): boolean {
  const { size } = last;
  if (next.box !== last.box || next.verbatim || last.verbatim || !near(next.size, size, 0.06 * size))
    return true;
  const drop = (next.baseline - last.baseline) / size / body.leading;
  if (drop < 0 || drop > 1.22 || overlapAcross(next, last) < -4 * size) return true;
  if (drop > 1.08 && startsBold(next) && startsBold(first) && !isAllBold(next.runs)) return true;
  const hangs = startOf(last) > startOf(first) + size / 2 && near(startOf(next), startOf(first), 0.5);
  return hangs && (startsBold(next) || !startsSmall(next));
}

/** Whether a line opens an item of a list. A sentence may have wrapped just before a number or a dash. */
function opensItem(next: Line, { first, last }: Passage, short: boolean): boolean {
  if (follows(firstWordOf(next), firstWordOf(first))) return true;
  const isSure = !/^[\d–]/.test(next.text) || /^1[.)]/.test(next.text);
  return LIST_SIGN.test(next.text) && (isSure || short || endsSentence(last) || LIST_SIGN.test(first.text));
}

/** Whether a line runs on from a passage, starts a new line in it, or starts a new paragraph. */
function stepTo(next: Line, passage: Passage, room: Rect, body: Body): 'wrap' | 'line' | 'paragraph' {
  const { first, last } = passage;
  const [short, ended, inList] = [
    endsShort(last, next, room),
    endsSentence(last),
    LIST_SIGN.test(first.text),
  ];
  if (standsApart(next, passage, body) || opensItem(next, passage, short)) return 'paragraph';
  const [lastBold, nextBold] = [isAllBold(last.runs), isAllBold(next.runs)];
  const afterTitle = lastBold ? !nextBold : last.face !== next.face && last.face !== '' && next.face !== '';
  const endsBold = last.runs.at(-1)?.bold === true;
  const opensBold = startsBold(next) && !endsBold;
  const endsEarly = short && (ended || opensBold || afterTitle || widthOf(last) < widthOf(room) / 2);
  if (startsSmall(next) && !endsEarly) return 'wrap';
  // The width of a word is only estimated, so a sentence that nearly fills its line goes on, even with a name.
  const isNearlyFull = room.right - last.right < widthOf(room) / 5;
  const hangs = inList && startOf(next) > startOf(first) + last.size / 4;
  if (hangs && isNearlyFull && !ended && !opensBold && !LABELLED.test(next.text)) return 'wrap';
  // A large heading is often broken by hand.
  if (last.size > LARGE * body.size && !ended && !afterTitle && last.face === next.face) return 'wrap';
  if (short) return ended || afterTitle || inList || lastBold || nextBold ? 'paragraph' : 'line';

  if (LABELLED.test(next.text) && !(endsBold && startsBold(next))) return inList ? 'paragraph' : 'line';
  if (first === last && lastBold && !startsBold(next)) return 'paragraph';

  // The second line of an item may hang, and that of an indented paragraph comes back out.
  const indent = (startOf(next) - startOf(last)) / last.size;
  const isIndented = first === last ? !inList && indent > 0.6 : Math.abs(indent) > 0.6;
  if (ended && (opensBold || isIndented)) return 'paragraph';
  return opensBold && startsBold(first) && !last.text.includes('. ') ? 'line' : 'wrap';
}

/** The room that a line has: its box less the padding, or else its column less any picture. */
function roomOf({ box, size, lostToPicture }: Line, column: Line[]): Rect {
  const bounds = boundsOf(column.filter((line) => line.box === box));
  if (box) return { ...bounds, right: Math.max(bounds.right, box.right - (bounds.left - box.left) - size) };
  if (lostToPicture)
    return {
      ...bounds,
      left: bounds.left + (lostToPicture.left ?? 0),
      right: bounds.right - (lostToPicture.right ?? 0),
    };
  // The longest of some short lines does not fill a column.
  return widthOf(bounds) < 10 * size ? { ...bounds, right: bounds.left + 30 * size } : bounds;
}

/** The paragraphs of some bands of text in a column. */
export function passagesOf(bands: Line[][], column: Line[], body: Body): Passage[] {
  const passages: Passage[] = [];
  let roomOfLast: Rect | undefined;
  for (const line of bands.flatMap(joined)) {
    const [open, room] = [passages.at(-1), roomOf(line, column)];
    const step = open && roomOfLast ? stepTo(line, open, roomOfLast, body) : 'paragraph';
    const full = room.right - line.right < 4 * line.size;
    roomOfLast = room;
    if (!open || step === 'paragraph') passages.push({ runs: line.runs, first: line, last: line, full });
    else {
      const runs =
        step === 'wrap' ? runOn(open.runs, line.runs) : [...open.runs, { text: '\n' }, ...line.runs];
      Object.assign(open, { runs, last: line, full });
    }
  }
  return passages;
}
