import type { ListDraft } from '#shared/table/lists';
import { MAX_ROWS } from '#shared/table/lists';
import { named } from '../table/lists/coverage';
import {
  type CellKey,
  cellKeys,
  type KeyHeading,
  keyHeading,
  pairDice,
  pairKeys,
  rangeFromDate,
} from './cell-keys';
import { draftOf, type RawList } from './drafts';
import { commonest, type GridRow } from './grid';
import { checkCount, MAX_LISTS, quoted } from './limits';
import { namer, type Part, type Source } from './source';
import { diceTitle } from './titles';

/** A table of cells, from a sheet or a page. */
export interface Table {
  header?: string[];
  rows: GridRow[];
  /** Names it, given the heading of its text if that says anything. */
  name(heading: string): string;
  dice?: string;
  prose: string[];
}

export const GENERIC_HEADING =
  /^(?:results?|text|entry|entries|outcomes?|effects?|descriptions?|items?|values?|options?|rows?|details?)?$/i;
export const WEIGHT = /^(?:weights?|chance|frequency)$/i;

type Keyless = Omit<RawList, 'name'> & { heading: string };

const cellsAt = (rows: GridRow[], column: number) => rows.map(({ cells }) => cells[column] ?? '');

/** Whether most of these cells are keys that run one way, as those of a table do and a column of scores does not. */
export function holdsKeys(cells: string[]): boolean {
  const sample = cells.filter(Boolean).slice(0, 50);
  const keys = cellKeys(sample).filter((key) => key !== undefined);
  const steps = keys.slice(1).map((key, at) => Math.sign(key.from - (keys[at]?.from ?? 0)));
  const [up, down] = [1, -1].map((way) => steps.filter((step) => step === way).length);
  const oneWay = Math.min(up ?? 0, down ?? 0) * 4 <= steps.length;
  return keys.length > 0 && keys.length * 2 >= sample.length && oneWay;
}

/** Whether these cells count up from 1 with no gap, and with a range among them, as no column of scores does. */
export function holdsRanges(cells: string[]): boolean {
  const keys = cellKeys(cells.slice(0, 50).filter(Boolean));
  return (
    keys.every((key, at) => key?.from === (keys[at - 1]?.to ?? 0) + 1) &&
    keys.some((key) => key?.from !== key?.to)
  );
}

/** The columns of keys. There are several where tables stand side by side. */
function keyColumns({ header = [], rows }: Table): number[] {
  const headed = header.flatMap((cell, at) => {
    const heading = keyHeading(cell);
    if (!heading) return [];
    const cells = cellsAt(rows.slice(0, 50), at);
    const leads = at === 0 && header.length > 1 && cells.some((one) => /^\d/.test(one));
    return (heading.weak ? holdsKeys(cells) : leads || cellKeys(cells).some(Boolean)) ? [at] : [];
  });
  if (headed.length > 0) return headed;
  const wide = rows.some(({ cells }) => cells.length > 1);
  if (!wide || WEIGHT.test(header[0] ?? '')) return [];
  if (holdsKeys(cellsAt(rows.slice(0, 200), 0))) return [0];
  return holdsRanges(cellsAt(rows, 1)) ? [1] : [];
}

/** Keys from the two columns "Min" and "Max", or from a column of weights, as one column. */
function withKeyColumn(table: Table): Table {
  const { header = [], rows } = table;
  const low = header.findIndex((cell) => /^(?:min|from|low)$/i.test(cell));
  const high = header.findIndex((cell) => /^(?:max|to|high)$/i.test(cell));
  const weight = header.findIndex((cell) => WEIGHT.test(cell));
  const replaced = (gone: number[], key: (cells: string[]) => string): Table => {
    const rest = (cells: string[]) => cells.filter((_, at) => !gone.includes(at));
    const keyed = rows.map(({ number, cells }) => ({ number, cells: [key(cells), ...rest(cells)] }));
    return { ...table, header: ['Roll', ...rest(header)], rows: keyed };
  };
  if (low >= 0 && high >= 0)
    return replaced([low, high], (cells) => [cells[low], cells[high]].filter(Boolean).join('-'));
  if (
    keyColumns(table).length > 0 ||
    weight < 0 ||
    !cellsAt(rows, weight).every((cell) => /^[1-9]\d{0,3}%?$/.test(cell))
  )
    return table;
  let reached = 0;
  return replaced([weight], (cells) => `${reached + 1}-${(reached += parseInt(cells[weight] ?? ''))}`);
}

