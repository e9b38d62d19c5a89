import Papa from 'papaparse';
import { isNameHeading } from '../grid/columns';
import { isKeyHeader, TITLE_ROWS } from '../grid/lists';

/** A character that no text has, used as the delimiter when there is a single column. */
export const NO_DELIMITER = '\u001F';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLED_ROWS = 200;
/** Under a heading such as `d6;d6`, the semicolons are part of the keys. */
const TWO_DICE = /^"?1?d\d+ *; *1?d\d+"? *[,\t|]|[,\t|]"?1?d\d+ *; *1?d\d+"? *(?:[,\t|]|$)/im;
const KEYLIKE = /^\s*'?[-+]?\d+(?:\s*[-–]\s*\d+)?[BR]?\s*$/;

/** What share of the rows a delimiter splits, and whether in most of them it follows a key such as `1-4`. */
function fitOf(delimiter: string, sample: string) {
  const { data } = Papa.parse<string[]>(sample, { delimiter, preview: SAMPLED_ROWS });
  const rows = data.filter((cells) => cells.some((cell) => cell.trim()));
  const parted = (some: string[][]) => some.filter((cells) => cells.length > 1);
  const share = parted(rows).length / Math.max(1, rows.length);
  const keyed = share > 0 && parted(rows).filter(([key = '']) => KEYLIKE.test(key)).length * 2 >= rows.length;
  // In a list of sentences, commas split only some rows. In a table they split most, including the last few.
  const splitsMost = share >= 0.4 && parted(rows.slice(-5)).length * 2 > Math.min(5, rows.length - 1);
  // Headings show that it is a table, however many lines of notes stand above or below it.
  const isHeaded = rows.slice(0, TITLE_ROWS).some((typed, at) => {
    const cells = typed.map((cell) => cell.trim());
    const isHeader = cells.some(isNameHeading) || isKeyHeader({ number: at + 1, cells });
    return isHeader && cells.length > 1 && cells.length === rows[at + 1]?.length;
  });
  const tabular = splitsMost || isHeaded;
  return { delimiter, share, keyed, tabular };
}

/** A title misleads Papa Parse, so it is asked again a line further down until the first two rows are alike. */
function guess(sample: string, delimitersToGuess: string[]): string | undefined {
  if (delimitersToGuess.length < 2) return delimitersToGuess[0];
  const lines = sample.split('\n', SAMPLED_ROWS).filter((line) => line.trim());
  return lines
    .slice(0, TITLE_ROWS)
    .map((_, at) => Papa.parse<string[]>(lines.slice(at).join('\n'), { delimitersToGuess, preview: 2 }))
    .find(({ data: [first = [], second] }) => first.length > 1 && first.length === second?.length)?.meta
    .delimiter;
}

/** The delimiter of a table, and the share of the rows that it parts. */
export function delimiterOf(text: string): { delimiter: string; share: number } {
  const sample = text.slice(0, 256 * 1024);
  const fits = DELIMITERS.filter((one) => one !== ';' || !TWO_DICE.test(sample)).map((one) =>
    fitOf(one, sample),
  );
  const tabular = fits.filter((fit) => fit.tabular).sort((a, b) => b.share - a.share);
  const guessed = guess(
    sample,
    tabular.map((fit) => fit.delimiter),
  );
  return (
    fits.find((fit) => fit.keyed) ??
    tabular.find((fit) => fit.delimiter === guessed) ??
    tabular[0] ?? { delimiter: NO_DELIMITER, share: 0 }
  );
}
