import { cellKeys, keyHeading } from './cell-keys';
import { type GridRow, isLone, lineOf } from './rows';
import { follows } from '../../drafts/keyed-lines';
import { holdsKeys, WEIGHT } from './key-columns';
import type { Part, Source } from '../../drafts/source';
import { GENERIC_HEADING, readTables, type Table } from './tables';
import { diceTitle } from '../../drafts/titles';

/** How far down a sheet its headings may be. */
export const TITLE_ROWS = 20;

const isKey = (cell = '') => cellKeys([cell])[0] !== undefined || /^\d.{0,4}[;.]\d/.test(cell);
const startsWithKey = ({ cells: [first = ''] }: GridRow) => isKey(first.split(' ', 1)[0]);

/** Whether a row is the heading of a column of keys. In `3, 2d6` it is not, as the dice are a result. */
export function isKeyHeader({ cells }: GridRow, weakToo = true): boolean {
  if (cells.length < 2 || (/^[-+\d]/.test(cells[0] ?? '') && !/^\d+d/i.test(cells[0] ?? ''))) return false;
  const headed = cells.some((cell) => {
    const heading = cell ? keyHeading(cell) : null;
    return heading && (weakToo || !heading.weak);
  });
  return headed || /^(?:min|from|low),(?:max|to|high),/i.test(cells.join());
}

/** The index of the heading of a column of keys. Rows with keys in that column must follow it. */
export function keyHeaderAt(rows: GridRow[], weakToo = true): number {
  return rows.slice(0, TITLE_ROWS).findIndex((row, at) => {
    if (!isKeyHeader(row, weakToo)) return false;
    const below = rows.slice(at + 1, at + 4);
    return row.cells.some(
      (cell, column) =>
        (keyHeading(cell) ?? /^(?:min|from|low)$/i.test(cell)) &&
        below.some(({ cells }) => isKey(cells[column])),
    );
  });
}

export const weightHeaderAt = (rows: GridRow[]) =>
  rows
    .slice(0, 3)
    .findIndex((row) => !isLone(row) && !isKey(row.cells[0]) && row.cells.some((cell) => WEIGHT.test(cell)));

/** Whether the first column holds keys, under whatever heading. */
export function isKeyedGrid(rows: GridRow[]): boolean {
  const wide = rows.slice(0, 200).filter((row) => !isLone(row));
  return holdsKeys(wide.map(({ cells }) => cells[0] ?? ''));
}

/** Whether every row, even the first, is a text and a number. The numbers may be weights, or prices. */
const areTextsWithNumbers = (rows: GridRow[]) =>
  rows.every(
    ({ cells }) => cells.length === 2 && !isKey(cells[0]) && /^\d+(?:\.\d+)?%?$/.test(cells[1] ?? ''),
  );

/** Where the first table's rows begin, and whether the row above them is its header. */
function opening(rows: GridRow[]): { start: number; headed: boolean } {
  const header = keyHeaderAt(rows);
  const keyedAbove = rows.slice(0, Math.max(0, header)).filter((row) => !isLone(row) && isKey(row.cells[0]));
  if (header >= 0 && keyedAbove.length < 2) return { start: header + 1, headed: true };
  const weighted = weightHeaderAt(rows);
  if (weighted >= 0) return { start: weighted + 1, headed: true };
  if (isKeyedGrid(rows)) {
    const start = Math.max(
      0,
      rows.findIndex((row) => !isLone(row) && isKey(row.cells[0])),
    );
    const above = rows[start - 1];
    if (above && isLone(above) && startsWithKey(above) && above.cells[0]?.match(/^0*1\b/))
      return { start: start - 1, headed: false };
    return { start, headed: above !== undefined && !isLone(above) };
  }
  if (areTextsWithNumbers(rows)) return { start: 0, headed: false };
  const wide = rows.filter((row) => !isLone(row)).length * 2 >= rows.length;
  if (wide) return { start: rows.findIndex((row) => !isLone(row)) + 1, headed: true };
  // A single column has a heading only if it reads as one.
  const at = rows.slice(0, 3).findIndex((row) => {
    const text = lineOf(row);
    return (
      GENERIC_HEADING.test(text) ||
      /^names?$/i.test(text) ||
      (/^%?d|\)$/i.test(text) && diceTitle({ text, opens: true }))
    );
  });
  return { start: at + 1, headed: at >= 0 };
}

