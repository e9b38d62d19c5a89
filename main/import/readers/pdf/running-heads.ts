import { isKeyHeading } from '../document/keys';
import { bandsOf, boundsOf, type Line, near, overlapDown, type Rect } from './geometry';

export interface PageOfLines {
  number: number;
  height: number;
  lines: Line[];
}

/** The share of a page's height, at its top and at its foot, where a running head may be. */
const MARGIN = 0.13;
const BARE_NUMBER = /^[-–—~[( ]*(?:\d{1,4}|[ivx]{1,6})[-–—~\]) ]*$/;
const PAGE_LABEL = /^(?:(?:page|p\.|seite|página) ?\d{1,4}(?: ?(?:\/|of) ?\d{1,4})?|\d{1,4} of \d{1,4})$/i;

/** Lines side by side in the margin of a page. */
interface Row extends Rect {
  page: number;
  lines: Line[];
  size: number;
}

/** Whether a band stands clear of the one that is next nearer to the middle of the page. */
function standsClear(band: Line[], next: Line[] = []): boolean {
  const gap = -overlapDown(boundsOf(band), boundsOf(next)) / Math.min(...band.map(({ size }) => size));
  const [first, ...others] = band;
  const isAligned = others.some((line) => next.some(({ left }) => near(left, line.left, 1)));
  const isTableRow = others.length > 0 && (isKeyHeading(first?.text ?? '') || (isAligned && gap < 2));
  return gap > 0.9 && !isTableRow;
}

/** Up to two rows at each end of a page that lie in its margin, and stand clear of the rest. */
function outerRowsOf({ number, height, lines }: PageOfLines): Row[] {
  const bands = bandsOf(lines);
  const isInMargin = ({ top, bottom }: Rect) => bottom < MARGIN * height || top > (1 - MARGIN) * height;
  return [bands, bands.toReversed()].flatMap((fromEdge) => {
    const last = fromEdge
      .slice(0, 2)
      .findLastIndex((band, at) => isInMargin(boundsOf(band)) && standsClear(band, fromEdge[at + 1]));
    return fromEdge.slice(0, last + 1).map((band) => ({
      ...boundsOf(band),
      page: number,
      lines: band,
      size: Math.max(...band.map(({ size }) => size)),
    }));
  });
}

/** What a row has in common with its like on other pages: its words, or a number that keeps step with the page. */
function likenessesOf({ page, lines, top }: Row, isLarge: boolean): string[] {
  const text = lines.map((line) => line.text).join(' ');
  const place = Math.round(top / 4);
  // A large "Room 4" that opens page 4 is a heading.
  const numbers = isLarge && !BARE_NUMBER.test(text) ? [] : (text.match(/\d+/g) ?? []);
  const words = text.replace(/[\d\s]+/g, '');
  return [`${place} ${text}`, ...numbers.map((number) => `${place} ${words} ${Number(number) - page}`)];
}

/** The lines that are page numbers, or are repeated in the margins from page to page. */
export function runningHeadsOf(pages: PageOfLines[], bodySize: number): Set<Line> {
  const outer = pages.flatMap(outerRowsOf);
  const outerLines = new Set(outer.flatMap(({ lines }) => lines));
  const bodies = pages.map(({ lines }) => boundsOf(lines.filter((line) => !outerLines.has(line))));
  // A row at a height where many pages have their text is text too.
  const rows = outer.filter(
    (row) => bodies.filter((body) => overlapDown(body, row) > 0).length <= pages.length / 4,
  );

  const isLarge = ({ size }: Row) => size > 1.2 * bodySize;
  const enough = (row: Row) => (isLarge(row) ? Math.max(2, pages.length / 2) : pages.length > 8 ? 3 : 2);
  const alike = Map.groupBy(
    rows.flatMap((row) => likenessesOf(row, isLarge(row)).map((likeness) => ({ row, likeness }))),
    ({ likeness }) => likeness,
  );
  const repeated = new Set(
    [...alike.values()].flatMap((same) => {
      const { size: pageCount } = new Set(same.map(({ row }) => row.page));
      return same.flatMap(({ row }) => (pageCount >= enough(row) ? row : []));
    }),
  );
  const isPageNumber = ({ lines, size }: Row) =>
    size < 1.5 * bodySize &&
    lines.some(({ text }) => PAGE_LABEL.test(text) || (lines.length === 1 && BARE_NUMBER.test(text)));
  // A head that changes with each chapter is known by standing where the others do.
  const isLevelWithOthers = (row: Row) =>
    [...repeated].filter(({ top, size }) => near(top, row.top, 1) && near(size, row.size, 0.2)).length >=
    Math.max(2, pages.length / 2);
  return new Set(
    rows
      .filter((row) => repeated.has(row) || isPageNumber(row) || isLevelWithOthers(row))
      .flatMap(({ lines }) => lines),
  );
}
