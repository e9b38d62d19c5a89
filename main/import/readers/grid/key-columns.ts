import { named } from '#shared/words';
import { follows } from '../../drafts/keyed-lines';
import { quoted, type Warn } from '../../drafts/limits';
import { cellKeys, keyHeading, pairKeys } from './cell-keys';
import { type GridRow, isBlank, widthOf } from './rows';

export interface Cells {
  header?: string[];
  rows: GridRow[];
}

export const WEIGHT = /^(?:weight(?:s|ing)?|chance|frequency|probability|likelihood|odds)(?: ?\(?%\)?)?$/i;

export const cellsAt = (rows: GridRow[], column: number) => rows.map(({ cells }) => cells[column] ?? '');

/**
 * Whether most of these cells are keys that only rise, only fall, or mostly carry on from each other. A
 * table's keys do that, and a column of scores does not.
 */
export function holdsKeys(cells: string[]): boolean {
  const sample = cells.filter(Boolean).slice(0, 50);
  const keys = cellKeys(sample).filter((key) => key !== undefined);
  const steps = keys.slice(1).map((key, at) => Math.sign(key.from - (keys[at]?.from ?? 0)));
  const [up, down] = [1, -1].map((way) => steps.filter((step) => step === way).length);
  const oneWay = Math.min(up ?? 0, down ?? 0) * 4 <= steps.length;
  const inStep = keys.slice(1).filter((key, at) => follows(key, keys[at] ?? key)).length * 2 > steps.length;
  return keys.length > 0 && keys.length * 2 >= sample.length && (oneWay || inStep);
}

/** Whether a column numbers on from an earlier one, down the page or across it, or repeats its keys. */
function numbersOn(rows: GridRow[], earlier: number, column: number): boolean {
  const keysAt = (at: number) => cellKeys(cellsAt(rows, at).filter((cell) => !isBlank(cell)));
  const [left, right] = [keysAt(earlier), keysAt(column)];
  const [end, start] = [left.at(-1), right[0]];
  if (!end || !start || right.includes(undefined)) return false;
  const across = right.every((key, at) => key && left[at] && follows(key, left[at]));
  const again = right.length > 1 && right.every((key, at) => key?.from === left[at]?.from);
  return follows(start, end) ? holdsKeys(cellsAt(rows, column)) : across || again;
}

/** The columns of keys. There are several where tables, or the parts of one, stand side by side. */
export function keyColumns(table: Cells): number[] {
  const { header = [], rows } = table;
  const columns = plainKeyColumns(table);
  // Further columns of keys often have no heading.
  for (let at = 2, last = widthOf(rows) - 2; at <= last && columns.length > 0; at++) {
    const earlier = columns.at(-1) ?? 0;
    const isUnheaded = !header[at] || header[at] === header[earlier];
    if (
      at > earlier + 1 &&
      isUnheaded &&
      holdsKeys(cellsAt(rows.slice(0, 50), at)) &&
      numbersOn(rows, earlier, at)
    )
      columns.push(at);
  }
  return columns;
}

function plainKeyColumns({ header = [], rows }: Cells): number[] {
  const headed = header.flatMap((cell, at) => {
    const heading = keyHeading(cell);
    if (!heading) return [];
    const cells = cellsAt(rows.slice(0, 50), at);
    const { pair } = heading;
    if (pair && cells.some((one) => pairKeys(one, pair).length > 0)) return [at];
    const leads = at === 0 && header.length > 1 && cells.some((one) => /^\d/.test(one));
    return (heading.weak ? holdsKeys(cells) : leads || cellKeys(cells).some(Boolean)) ? [at] : [];
  });
  if (headed.length > 0) return headed;
  const wide = rows.some(({ cells }) => cells.length > 1);
  if (!wide || WEIGHT.test(header[0] ?? '')) return [];
  return holdsKeys(cellsAt(rows.slice(0, 200), 0)) ? [0] : [];
}

