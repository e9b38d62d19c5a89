import { near, overlapAcross, type Rect, type Word } from './geometry';
import { SPACE } from './words';

/**
 * The longest cell of a column may stand no further from the next than words do. But most files have a space
 * between two words, and only a gap between two cells. So such a bare gap parts two cells if it is in line with
 * the wider gaps that shorter cells leave.
 */

/** In sizes of type. A narrower gap may be the room that is left after italics, or round a sign. */
const NARROWEST = 0.25;
/** In sizes of type. A bare gap as wide as this is between cells, whatever is above or below it. */
const WIDE = 0.6;
/** In sizes of type. Gaps that are further apart down the page are not in one table. */
const REACH = 5;
/** A gap is compared with this many rows, as the next may have an empty cell there. */
const ROWS_COMPARED = 2;

interface Gap extends Rect {
  /** The word after it. */
  word: Word;
}

const gapsIn = (row: Word[]): Gap[] =>
  row.slice(1).map((word, at) => ({
    left: row[at]?.right ?? 0,
    right: word.left,
    top: word.top,
    bottom: word.bottom,
    word,
  }));

const isWiderThan = ({ left, right, word }: Gap, share: number) => right - left > share * word.size;

/** Whether a gap has no space in it. One before a row of dots does not count, as the dots end the same cell. */
const isBare = (gap: Gap) =>
  !gap.word.spaced && isWiderThan(gap, NARROWEST) && !gap.word.text.startsWith('..');

/** Some programs write no spaces at all, and then a bare gap tells nothing. */
function hasSpaces(gaps: Gap[]): boolean {
  const inProse = gaps.filter((gap) => isWiderThan(gap, SPACE) && /^\p{Ll}/u.test(gap.word.text));
  return inProse.filter(({ word }) => word.spaced).length > 0.8 * inProse.length;
}

const areInLine = (gap: Gap, other: Gap) =>
  overlapAcross(gap, other) > 0 && near(gap.top, other.top, REACH * gap.word.size);

const isWide = (gap: Gap) => isWiderThan(gap, WIDE);

/** The wide gaps, and those that carry them on through the rows that follow. */
function carriedThrough(rows: Gap[][]): Gap[] {
  const found: Gap[][] = [];
  for (const [at, row] of rows.entries()) {
    // A column whose cells are all of one length leaves no wide gap, so in what is plainly a row any gap will do.
    const earlier = (row.filter(isWide).length > 1 ? rows : found)
      .slice(Math.max(0, at - ROWS_COMPARED), at)
      .flat();
    found.push(row.filter((gap) => isWide(gap) || earlier.some((other) => areInLine(gap, other))));
  }
  return found.flat();
}

/** The words that open a cell, though they stand close to the cell before. `rows` are in the order of drawing. */
export function openersOfCells(rows: Word[][]): Set<Word> {
  const all = rows.map(gapsIn);
  if (!hasSpaces(all.flat())) return new Set();
  const bare = all.map((gaps) => gaps.filter(isBare)).filter((gaps) => gaps.length > 0);
  const betweenCells = [...carriedThrough(bare), ...carriedThrough(bare.toReversed())];
  return new Set(betweenCells.filter((gap) => !isWide(gap)).map(({ word }) => word));
}
