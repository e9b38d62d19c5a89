import { commonest, sum } from '#shared/arithmetic';
import { type ListDraft, MAX_ROWS } from '#shared/table/lists';
import { asSecret } from '#shared/text/secrets';
import { named } from '#shared/words';
import {
  type CellKey,
  cellKeys,
  type KeyHeading,
  keyHeading,
  pairDice,
  pairKeys,
  rangeFromDate,
  splitKey,
} from './cell-keys';
import { draftOf, type RawList } from '../../drafts/list';
import { type GridRow, isBlank, widthOf } from './rows';
import { type Cells, cellsAt, keyColumns, withHalvesKeyed, withKeyColumn } from './key-columns';
import { checkCount, MAX_LISTS, quoted } from '../../drafts/limits';
import { namer, type Part, type Source } from '../../drafts/source';
import { diceTitle } from '../../drafts/titles';

/** A table of cells, from a sheet or a page. */
export interface Table extends Cells {
  /** Gives the table's name, using the heading of its text column if that says anything. */
  name(heading: string): string;
  dice?: string;
  prose: string[];
  /** Its headings lie inside a secret, and so must not be used in a name. */
  hasSecretHeader?: boolean;
}

export const GENERIC_HEADING =
  /^(?:results?|text|entry|entries|outcomes?|effects?|descriptions?|items?|values?|options?|rows?|details?)?$/i;

/** A list that has yet to be named. */
interface Unnamed extends Omit<RawList, 'name'> {
  /** The heading of its main column of text. */
  heading: string;
  /** The headings that neither label a cell nor name the dice. */
  otherHeadings: string[];
}

/** A number or some dice, with or without a unit. It says little without its column's heading. */
const isFigure = (cell = '') => /^[-+]?(?:\d|d\d)[\dd+*x×/.,%½ -]*(?:[a-z]{1,2})?$/i.test(cell);

