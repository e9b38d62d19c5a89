import { LARGE } from '../document/headings';
import { contains, type Line, near, overlapAcross, overlapDown, type Rect } from './geometry';

/** A longer line of text is no label. */
export const LONGEST_LABEL = 25;

const isOn = (line: Line, maps: Rect[]) => maps.some((map) => contains(map, line));
const isShort = ({ text }: Line) => text.length <= 3;

/** A key that is set halfway down a tall row is drawn just before the top line of the cell to its right. */
const isCellOfKey = (key: Line, other: Line) =>
  other.order > key.order &&
  other.left > key.right &&
  other.top < key.top &&
  near(other.size, key.size, 0.1) &&
  overlapDown(key, other) > -10 * key.size;

const isClose = (line: Line, other: Line) => overlapDown(line, other) > -3 * line.size;

/** Whether two lines are exactly in one row or one column, as the labels of a map seldom are. */
function isInLine(line: Line, other: Line): boolean {
  const isUnder =
    near(other.left, line.left, 0.2) ||
    near(other.right, line.right, 0.2) ||
    near(other.left + other.right, line.left + line.right, 0.4);
  return near(other.baseline, line.baseline, 0.2) || (isClose(line, other) && isUnder);
}

/** Whether a short line belongs with one that is drawn next to it, as a cell does with its row or its column. */
function goesWith(line: Line, other: Line): boolean {
  if (isShort(other)) return isInLine(line, other);
  return (
    overlapDown(line, other) > 0 ||
    isCellOfKey(line, other) ||
    (isClose(line, other) && overlapAcross(line, other) > -line.size)
  );
}

/**
 * The labels of a page's maps, which are no part of its columns. They are short words on a picture, lone words in
 * a drawing, and lone numbers anywhere. `lines` are in the order of drawing.
 */
export function labelsOf(lines: Line[], pictures: Rect[], drawings: Rect[], bodySize: number): Line[] {
  function isLabel(line: Line, at: number): boolean {
    if (line.text.length > LONGEST_LABEL) return false;
    if (isOn(line, pictures)) return true;
    const neighbours = [lines[at - 1], lines[at + 1]].filter((other) => other !== undefined);
    if (isShort(line)) return !neighbours.some((other) => goesWith(line, other));
    // What passes for a drawing may be the ornament round a heading or a table.
    return (
      isOn(line, drawings) &&
      line.size <= LARGE * bodySize &&
      !neighbours.some((other) => isInLine(line, other))
    );
  }
  const labels = lines.filter(isLabel);
  // A few words on a picture are the title on a cover.
  if (labels.length < 4) return [];
  // Two labels may be in line by chance, but they are drawn among the others.
  const places = new Set(labels.map((line) => lines.indexOf(line)));
  const isAmong = (at: number) => [-2, -1, 1, 2].some((by) => places.has(at + by));
  return lines.filter(
    (line, at) =>
      places.has(at) ||
      (isShort(line) && isAmong(at) && [at - 1, at + 1].every((next) => isShort(lines[next] ?? line))),
  );
}
