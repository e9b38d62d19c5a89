import type { Run } from '../document/blocks';
import { groupsOf } from '../document/groups';

/** In points, from the top left corner of the page. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Letters that stand together in one style. Its rectangle is a little less tall than its type. */
export interface Word extends Rect, Run {
  baseline: number;
  size: number;
  /** Its family of type and its colour. */
  face: string;
  monospaced: boolean;
  /** Whether the file has a space before it. Many files leave only a gap. */
  spaced: boolean;
}

/** Words that run on along one line: a line of a column, or of a table's cell. */
export interface Line extends Rect {
  runs: Run[];
  text: string;
  baseline: number;
  size: number;
  /** Empty if it has more than one. */
  face: string;
  /** Its place in the order in which the page is drawn. */
  order: number;
  /** The smallest box or shading round it. */
  box?: Rect;
  /** How much of its column a picture beside it takes, on each side. */
  lostToPicture?: { left?: number; right?: number };
  /** It stands for several lines whose spacing is kept. */
  verbatim?: boolean;
}

export const widthOf = ({ left, right }: Rect) => right - left;
export const heightOf = ({ top, bottom }: Rect) => bottom - top;
export const areaOf = (rect: Rect) => widthOf(rect) * heightOf(rect);
export const middleOf = ({ top, bottom }: Rect) => (top + bottom) / 2;

/** How far two rectangles overlap from side to side. Less than nothing is the gap between them. */
export const overlapAcross = (a: Rect, b: Rect) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapDown = (a: Rect, b: Rect) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export const near = (a: number, b: number, slack: number) => Math.abs(a - b) <= slack;

export const contains = (outer: Rect, inner: Rect, slack = 2) =>
  inner.left >= outer.left - slack &&
  inner.right <= outer.right + slack &&
  inner.top >= outer.top - slack &&
  inner.bottom <= outer.bottom + slack;

export function boundsOf(rects: Rect[]): Rect {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of rects) {
    bounds.left = Math.min(bounds.left, left);
    bounds.top = Math.min(bounds.top, top);
    bounds.right = Math.max(bounds.right, right);
    bounds.bottom = Math.max(bounds.bottom, bottom);
  }
  return bounds;
}

function overlapping<Item extends Rect>(
  items: Item[],
  start: 'top' | 'left',
  end: 'bottom' | 'right',
): Item[][] {
  let reach = -Infinity;
  return groupsOf(
    items.toSorted((a, b) => a[start] - b[start]),
    (item, last) => item[start] < (reach = Math.max(reach, last[end])),
  );
}

/** From the top down, the groups that stand side by side, each from left to right. */
export const bandsOf = <Item extends Rect>(items: Item[]) =>
  overlapping(items, 'top', 'bottom').map((band) => band.sort((a, b) => a.left - b.left));

/** From left to right, the groups that have a clear gap between them. */
export const stacksOf = <Item extends Rect>(items: Item[]) => overlapping(items, 'left', 'right');

export const asDrawn = (lines: Line[]) => lines.toSorted((a, b) => a.order - b.order);

/** A PDF's matrix: `[a, b, c, d, e, f]`. */
export type Matrix = readonly [number, number, number, number, number, number];

export const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

export function pointAt([a, b, c, d, e, f]: Matrix, x: number, y: number): Rect {
  const [left, top] = [a * x + c * y + e, b * x + d * y + f];
  return { left, top, right: left, bottom: top };
}
