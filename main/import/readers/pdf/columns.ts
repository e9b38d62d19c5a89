import { sum } from '#shared/arithmetic';
import { groupsOf } from '../document/groups';
import { isKeyHeading, isKey } from '../document/keys';
import { drawnInRows } from './drawn-in-rows';
import { asDrawn, bandsOf, boundsOf, type Line, near, overlapDown, type Rect } from './geometry';

/**
 * Finds the columns of a page. A gap down the page may part two columns, or two cells in each row of a table.
 * The order of drawing tells which: a column is drawn to its end before the next begins, and a table row by row.
 */

const NARROWEST_GUTTER = 5;
/** Only this many of the places where lines start are tried as the edge of a column. */
const EDGES_TRIED = 16;

const areKeys = (lines: Line[]) =>
  lines.filter(({ text }) => isKey(text) || isKeyHeading(text)).length > 0.7 * lines.length;

interface Split {
  parts: Line[][];
  /** How far down the page its two columns stand side by side. */
  height: number;
}

/** Each stretch of the page that has two columns with the second starting at `edge`. */
function splitsAt(lines: Line[], tables: Rect[], edge: number): Split[] {
  const crosses = ({ left, right }: Rect) => left < edge && right > edge - NARROWEST_GUTTER;
  const across = lines.filter(crosses);
  const walls = bandsOf([...across, ...tables.filter(crosses)]).map(boundsOf);
  const free = lines.filter((line) => walls.every((wall) => overlapDown(wall, line) <= 0));
  const stretches = Map.groupBy(free, (line) => walls.filter(({ top }) => top < line.top).length);
  return [...stretches.values()].flatMap((stretch) => {
    const right = stretch.filter(({ left }) => left >= edge);
    const [second, lastDrawn] = [boundsOf(right), right.at(-1)?.order ?? 0];
    // A short line under both columns is drawn after them, or is in a box as wide as both.
    const later = stretch.filter(({ top, order }) => top > second.bottom && order > lastDrawn);
    const isUnder = (line: Line) =>
      line.box
        ? line.box.right > edge && line.box.top > second.bottom
        : later.length <= 3 && later.includes(line) && stretch[0] !== right[0];
    // The short last line of a title that is as wide as both columns stays with the rest of it.
    const isOver = (line: Line) => {
      const before = lines[lines.indexOf(line) - 1];
      return (
        line.bottom < second.top &&
        before &&
        across.includes(before) &&
        near(before.bottom, line.top, line.size)
      );
    };
    const left = stretch.filter((line) => line.left < edge && !isUnder(line) && !isOver(line));
    if (left.length === 0 || right.length === 0 || areKeys(left) || areKeys(right)) return [];
    const height = overlapDown(boundsOf(left), second);
    // Two things that are drawn in turn on one line are cells, or a heading and a remark.
    const [end, next] = [left.at(-1), right[0]];
    const isOneRow =
      Math.min(left.length, right.length) === 1 &&
      end?.box === next?.box &&
      near(end?.baseline ?? 0, next?.baseline ?? 0, 1);
    if (height <= 0 || isOneRow || (left.length < 2 && right.length < 2)) return [];
    const inside = new Set([...left, ...right]);
    const top = boundsOf([...inside]).top;
    const rest = Object.groupBy(lines, (line) =>
      inside.has(line) ? 'inside' : line.top < top ? 'above' : 'below',
    );
    return { parts: [rest.above ?? [], left, right, rest.below ?? []], height };
  });
}

/** The lines of a page, as stretches of one column each, in the order in which they are read. */
export function columnsOf(given: Line[]): Line[][] {
  if (given.length === 0) return [];
  const lines = asDrawn(given);
  const tables = drawnInRows(lines);
  const starts = groupsOf(
    lines.toSorted((a, b) => a.left - b.left),
    (line, _, [first = line]) => line.left - first.left < 2,
  );
  const length = (group: Line[]) => sum(group.map(({ text }) => text.length));
  const [best] = starts
    .slice(1)
    .sort((a, b) => length(b) - length(a))
    .slice(0, EDGES_TRIED)
    .flatMap((group) => splitsAt(lines, tables, boundsOf(group).left))
    .sort((a, b) => b.height - a.height);
  return best ? best.parts.flatMap(columnsOf) : [lines];
}