/** One list, from a column of keys if there is one, and some columns of text. */
function listOf(table: Table, keyAt: number | undefined, columns: number[], width: number): Unnamed {
  const { header = [] } = table;
  const heading: KeyHeading = (keyAt === undefined ? null : keyHeading(header[keyAt] ?? '')) ?? {};
  const [first = 0] = columns;
  const titled =
    keyAt === undefined && columns.length === 1
      ? diceTitle({ text: header[first] ?? '', opens: true })
      : null;
  const dice = heading.pair ? pairDice(heading.pair) : (heading.dice ?? titled?.dice ?? table.dice);
  const pair = heading.pair ?? (dice === 'd66' ? [6, 6] : undefined);
  const holdsWords = (at: number) =>
    table.rows.slice(0, 50).some(({ cells }) => !isBlank(cells[at]) && !isFigure(cells[at]));
  const main = columns.length === 1 ? first : columns.find(holdsWords);
  const isLabelled = columns.map((at) => at !== main && (columns.length > 2 || !holdsWords(at)));
  const list: Unnamed = {
    heading: titled?.name ?? header[main ?? -1] ?? '',
    otherHeadings: [
      keyAt === undefined || keyHeading(header[keyAt] ?? '') ? '' : header[keyAt],
      ...columns.map((at, nth) => (isLabelled[nth] || at === main ? '' : header[at])),
    ].map((one) => one ?? ''),
    dice,
    byCard: heading.byCard,
    exact: true,
    rows: [],
    prose: [],
    warnings: [],
  };

  const textOf = (cells: string[]) =>
    columns
      .map((at, nth) => {
        // A row with more cells than the table has columns had a comma that was not quoted.
        const cell = at === width - 1 ? cells.slice(at).filter(Boolean).join(', ') : (cells[at] ?? '');
        if (columns.length > 1 && isBlank(cell)) return '';
        return isLabelled[nth] && header[at] ? `${header[at]}: ${cell}` : cell;
      })
      .filter(Boolean)
      .join(' — ') ||
    (cells[first] ?? '');
  const typed = keyAt === undefined ? [] : cellsAt(table.rows, keyAt);
  const keys = cellKeys(typed, dice);
  table.rows.forEach(({ number, cells }, at) => {
    const text = textOf(cells);
    const cell = typed[at] ?? '';
    if (isBlank(cell) && (keyAt === undefined ? !text : isBlank(text))) return;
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

/** A long table is often set in parts side by side, which share out its keys. */
function joinHalves(lists: Unnamed[]): Unnamed[] {
  const joined: Unnamed[] = [];
  for (const list of lists) {
    const left = joined.at(-1);
    const rows = left?.rows.concat(list.rows).sort((a, b) => (a.key?.from ?? 0) - (b.key?.from ?? 0)) ?? [];
    const starts = new Set(left?.rows.map(({ key }) => key?.from));
    const overlaps = list.rows.some(({ key }) => !key || starts.has(key.from));
    if (!left || overlaps || left.dice !== (list.dice ?? left.dice)) joined.push(list);
    else {
      left.rows = rows;
      left.prose = left.prose.concat(list.prose);
      left.warnings = left.warnings.concat(list.warnings);
    }
  }
  return joined;
}

/** Splits a row whose key and text were separated by a space, and so came as one cell. */
function parted(row: GridRow): GridRow {
  const both = row.cells[1] ? undefined : splitKey(row.cells[0] ?? '');
  return both && !/^\d/.test(both[1]) ? { ...row, cells: [...both, ...row.cells.slice(2)] } : row;
}

/**
 * Whether the columns are lists of their own: each runs down from the top with no gap, and one is longer than
 * the one before it.
 */
export function isRagged(rows: GridRow[]): boolean {
  const lengths = Array.from({ length: widthOf(rows) }, (_, at) => {
    const length = rows.findLastIndex(({ cells }) => cells[at]) + 1;
    return rows.slice(0, length).every(({ cells }) => cells[at]) ? length : NaN;
  }).filter((length) => length !== 0);
  return !lengths.includes(NaN) && lengths.some((length, at) => length > (lengths[at - 1] ?? length));
}

function listsOf(given: Table, { options, warn }: Source): { lists: Unnamed[]; several: boolean } {
  let table = withKeyColumn(withHalvesKeyed(given), warn);
  const keys = keyColumns(table);
  const byColumn = options.byColumn === true || (keys.length === 0 && isRagged(table.rows));
  if (keys[0] === 0) table = { ...table, rows: table.rows.map(parted) };
  const { header, rows } = table;
  const width = Math.max(
    header?.length ?? 0,
    commonest(rows, ({ cells }) => cells.length) ?? 0,
    (keys.at(-1) ?? 0) + (keys.length > 1 ? 2 : 1),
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

/** `sourceOf` gives the place among `tables` of the table that each list came from. */
export function readTables(
  tables: Table[],
  source: Source,
): Part & { lists: ListDraft[]; sourceOf: number[] } {
  const { warn } = source;
  checkCount(tables.length, MAX_LISTS, 'lists');
  checkCount(sum(tables.map(({ rows }) => rows.length)), MAX_ROWS, 'rows');
  const unique = namer();
  const lists: ListDraft[] = [];
  const sourceOf: number[] = [];
  let severalColumns = false;
  for (const [at, table] of tables.entries()) {
    const { lists: raws, several } = listsOf(table, source);
    severalColumns ||= several;
    for (const { heading, otherHeadings, ...raw } of raws) {
      const generic = GENERIC_HEADING.test(heading);
      const open = table.hasSecretHeader ? '' : heading;
      const name = raws.length > 1 && open ? open : table.name(generic ? '' : open);
      // A heading such as "Madness (lasts an hour)" is kept, even where a caption names the list.
      const unsaid = [heading, ...otherHeadings]
        .filter((one) => !name.toLowerCase().includes(one.toLowerCase()) && !GENERIC_HEADING.test(one))
        .join(', ');
      if (unsaid) raw.prose.unshift({ text: table.hasSecretHeader ? asSecret(unsaid) : unsaid, opens: true });
      if (!raw.byCard && !raw.rows.some(({ parts }) => parts.join(''))) {
        warn(
          `The table ${quoted(name)} has no results that can be read, and was left out with its ${table.rows.length} rows.`,
          [...table.prose, ...raw.prose.map(({ text }) => text), ...(table.header ?? [])],
        );
        continue;
      }
      const above = table.prose.filter((text) => text !== name).map((text) => ({ text, opens: true }));
      lists.push(draftOf({ ...raw, name, prose: above.concat(raw.prose) }, unique(name), warn));
      sourceOf.push(at);
    }
  }
  const understood = tables.flatMap(({ header = [] }) => header);
  return { lists, severalColumns, understood, sourceOf };
}
