import { asCell, type Block, flattened, isAllBold, textOf } from './blocks';

/** Rooms are often laid out in a table, with each one's number in a cell beside its text. */

/** What each cell of a row holds. */
type Row = Block[][];

/** A table with this many rows is taken to be rolled on. 36 is for a d66. */
const DIE_SIZES = [4, 6, 8, 10, 12, 20, 30, 36, 100];
/** So is one whose numbers are the totals of 2d6 or 3d6. */
const TOTALS = ['2-12', '3-18'];

/** A number that the document hides is a secret, and stays where it is. */
function numberOf([first = []]: Row): string | undefined {
  const runs = asCell(first);
  return runs.some(({ hidden }) => hidden) ? undefined : /^(\d{1,3})[.:]?$/.exec(textOf(runs).trim())?.[1];
}

/** A few words in a cell between the number and the text need no bold type to be its title. */
const hasCellForTitle = ([, second = [], third]: Row) =>
  third !== undefined && /^\p{L}[^\n.]{0,60}$/u.test(textOf(asCell(second)).trim());

/** Whether a row has a title and several paragraphs, which is more than a result on a random table usually has. */
function isSection(row: Row): boolean {
  const [title, ...rest] = flattened(row.slice(1).flat());
  return rest.length > 1 && (hasCellForTitle(row) || (title?.kind === 'paragraph' && isAllBold(title.runs)));
}

/** Whether the rows of a table are numbered sections of the text, and not results to roll for. */
export function areSections(rows: Row[]): boolean {
  const numbers = rows.map(numberOf);
  if (DIE_SIZES.includes(rows.length) || TOTALS.includes([numbers[0], numbers.at(-1)].join('-')))
    return false;
  return numbers.every(Boolean) && rows.filter(isSection).length > rows.length / 2;
}

/** The blocks of a row, with its number at the start of the text beside it. */
export function withNumberInTitle(row: Row): Block[] {
  const [number, [title, ...rest]] = [numberOf(row), row.slice(1).flat()];
  const isText = title?.kind === 'heading' || title?.kind === 'paragraph';
  if (number === undefined || !isText || !/\p{L}/u.test(textOf(title.runs))) return row.flat();
  const runs = hasCellForTitle(row) ? title.runs.map((run) => ({ ...run, bold: true })) : title.runs;
  return [{ ...title, runs: [{ ...runs[0], text: `${number}. ` }, ...runs] }, ...rest];
}
