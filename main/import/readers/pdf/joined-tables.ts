import { isBlank, type Paragraph, type Table, textOf } from '../document/blocks';
import { follows, isKeyHeading, isKey } from '../document/keys';
import { runOn } from './broken-words';

type Row = Table['rows'][number];

const keyOf = (row: Row | undefined) => textOf(row?.[0] ?? []);
const wordsOf = (row: Row | undefined) => row?.map((cell) => textOf(cell).trim()).join('|');

/** Tables that stand side by side, each with a column of keys under its dice, as a table each. */
export function sideBySide(table: Table): (Table | Paragraph)[] {
  const { rows } = table;
  const body = rows.findIndex((row) => isKey(keyOf(row)));
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const starts = Array.from({ length: width - 1 }, (_, column) => column).filter((column) => {
    const cells = rows.slice(body).map((row) => textOf(row[column] ?? []).trim());
    const keys = cells.filter(Boolean);
    const isHeaded = isKeyHeading(textOf(rows[body - 1]?.[column] ?? []));
    return (
      keys.length > 1 &&
      keys.every((key, at) => isKey(key) && (at === 0 || isHeaded || follows(key, keys[at - 1] ?? '')))
    );
  });
  const apart = starts.filter((column) => !starts.includes(column - 1));
  if (body < 0 || apart.length < 2 || apart[0] !== 0) return [table];
  return apart.flatMap((from, at) => {
    const own = rows.map((row) => row.slice(from, apart[at + 1])).filter((row) => !row.every(isBlank));
    const header = Math.max(
      0,
      own.findIndex((row) => isKeyHeading(keyOf(row))),
    );
    const captions = own.slice(0, header).map((row): Paragraph => ({ kind: 'paragraph', runs: row.flat() }));
    return [...captions, { kind: 'table', rows: own.slice(header) }];
  });
}

/**
 * The rows of two tables as one, if the second carries on the first. `broken` says that a column or a page
 * ends between them.
 */
export function carriedOn(first: Table, second: Table, broken: boolean): Row[] | undefined {
  const [header, last] = [first.rows[0], first.rows.at(-1)];
  if (!last || last.length !== second.rows[0]?.length) return undefined;
  const repeats = wordsOf(second.rows[0]) === wordsOf(header);
  const rows = second.rows.slice(repeats ? 1 : 0);
  const rest = broken && rows[0] && !keyOf(rows[0]).trim() ? rows.shift() : undefined;
  const isHeading = (row: Row | undefined) =>
    row?.flat().every(({ bold, text }) => bold === true || !text.trim());
  const carries = isKey(keyOf(last))
    ? follows(keyOf(rows[0]), keyOf(last)) || (rest !== undefined && rows.length === 0)
    : broken && (repeats || !isHeading(rows[0]));
  if (!carries) return undefined;
  return [
    ...first.rows.slice(0, -1),
    last.map((cell, at) => (rest?.[at]?.length ? runOn(cell, rest[at]) : cell)),
    ...rows,
  ];
}
