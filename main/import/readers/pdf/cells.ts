import { isAllBold, type Run } from '../document/blocks';
import { groupsOf } from '../document/groups';
import { isKeyHeading, isKey } from '../document/keys';
import { runOn } from './broken-words';
import { asDrawn, boundsOf, type Line, near, overlapAcross, type Rect, stacksOf, widthOf } from './geometry';
import { startsSmall } from './paragraphs';

/** Lines that stand side by side, from left to right. */
export type Band = Line[];

export const hasCells = (band: Band) => stacksOf(band).length > 1;
export const startsWithKey = ([first]: Band) => isKey(first?.text ?? '');
export const isHeader = ([first]: Band) => isKeyHeading(first?.text ?? '');

/** The columns of a table. Captions and headings may be set apart from theirs, so the rows under them decide. */
export function columnsIn(bands: Band[]): Rect[] {
  const body = stacksOf(bands.slice(Math.max(1, bands.findIndex(startsWithKey))).flat());
  const widest = Math.max(...bands.map((band) => stacksOf(band).length));
  return (body.length >= widest ? body : stacksOf(bands.flat())).map(boundsOf);
}

/** The first column that a line reaches into, or else the nearest. */
function columnOf(line: Line, columns: Rect[]): number {
  const overlaps = columns.map((column) => overlapAcross(column, line));
  const first = overlaps.findIndex((overlap) => overlap > 0);
  return first < 0 ? overlaps.indexOf(Math.max(...overlaps)) : first;
}

type CellLine = Line & { column: number };

/** Whether a line belongs to the row so far. `levels` are the page's horizontal rules. */
function isInRow(line: CellLine, last: CellLine, row: CellLine[], levels: Rect[]): boolean {
  const { bottom } = boundsOf(row);
  const gap = (line.top - bottom) / line.size;
  if (gap < 0 && line.column > 0) return true;
  const isRuledOff = levels.some(
    (rule) =>
      rule.top > bottom &&
      rule.bottom < line.top &&
      overlapAcross(rule, line) > 0 &&
      widthOf(rule) > widthOf(line) + 2,
  );
  if (isRuledOff || (isHeader(row) && isAllBold(last.runs) && !isAllBold(line.runs))) return false;
  if (line.column > 0) return line.column >= last.column || gap < 0.8;
  if (isKey(line.text) || isKeyHeading(line.text) || gap > 0.7) return false;
  // In a table that is laid out with tabs, the first cell goes on after the others have begun.
  const opensWithCapital = row.some(
    ({ column, text, runs }) => column === 0 && /^\p{Lu}/u.test(text) && !isAllBold(runs),
  );
  return last.column === 0 || (startsSmall(line) && opensWithCapital);
}

/** Whether the drawing comes back to an earlier column about once for each row. */
function isDrawnByRows(bands: Band[]): boolean {
  const columns = columnsIn(bands);
  const drawn = asDrawn(bands.flat()).map((line) => columnOf(line, columns));
  return (
    drawn.filter((column, at) => column < (drawn[at - 1] ?? 0)).length >=
    (bands.filter(hasCells).length - 1) / 4
  );
}

/** Whether some bands are one table, and not texts or tables that only happen to stand side by side. */
export function isTable(bands: Band[]): boolean {
  const columns = columnsIn(bands);
  const isCrowded = (band: Band) =>
    stacksOf(band).length > new Set(band.map((line) => columnOf(line, columns))).size;
  const keyed = bands.filter(startsWithKey).length;
  if (keyed > bands.filter(hasCells).length / 2) return true;
  return bands.filter(isCrowded).length <= bands.length / 4 && (keyed > 0 || isDrawnByRows(bands));
}

/** The cells of a table, row by row. */
export function cellsOf(bands: Band[], levels: Rect[]): Run[][][] {
  const columns = columnsIn(bands);
  const drawn = asDrawn(bands.flat()).map((line) => ({ ...line, column: columnOf(line, columns) }));
  // Where a table is drawn row by row, that order holds even for a key that is set halfway down its row.
  const lines = isDrawnByRows(bands)
    ? drawn
    : drawn.toSorted((a, b) =>
        near(a.baseline, b.baseline, a.size / 3) ? a.left - b.left : a.baseline - b.baseline,
      );
  return groupsOf(lines, (line, last, row) => isInRow(line, last, row, levels)).map((row) =>
    columns.map((_, at) =>
      row.filter(({ column }) => column === at).reduce<Run[]>((runs, line) => runOn(runs, line.runs), []),
    ),
  );
}
