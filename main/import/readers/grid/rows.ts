import { NEEDS_GUARD } from '#shared/export';
import { MAX_ROWS } from '#shared/table/lists';
import { checkCount, MAX_CELLS, MAX_COLUMNS, MAX_LISTS, quoted, type Warn } from '../../drafts/limits';
import { cleanText } from '../../drafts/lines';

/** A row that is not empty, with no empty cells at its end. */
export interface GridRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** Room for the titles and headings above the rows. */
export const MAX_GRID_ROWS = MAX_ROWS + 2 * MAX_LISTS;

/** Removes the apostrophe that keeps a spreadsheet from taking text for a formula or a date. */
const unguarded = (cell: string) => (cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell);

export function rowOf(cells: string[], number: number): GridRow[] {
  const tidy = cells.map((cell) =>
    (/[^ -~]/.test(cell) ? cleanText(unguarded(cell)) : unguarded(cell)).trim(),
  );
  const width = tidy.findLastIndex(Boolean) + 1;
  checkCount(width, MAX_COLUMNS, 'columns');
  return width > 0 ? [{ number, cells: tidy.slice(0, width) }] : [];
}

/** Whether a row has only one filled cell, as a title has. */
export const isLone = ({ cells }: GridRow) => cells.findIndex(Boolean) === cells.findLastIndex(Boolean);

/** Whether a cell is empty, or holds only a dash to say so. */
export const isBlank = (cell = '') => /^[-–—]{0,3}$/.test(cell);

export const lineOf = ({ cells }: GridRow, between = ' ') => cells.filter(Boolean).join(between);

export const widthOf = (rows: GridRow[]) => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

/** Makes a row of each column that is not empty. */
export function transposed(rows: GridRow[]): GridRow[] {
  return Array.from({ length: widthOf(rows) }, (_, at) => ({
    number: at + 1,
    cells: rows.map(({ cells }) => cells[at] ?? ''),
  })).filter(({ cells }) => cells.some(Boolean));
}

const SUM = /^(?:(?:grand )?totals?|sum):?$/i;
const FIGURE = /^[-+]?\d[\d.,' ]*%?$/;

/** Leaves out a last row that only adds up the columns, since it is neither a person nor a result. */
export function withoutSums(rows: GridRow[], warn: Warn): GridRow[] {
  const last = rows.at(-1);
  const [first = '', ...rest] = last?.cells.filter(Boolean) ?? [];
  if (!last || rows.length < 3 || !SUM.test(first) || !rest.every((cell) => FIGURE.test(cell))) return rows;
  if (rest.length === 0 && rows.every(({ cells }) => cells.length === 1)) return rows;
  warn(`Row ${last.number}, ${quoted(lineOf(last, ', '))}, was taken for sums, and left out.`);
  return rows.slice(0, -1);
}

/** Drops the empty columns to the left of a table. */
function flushLeft(rows: GridRow[]): GridRow[] {
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), MAX_COLUMNS);
  return margin === 0 ? rows : rows.map(({ number, cells }) => ({ number, cells: cells.slice(margin) }));
}

/** Gathers the rows of one file, and refuses it as soon as it is past a limit. */
export class GridRows {
  private readonly rows: GridRow[] = [];
  private readonly count = { rows: 0, cells: 0 };

  add(cells: string[], number: number): void {
    for (const row of rowOf(cells, number)) {
      checkCount(++this.count.rows, MAX_GRID_ROWS, 'rows', MAX_ROWS);
      checkCount((this.count.cells += row.cells.length), MAX_CELLS, 'cells');
      this.rows.push(row);
    }
  }

  /** The rows that were added since the last call, which are one table. */
  take(): GridRow[] {
    return flushLeft(this.rows.splice(0));
  }
}