/** A conflict list is often set with a column each for black and red. They become keys such as `5B` and `5R`. */
function withHalvesKeyed(table: Table): Table {
  const { header = [], rows } = table;
  const [black = -1, red = -1] = [/^black\b/i, /^red\b/i].map((word) =>
    header.findIndex((cell) => word.test(cell)),
  );
  if (header.length !== 3 || black < 1 || red < 1 || rows.length > 13) return table;
  const ranks = cellKeys(cellsAt(rows, 0));
  if (!ranks.every((key) => key && key.from === key.to && !key.colour)) return table;
  const halves = rows.flatMap(({ number, cells }, at): GridRow[] => {
    const entry = ranks[at]?.from ?? 0;
    const both = [cells[black] ?? '', cells[red] ?? ''];
    if (entry > 10 || both[0] === both[1] || both.includes(''))
      return [{ number, cells: [cells[0] ?? '', [...new Set(both)].filter(Boolean).join(' — ')] }];
    return both.map((text, half) => ({ number, cells: [`${entry}${'BR'.charAt(half)}`, text] }));
  });
  return { ...table, header: ['Card', ''], rows: halves };
}

/** One list, from a column of keys if there is one, and some columns of text. */
function listOf(table: Table, keyAt: number | undefined, columns: number[], width: number): Keyless {
  const { header = [] } = table;
  const heading: KeyHeading = (keyAt === undefined ? null : keyHeading(header[keyAt] ?? '')) ?? {};
  const [first = 0] = columns;
  const titled =
    keyAt === undefined && columns.length === 1
      ? diceTitle({ text: header[first] ?? '', opens: true })
      : null;
  const dice = heading.pair ? pairDice(heading.pair) : (heading.dice ?? titled?.dice ?? table.dice);
  const pair = heading.pair ?? (dice === 'd66' ? [6, 6] : undefined);
  const list: Keyless = {
    heading: titled?.name ?? header[first] ?? '',
    dice,
    byCard: heading.byCard,
    exact: true,
    rows: [],
    prose: [],
    warnings: [],
  };

  const textOf = (cells: string[]) =>
    columns
      .map((at) => {
        // More cells than the table has columns come of a comma that was not quoted.
        const cell = at === width - 1 ? cells.slice(at).filter(Boolean).join(', ') : (cells[at] ?? '');
        return cell && at !== first && columns.length > 2 && header[at] ? `${header[at]}: ${cell}` : cell;
      })
      .filter(Boolean)
      .join(' — ');
  const typed = keyAt === undefined ? [] : cellsAt(table.rows, keyAt);
  const keys = cellKeys(typed, dice);
  table.rows.forEach(({ number, cells }, at) => {
    const text = textOf(cells);
    const cell = typed[at] ?? '';
    if (!text && !cell) return;
    const key = keys[at];
    const paired = pair && !key ? pairKeys(cell, pair) : [];
    const found: (CellKey | undefined)[] = keyAt === undefined ? [undefined] : key ? [key] : paired;
    for (const key of found) list.rows.push({ key, parts: [text] });
    if (found.length > 0) return;
    const line = [cell, text].filter(Boolean).join(' ');
    list.prose.push({ text: line, opens: true });
    list.warnings.push(
      `Row ${number}, ${quoted(line)}, has no number or range that can be read, so it was put in the description.`,
    );
  });
  const dates = typed.flatMap((cell) => {
    const range = rangeFromDate(cell);
    return range ? [`${cell} as ${range}`] : [];
  });
  if (dates.length > 0)
    list.warnings.unshift(
      `A spreadsheet has turned ranges into dates. Check these readings: ${named(dates, 'and')}.`,
    );
  return list;
}

