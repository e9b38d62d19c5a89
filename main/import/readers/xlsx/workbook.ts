import readXlsxFile from 'read-excel-file/node';
import { sum } from '#shared/arithmetic';
import { Refusal } from '../../../errors/refusal';
import { checkWorkbookSize } from '../../drafts/limits';
import { type GridRow, GridRows } from '../grid/rows';
import { sizesIn } from '../zip/unzip';

const NOT_A_WORKBOOK =
  'This is not an xlsx workbook that can be read, or it has a password. Open it in a spreadsheet, and save it again as xlsx or CSV.';

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return cell
      .toISOString()
      .replace(/T00:00:00.000Z|:00.000Z/, '')
      .replace('T', ' ');
  // A spreadsheet shows 15 digits, and so hides the error in 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

/** The sheets of a workbook that are not empty. */
export async function readWorkbook(bytes: Buffer): Promise<{ name: string; rows: GridRow[] }[]> {
  checkWorkbookSize(sum([...sizesIn(bytes, (name) => name.endsWith('.xml'), NOT_A_WORKBOOK).values()]));
  const sheets = await readXlsxFile(bytes).catch(() => {
    throw new Refusal('invalid', NOT_A_WORKBOOK);
  });
  const grid = new GridRows();
  return sheets
    .map(({ sheet, data }) => {
      data.forEach((cells, at) => grid.add(cells.map(cellText), at + 1));
      return { name: sheet, rows: grid.take() };
    })
    .filter(({ rows }) => rows.length > 0);
}