/**
 * If a row starts another table, gives how many rows at the end of this one are really that table's titles and
 * header. A header starts a table, and so does numbering that begins again after a title or an empty row.
 */
function rowsAboveNext({ header = [], rows }: Table, row: GridRow): number | undefined {
  const previous = rows.at(-1);
  const followsRow =
    previous?.number === row.number - 1 && /^\d/.test(previous.cells[0] ?? '') && !isLone(previous);
  if (!previous || followsRow || isLone(row) || !isKey(row.cells[0])) return undefined;
  const isHeader = isKeyHeader(previous) && keyHeading(previous.cells[0] ?? '') !== null;
  // Below an empty row, "100 Trinkets" is a title. Elsewhere it is a row that has a space for its tab.
  const isRow = (one: GridRow, at: number) =>
    isLone(one)
      ? startsWithKey(one) && (rows[at - 1]?.number ?? one.number) >= one.number - 1
      : startsWithKey(one) || (one !== previous && one.cells[0] !== '');
  const end = rows.findLastIndex(isRow);
  const [first, last, key] = cellKeys([rows[0], rows[end], row].map((one) => one?.cells[0] ?? ''));
  const restarts =
    first && last && key?.from === first.from && last.from > key.from && !WEIGHT.test(header[0] ?? '');
  const isTitled = isLone(previous) && diceTitle({ text: lineOf(previous), opens: true }) !== null;
  const goesOn = last && key && follows(key, last);
  return isHeader || (isTitled && !goesOn) || restarts ? rows.length - end - 1 : undefined;
}

/** The lists of a sheet, one under another. */
export function readGridLists(rows: GridRow[], source: Source): Part {
  const tables: Table[] = [];
  const begin = (above: GridRow[], header?: string[]) => {
    const lines = above.map((row) => lineOf(row));
    // Programs note such things as "# Exported: 2025-07-14" above the rows.
    const titleAt = lines.findIndex((one) => !/^# ?\w+: /.test(one));
    const line = lines[titleAt]?.replace(/^#+ /, '') ?? '';
    const dice = diceTitle({ text: line, opens: true });
    const title = dice?.name ?? (line.length <= 100 ? line : '');
    const table: Table = {
      header,
      rows: [],
      dice: dice?.dice,
      prose: title || dice ? lines.with(titleAt, title).filter(Boolean) : lines,
      name: (heading) => heading || title || source.fallbackName,
    };
    tables.push(table);
    return table;
  };

  const { start, headed } = opening(rows);
  if (areTextsWithNumbers(rows))
    source.warn(
      'Its numbers have no heading, so they stay in the text and every row is as likely. If they are weights, put a row with the headings Result and Weight above them.',
    );
  let table = begin(rows.slice(0, start - Number(headed)), headed ? rows[start - 1]?.cells : undefined);
  for (const row of rows.slice(start)) {
    const count = rowsAboveNext(table, row);
    if (count !== undefined) {
      const above = table.rows.splice(table.rows.length - count);
      const header = above.slice(-1).every(isLone) ? undefined : above.pop()?.cells;
      const [last, key] = cellKeys([table.rows.at(-1)?.cells[0] ?? '', row.cells[0] ?? '']);
      // A long table repeats its header at the top of each page.
      const goesOn = header && header.join() === table.header?.join() && last && key && key.from > last.to;
      if (goesOn) table.rows.push(...above);
      else table = begin(above, header);
    }
    table.rows.push(row);
  }
  return readTables(
    tables.filter(({ rows }) => rows.length > 0),
    source,
  );
}
