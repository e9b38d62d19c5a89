import { boundsOf, type Line, overlapAcross, overlapDown, type Rect } from './geometry';

/** In sizes of type: the room that is usually left between text and a picture. */
const CLEARANCE = 1.5;

/** Text may follow a picture's outline, and so reach into its rectangle. */
const reachesInto = (line: Line, picture: Rect) => overlapAcross(line, picture) > 0;

function sideOf(line: Line, picture: Rect): 'toLeft' | 'toRight' | 'elsewhere' {
  const level = overlapDown(line, picture);
  if (level <= (reachesInto(line, picture) ? 0 : -CLEARANCE * line.size)) return 'elsewhere';
  if (line.left < picture.left - line.size && line.right < picture.right) return 'toLeft';
  return line.left > picture.left && line.right > picture.right + line.size ? 'toRight' : 'elsewhere';
}

/**
 * Notes on each line of a column how much of its room a picture takes. Text that is set round a picture has short
 * lines which end no paragraph, and lines that start further in but are not indented.
 */
export function withRoomForPictures(column: Line[], pictures: Rect[]): Line[] {
  const bounds = boundsOf(column);
  const taken = new Map<Line, Line['lostToPicture']>();
  const take = (line: Line, side: Line['lostToPicture']) => taken.set(line, { ...taken.get(line), ...side });
  for (const picture of pictures.filter((one) => overlapAcross(one, bounds) > 0)) {
    const { toLeft = [], toRight = [] } = Object.groupBy(column, (line) => sideOf(line, picture));
    const edge = boundsOf(toRight.filter((line) => !reachesInto(line, picture))).left;
    for (const line of toRight) take(line, { left: Math.min(edge, line.left) - bounds.left });
    for (const line of toLeft) take(line, { right: bounds.right - picture.left + CLEARANCE * line.size });
  }
  return column.map((line) => (taken.has(line) ? { ...line, lostToPicture: taken.get(line) } : line));
}
