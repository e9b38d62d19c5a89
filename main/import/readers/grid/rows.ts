import Papa from 'papaparse';
import { NEEDS_GUARD } from '#shared/export';
import { MAX_ROWS } from '#shared/table/lists';
import { Refusal } from '../../../core/refusal';
import { checkCount, MAX_COLUMNS, MAX_LISTS, quoted } from '../../drafts/limits';
import { cleanText } from '../../drafts/lines';

/** A row that is not empty, with no empty cells at its end. */
export interface GridRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** Room for the titles and headings above the rows. */
export const MAX_GRID_ROWS = MAX_ROWS + 2 * MAX_LISTS;

const DELIMITERS = ['\t', ';', ',', '|'];
/** Stands for a delimiter or a quote where there is none. */
const [NO_DELIMITER, NO_QUOTE] = ['\u001F', '\u0001'];
const SAMPLED_ROWS = 200;
/** Under a heading such as `d6;d6`, the semicolons are part of the keys. */
const TWO_DICE = /^"?1?d\d+ *; *1?d\d+"? *[,\t|]|[,\t|]"?1?d\d+ *; *1?d\d+"? *(?:[,\t|]|$)/im;
const KEYLIKE = /^\s*'?[-+]?\d+(?:\s*[-–]\s*\d+)?[BR]?\s*$/;

/** The apostrophe keeps a spreadsheet from taking text for a formula or a date. */
const unguarded = (cell: string) => (cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell);

export function rowOf(cells: string[], number: number): GridRow[] {
  const tidy = cells.map((cell) =>
    (/[^ -~]/.test(cell) ? cleanText(unguarded(cell)) : unguarded(cell)).trim(),
  );
  const width = tidy.findLastIndex(Boolean) + 1;
  checkCount(width, MAX_COLUMNS, 'columns');
  return width > 0 ? [{ number, cells: tidy.slice(0, width) }] : [];
}

/** Drops the empty columns to the left of a table. */
export function flushLeft(rows: GridRow[]): GridRow[] {
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), MAX_COLUMNS);
  return margin === 0 ? rows : rows.map(({ number, cells }) => ({ number, cells: cells.slice(margin) }));
}

export function commonest(numbers: number[]): number {
  const groups = [...Map.groupBy(numbers, (number) => number)];
  return groups.sort(([a, these], [b, those]) => those.length - these.length || a - b)[0]?.[0] ?? 0;
}

/**
 * The delimiter that parts most rows alike, and the share of the rows that it parts. Papa Parse's own guess
 * gives up on a table of two columns under a title.
 */
export function delimiterOf(text: string): { delimiter: string; share: number } {
  const sample = text.slice(0, 256 * 1024);
  const delimiters = TWO_DICE.test(sample) ? DELIMITERS.filter((one) => one !== ';') : DELIMITERS;
  const [best] = delimiters
    .map((delimiter) => {
      const { data, errors } = Papa.parse<string[]>(sample, { delimiter, preview: SAMPLED_ROWS });
      const rows = data.filter((cells) => cells.some((cell) => cell.trim()));
      const parted = rows.filter((cells) => cells.length > 1);
      const width = commonest(parted.map((cells) => cells.length));
      const alike = parted.filter((cells) => cells.length === width).length;
      const keyed = parted.filter(([first = '']) => KEYLIKE.test(first)).length;
      const share = parted.length / Math.max(1, rows.length);
      const faults = delimiter === '\t' ? 0 : errors.length;
      // Commas in a single column of text do not part every row, nor the last few.
      const holds =
        keyed * 2 >= rows.length ||
        (share >= 0.4 &&
          rows.slice(-5).filter((cells) => cells.length > 1).length * 2 > Math.min(5, rows.length - 1));
      return {
        delimiter,
        share,
        score: holds && parted.length > 0 ? parted.length + alike + keyed - faults + width / 100 : -1,
      };
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score >= 0 ? best : { delimiter: NO_DELIMITER, share: 0 };
}

/** CSV, TSV, or cells copied from a spreadsheet. */
export function readDelimited(source: string): GridRow[] {
  const whole = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [hint = '', hinted] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
  const body = whole.slice(hint.length);
  const delimiter = hinted ?? delimiterOf(body).delimiter;
  // Typed by hand, a quoted cell may have a space before it.
  const spaced = /^[,;]$/.test(delimiter) && !body.includes(`${delimiter}"`) && !body.includes('""');
  const text = spaced
    ? body.replace(new RegExp(`${delimiter} +(?="[^"]*" *(?:${delimiter}|$))`, 'gm'), delimiter)
    : body;

  const parse = (quoteChar: string) => {
    const rows: GridRow[] = [];
    let number = hint ? 1 : 0;
    let broken: GridRow | undefined;
    Papa.parse<string[]>(text, {
      delimiter,
      quoteChar,
      newline: '\n',
      // The fast mode splits the whole text before the first row can be counted.
      fastMode: false,
      step({ data, errors }, parser) {
        number++;
        if (errors.some(({ type }) => type === 'Quotes')) {
          broken = { number, cells: data };
          parser.abort();
        } else checkCount(rows.push(...rowOf(data, number)), MAX_GRID_ROWS, 'rows', MAX_ROWS);
      },
    });
    return { rows: flushLeft(rows), broken };
  };

  const { rows, broken } = parse('"');
  if (!broken) return rows;
  // Between tabs, and in a single column, a quotation mark is usually just part of the text.
  if (delimiter === '\t' || delimiter === NO_DELIMITER) return parse(NO_QUOTE).rows;
  throw new Refusal(
    'invalid',
    `Row ${broken.number}, ${quoted(broken.cells.join(delimiter).split('\n', 1).join(''))}, has a quotation mark that is not closed where its cell ends. Put the whole cell in quotes, and double those inside it.`,
  );
}