/** Makes one column of keys from the two columns "Min" and "Max", or from a column of weights. */
export function withKeyColumn<Table extends Cells>(table: Table, warn: Warn): Table {
  const { header = [], rows } = table;
  const low = header.findIndex((cell) => /^(?:min|from|low)$/i.test(cell));
  const high = header.findIndex((cell) => /^(?:max|to|high)$/i.test(cell));
  const weight = header.findIndex((cell) => WEIGHT.test(cell));
  const replaced = (gone: number[], key: (cells: string[], at: number) => string): Table => {
    const rest = (cells: string[]) => cells.filter((_, at) => !gone.includes(at));
    const keyed = rows.map(({ number, cells }, at) => ({ number, cells: [key(cells, at), ...rest(cells)] }));
    return { ...table, header: ['Roll', ...rest(header)], rows: keyed };
  };
  if (low >= 0 && high >= 0)
    return replaced([low, high], (cells) => [cells[low], cells[high]].filter(Boolean).join('-'));
  if (weight < 0 || cellsAt(rows, weight).every(isBlank) || keyColumns(table).length > 0) return table;
  const typed = cellsAt(rows, weight);
  const given = typed.map(weightIn);
  const unread = rows.filter((_, at) => given[at] === undefined);
  // A column headed Frequency may hold words such as "rare".
  if (typed.filter((cell) => !isBlank(cell)).length > 2 * (rows.length - unread.length)) return table;
  const places = unread.map(
    ({ number, cells: { [weight]: cell = '' } }) => `${number}${cell && ` (${quoted(cell)})`}`,
  );
  if (places.length > 0)
    warn(`The weight is blank or is no number in row ${named(places, 'and')}, so it counts as 1.`, typed);
  const weights = inWholeNumbers(given.map((one) => one ?? 1));
  let reached = 0;
  return replaced([weight], (_, at) => (weights[at] ? `${reached + 1}-${(reached += weights[at])}` : ''));
}

function weightIn(cell: string): number | undefined {
  const number = Number(cell.normalize('NFKC').replace(',', '.').replace(/%$/, '') || NaN);
  return number >= 0 && number < 10_000 ? number : undefined;
}

/** Whole numbers in the same proportions. */
export function inWholeNumbers(weights: number[]): number[] {
  const scale =
    [1, 10, 100].find((by) => weights.every((one) => (Math.round(one * 1000) * by) % 1000 === 0)) ?? 1000;
  return weights.map((one) => Math.round(one * scale));
}

/** A conflict list is often set with a column each for black and red. They become keys such as `5B` and `5R`. */
export function withHalvesKeyed<Table extends Cells>(table: Table): Table {
  const { header = [], rows } = table;
  const [black = -1, red = -1] = [/^black\b/i, /^red\b/i].map((word) =>
    header.findIndex((cell) => word.test(cell)),
  );
  if (black < 0 || red < 0 || rows.length > 13) return table;
  const others = [...header.keys()].filter((at) => at !== black && at !== red);
  const card = others.find((at) => {
    const read = cellKeys(cellsAt(rows, at)).filter((key) => key !== undefined);
    return read.length * 2 >= rows.length && read.every((key) => key.from === key.to && !key.colour);
  });
  if (card === undefined) return table;
  const ranks = cellKeys(cellsAt(rows, card));
  const halves = rows.flatMap(({ number, cells }, at): GridRow[] => {
    const entry = ranks[at]?.from ?? Infinity;
    const both = [cells[black] ?? '', cells[red] ?? ''];
    const rest = others.filter((other) => other !== card).map((other) => cells[other]);
    const told = (...texts: string[]) => [...new Set(texts), ...rest].filter(Boolean).join(' — ');
    if (entry > 10 || both[0] === both[1] || both.includes(''))
      return [{ number, cells: [cells[card] ?? '', told(...both)] }];
    return both.map((text, half) => ({ number, cells: [`${entry}${'BR'.charAt(half)}`, told(text)] }));
  });
  return { ...table, header: ['Card', ''], rows: halves };
}
