import { asCell, type Block, flattened, isBlank, textOf } from './blocks';
import { isKey, isKeyHeading } from './keys';
import { areSections, withNumberInTitle } from './numbered-rows';

/** A cell of a table in Word or HTML, which may hold anything. */
export interface Cell {
  blocks: Block[];
  /** How many columns it takes. */
  span: number;
}

/** In a table with no more rows than this, one cell of prose where the headings would be shows that it is a layout. */
const FEW_ROWS = 3;

const wordsIn = (cell?: Cell) => textOf(asCell(cell?.blocks ?? [])).trim();
const contentsOf = (row: Cell[]) => row.map(({ blocks }) => blocks);
const blocksIn = (rows: Cell[][]) => rows.flat().flatMap(({ blocks }) => blocks);

/** Whether a cell has more than the heading of a column could: a sentence, a long text or several paragraphs. */
function isProse(cell: Cell): boolean {
  const words = wordsIn(cell);
  return (
    words.length > 100 ||
    /(?:\S+ ){4}\S*\p{L}[.!]["”’]?$/u.test(words.slice(-100)) ||
    words.split('\n').length > 3
  );
}

/** Whether a table only places things on the page. A table of data opens with headings, or has keys. */
function isLayout(rows: Cell[][]): boolean {
  const holdsSection = ({ blocks }: Cell) => {
    const all = flattened(blocks);
    // A few cells with many paragraphs each are the columns of a page.
    return (
      (rows.length <= 2 && all.length > 3) ||
      all.some(({ kind }) => kind === 'table' || (kind === 'heading' && all.length > 1))
    );
  };
  if (rows.flat().some(holdsSection) || areSections(rows.map(contentsOf))) return true;
  if (rows.some(([first]) => isKey(wordsIn(first)) || isKeyHeading(wordsIn(first)))) return false;
  const [first = []] = rows;
  const isOneColumn = rows.every((row) => row.filter(wordsIn).length <= 1);
  const isIllustrated = flattened(blocksIn(rows)).some(({ kind }) => kind === 'picture');
  if (rows.length === 1 || (isOneColumn && isIllustrated)) return true;
  return (
    first.filter(isProse).length > 1 ||
    (rows.length <= FEW_ROWS && (isOneColumn ? rows.flat() : first).some(isProse))
  );
}

function dataBlocks(rows: Cell[][]): Block[] {
  const cells = rows.map((row) =>
    row.flatMap(({ blocks, span }) => [asCell(blocks), ...Array.from({ length: span - 1 }, () => [])]),
  );
  // A first row of prose is no row of headings.
  if (rows[0]?.some(isProse) && !isKeyHeading(wordsIn(rows[0][0]))) cells.unshift([]);
  const used = new Set(cells.flatMap((row) => row.flatMap((cell, column) => (isBlank(cell) ? [] : column))));
  return [
    { kind: 'table', rows: cells.map((row) => row.filter((_, column) => used.has(column))) },
    ...flattened(blocksIn(rows)).filter(({ kind }) => kind === 'picture'),
  ];
}

const asTitle = ({ blocks }: Cell): Block[] => [
  { kind: 'paragraph', runs: asCell(blocks).map((run) => ({ ...run, bold: true })) },
  ...blocks.filter(({ kind }) => kind === 'picture'),
];

/** A table as what it is used for: a box if it has one cell, prose if it only lays out the page, or else data. */
export function tableBlocks(given: Cell[][]): Block[] {
  const rows = given.filter((row) => row.some(({ blocks }) => blocks.length > 0));
  if (rows.flat().filter(({ blocks }) => blocks.length > 0).length <= 1)
    return [{ kind: 'box', blocks: blocksIn(rows) }];

  // Rows of one cell, above or below those of several, are the table's title and the text around it.
  const from = Math.max(
    0,
    rows.findIndex((row) => row.length > 1),
  );
  const to = rows.some((row) => row.length > 1)
    ? rows.findLastIndex((row) => row.length > 1 || /^\d/.test(wordsIn(row[0]))) + 1
    : rows.length;
  const [above, own] = [rows.slice(0, from).flat(), rows.slice(from, to)];
  const isTitle = (cell: Cell) => above.length <= 2 && !isProse(cell) && cell.blocks[0]?.kind !== 'heading';
  return [
    ...above.flatMap((cell) => (isTitle(cell) ? asTitle(cell) : cell.blocks)),
    ...(isLayout(own) ? own.map(contentsOf).flatMap(withNumberInTitle) : dataBlocks(own)),
    ...blocksIn(rows.slice(to)),
  ];
}