/** A long table is often set as two halves side by side, the second numbered on from the first. */
function joinHalves(lists: Keyless[]): Keyless[] {
  const joined: Keyless[] = [];
  for (const list of lists) {
    const left = joined.at(-1);
    const [end, start] = [left?.rows.at(-1)?.key, list.rows[0]?.key];
    if (!left || !end || !start || start.from <= end.to || left.dice !== list.dice) joined.push(list);
    else {
      left.rows = left.rows.concat(list.rows);
      left.prose = left.prose.concat(list.prose);
      left.warnings = left.warnings.concat(list.warnings);
    }
  }
  return joined;
}

/** A row whose key and text were parted by a space, and so came as one cell. */
function parted(row: GridRow): GridRow {
  const [, key, text] =
    (!row.cells[1] && /^(\d+(?: ?[-–] ?\d+)?)[.):]?\s+(\D.*)$/s.exec(row.cells[0] ?? '')) || [];
  return key && text ? { ...row, cells: [key, text, ...row.cells.slice(2)] } : row;
}

function listsOf(given: Table, byColumn: boolean): { lists: Keyless[]; several: boolean } {
  let table = withKeyColumn(withHalvesKeyed(given));
  const keys = keyColumns(table);
  if (keys[0] === 0) table = { ...table, rows: table.rows.map(parted) };
  const { header, rows } = table;
  const width = Math.max(
    header?.length ?? 0,
    commonest(rows.map(({ cells }) => cells.length)),
    keys.length + 1,
  );
  const filled = Array.from({ length: width }, (_, at) => at).filter(
    (at) =>
      !keys.includes(at) && rows.some(({ cells }) => (at === width - 1 ? cells.length > at : cells[at])),
  );
  const blocks = (keys.length > 0 ? keys : [undefined]).map((key, nth) => ({
    key,
    columns: filled.filter((at) => (nth === 0 || at > (key ?? 0)) && at < (keys[nth + 1] ?? width)),
  }));
  const lists = blocks.flatMap(({ key, columns }) =>
    (byColumn && columns.length > 1 ? columns.map((at) => [at]) : [columns]).map((some) =>
      listOf(table, key, some.length > 0 ? some : [width], width),
    ),
  );
  return { lists: joinHalves(lists), several: blocks.some(({ columns }) => columns.length > 1) };
}

export function readTables(tables: Table[], { options, warn }: Source): Part {
  checkCount(tables.length, MAX_LISTS, 'lists');
  checkCount(
    tables.reduce((count, { rows }) => count + rows.length, 0),
    MAX_ROWS,
    'rows',
  );
  const unique = namer();
  const lists: ListDraft[] = [];
  let severalColumns = false;
  for (const table of tables) {
    const { lists: raws, several } = listsOf(table, options.byColumn ?? false);
    severalColumns ||= several;
    for (const { heading, ...raw } of raws) {
      const own = GENERIC_HEADING.test(heading) ? '' : heading;
      const name = raws.length > 1 && heading ? heading : table.name(own);
      if (!raw.byCard && !raw.rows.some(({ parts }) => parts.join(''))) {
        warn(
          `The table ${quoted(name)} has no results that can be read, and was left out with its ${table.rows.length} rows.`,
        );
        continue;
      }
      const above = table.prose.filter((text) => text !== name).map((text) => ({ text, opens: true }));
      lists.push(draftOf({ ...raw, name, prose: above.concat(raw.prose) }, unique(name), warn));
    }
  }
  return { lists, severalColumns };
}
