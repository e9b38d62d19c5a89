import { commonest, sum } from '#shared/arithmetic';
import { isAllBold } from '../document/blocks';
import { groupsOf } from '../document/groups';
import { LIST_SIGN } from '../document/keys';
import { boundsOf, heightOf, type Line, near, overlapAcross, overlapDown, widthOf } from './geometry';
import { startsSmall } from './paragraphs';
import type { Piece } from './pieces';

/** Notes and headings in a page's margin. They belong beside the text, and are no column to read before or after it. */

const letters = ({ text }: Line) => text.length;
const sizeOf = (lines: Line[]) => commonest(lines, ({ size }) => size, letters) ?? 0;
const isItalic = (lines: Line[]) => lines.every(({ runs }) => runs.some(({ italic }) => italic));

/** The lines of a margin, parted at each gap of a line or more. */
const notesIn = (lines: Line[]) =>
  groupsOf(
    lines.toSorted((a, b) => a.top - b.top),
    (line, last) => line.top - last.bottom < 1.4 * line.size,
  );

/** A margin is narrow, at the edge of the text, and either has its own type or has gaps between or above its notes. */
function isMargin(column: Line[], others: Line[][]): boolean {
  const bounds = boundsOf(column);
  const level = others.filter((other) => overlapDown(boundsOf(other), bounds) > 0);
  const [beside, text] = [level.flat(), boundsOf(level.flat())];
  // What stands above or below it may show that it is only a short stretch of a wide column.
  const inLine = others
    .flat()
    .filter((line) => overlapAcross(line, bounds) > 0 && overlapAcross(line, text) <= 0);
  const width = widthOf(boundsOf([bounds, ...inLine]));
  const isNarrow =
    widthOf(bounds) < 0.5 * widthOf(text) && level.every((other) => widthOf(boundsOf(other)) > 1.4 * width);
  const isProse = beside.filter((line) => letters(line) > 30).length > beside.length / 3;
  if (!isNarrow || !isProse || overlapAcross(bounds, text) > 0) return false;
  const filled = sum(notesIn(column).map((note) => heightOf(boundsOf(note))));
  // The end of a sentence that starts low down is the rest of a column, under a picture.
  const top = column.slice(0, 1).some(startsSmall) ? bounds.top : Math.min(bounds.top, text.top);
  return (
    !near(sizeOf(column), sizeOf(beside), 0.5) || isItalic(column) || filled < 0.75 * (bounds.bottom - top)
  );
}

/** The lines of each note in the margins. Each has its margin for a box, which shows where its lines wrap. */
export function marginNotesOf(columns: Line[][]): Line[][] {
  const untaken = new Set(columns.flat());
  return columns.flatMap((column) => {
    if (
      !isMargin(
        column,
        columns.filter((other) => other !== column),
      )
    )
      return [];
    const box = boundsOf(column);
    // A note may run on below the stretch of the page that was found to have two columns.
    const inLine = [...untaken].filter(
      (line) =>
        near(line.left + line.right, box.left + box.right, widthOf(box)) &&
        widthOf(line) < 1.5 * widthOf(box),
    );
    const notes = notesIn(inLine).filter((note) => note.some((line) => column.includes(line)));
    for (const line of notes.flat()) untaken.delete(line);
    return notes.map((note) => note.map((line) => ({ ...line, box })));
  });
}

/** Puts a note after the paragraph beside it, and after any table or list of that paragraph's. A heading goes before it. */
export function placeNote(columns: Piece[][], lines: Line[], note: Piece): void {
  const bounds = boundsOf(lines);
  const places = columns.flatMap((column) =>
    column.flatMap((piece, at) => {
      if (piece.kind !== 'passage' || piece.first.top > bounds.top + piece.first.size / 2) return [];
      const { first, last } = piece;
      // How far the paragraph is to the side counts only between those that are level with the note.
      const distance = Math.max(0, bounds.top - last.bottom) - overlapAcross(first, bounds) / 100;
      return { column, at, size: first.size, distance };
    }),
  );
  const [place] = places.sort((a, b) => a.distance - b.distance);
  if (!place) return void columns.unshift([note]);
  const { column, at } = place;
  const isHeading = lines.every(({ runs, size }) => isAllBold(runs) || size > place.size + 1);
  const next = column.findIndex(
    (piece, nth) => nth > at && piece.kind === 'passage' && !LIST_SIGN.test(piece.first.text),
  );
  column.splice(isHeading ? at : next < 0 ? column.length : next, 0, note);
}
