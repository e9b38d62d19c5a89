import { sum } from '#shared/arithmetic';
import type { Shape } from './drawing';
import {
  areaOf,
  boundsOf,
  contains,
  heightOf,
  type Line,
  near,
  overlapAcross,
  overlapDown,
  type Rect,
  widthOf,
} from './geometry';
import { LONGEST_LABEL } from './labels';

/** In points. Shapes that are closer than this belong together. */
const CLOSE = 12;
/** In points. A drawing with a shorter side is an ornament. */
const SMALLEST = 90;
/** A box takes no more steps than this to draw, even with round corners. */
const STEPS_OF_A_BOX = 10;
/** A plan of three rooms has edges in this many places, both across and down. */
const FEWEST_EDGES = 7;
/** Text covers no more than this share of a drawing. */
const MOST_TEXT = 0.06;
const MOST_SHAPES = 1500;

export interface LineDrawing extends Rect {
  /** The same where the same drawing comes again on another page. */
  key: string;
}

interface Cluster extends Rect {
  shapes: Shape[];
}

function clustersOf(shapes: Shape[]): Cluster[] {
  let clusters: Cluster[] = [];
  for (const shape of shapes) {
    const { close = [], far = [] } = Object.groupBy(clusters, (one) =>
      Math.min(overlapAcross(one, shape), overlapDown(one, shape)) > -CLOSE ? 'close' : 'far',
    );
    const joined = [shape].concat(...close.map((one) => one.shapes));
    clusters = [...far, { ...boundsOf([shape, ...close]), shapes: joined }];
  }
  return clusters;
}

/** The cells of a table stand in rows, and the labels of a map seldom do. */
function standInRows(lines: Line[]): boolean {
  const inRows = lines.filter(
    (line) => lines.filter((one) => near(one.baseline, line.baseline, 1)).length > 2,
  );
  return inRows.length > 0.7 * lines.length;
}

function isDrawing(cluster: Cluster, lines: Line[]): boolean {
  if (Math.min(widthOf(cluster), heightOf(cluster)) < SMALLEST) return false;
  const inside = lines.filter((line) => contains(cluster, line));
  if (sum(inside.map(areaOf)) > MOST_TEXT * areaOf(cluster) || standInRows(inside)) return false;
  const { shapes } = cluster;
  const places = (edges: number[]) => new Set(edges.map((edge) => Math.round(edge / 4))).size;
  const across = places(shapes.flatMap(({ left, right }) => [left, right]));
  const down = places(shapes.flatMap(({ top, bottom }) => [top, bottom]));
  const isWinding = (shape: Shape) => shape.steps > STEPS_OF_A_BOX && areaOf(shape) > areaOf(cluster) / 4;
  return Math.min(across, down) >= FEWEST_EDGES || shapes.some(isWinding);
}

/** Finds what a page draws in lines, such as a map, as against its rules, boxes and tables. */
export function lineDrawingsOf(drawn: Shape[], lines: Line[], sheet: Rect): LineDrawing[] {
  const prose = lines.filter(({ text }) => text.length > LONGEST_LABEL);
  const shapes = drawn
    .filter((shape) => contains(sheet, shape, -1))
    .sort((a, b) => widthOf(b) + heightOf(b) - widthOf(a) - heightOf(a))
    .slice(0, MOST_SHAPES)
    .filter((shape) => !prose.some((line) => contains(shape, line)));
  return clustersOf(shapes)
    .filter((cluster) => isDrawing(cluster, lines))
    .map(({ shapes, ...place }) => ({
      ...place,
      key: [place.left, place.top, sum(shapes.map(areaOf))].map(Math.round).join(),
    }));
}
