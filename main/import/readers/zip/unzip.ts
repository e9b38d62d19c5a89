import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { MAX_IMPORT_FILES } from '#shared/limits';
import { MAX_ROWS } from '#shared/table/lists';
import { alphabetically } from '#shared/words';
import { Refusal } from '../../../core/refusal';
import { flushLeft, type GridRow, MAX_GRID_ROWS, rowOf } from '../grid/rows';
import { checkCount, checkTotalSize } from '../../drafts/limits';

/** The sizes are checked before anything is unpacked. */
function unpack(bytes: Uint8Array, wanted: (name: string) => boolean, damaged: string) {
  let [size, count] = [0, 0];
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!wanted(name)) return false;
        checkTotalSize((size += originalSize));
        checkCount(++count, MAX_IMPORT_FILES, 'files');
        return false;
      },
    });
    return Object.entries(unzipSync(bytes, { filter: ({ name }) => wanted(name) }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('invalid', damaged);
  }
}

/** The files of a zip, less those that a system or an editor keeps for itself. */
export function readZip(zip: string, bytes: Uint8Array): { name: string; bytes: Uint8Array }[] {
  return unpack(
    bytes,
    (name) => !/(?:^|[/\\])(?:\.(?![./\\])|__MACOSX[/\\])|[/\\]$/.test(name),
    'This zip is damaged, or has a password. Unpack it, and import the folder.',
  )
    .map(([name, bytes]) => ({ name: `${zip}/${name.replaceAll('\\', '/')}`, bytes }))
    .sort((a, b) => alphabetically(a.name, b.name));
}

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

const NOT_A_WORKBOOK =
  'This is not an xlsx workbook that can be read, or it has a password. Open it in a spreadsheet, and save it again as xlsx or CSV.';

/** The sheets of a workbook that are not empty. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: GridRow[] }[]> {
  // Counting the rows takes a moment, where reading them all would take many.
  let count = 0;
  for (const [name, xml] of unpack(bytes, (name) => name.endsWith('.xml'), NOT_A_WORKBOOK)) {
    if (!name.includes('worksheets/')) continue;
    const text = Buffer.from(xml.buffer, xml.byteOffset, xml.length).toString('latin1');
    let filled = false;
    for (const [, tag] of text.matchAll(/<\/(?:\w+:)?(v|is|row)>/g)) {
      if (tag === 'row' && filled) checkCount(++count, MAX_GRID_ROWS, 'rows', MAX_ROWS);
      filled = tag !== 'row';
    }
  }
  const sheets = await readXlsxFile(Buffer.from(bytes)).catch(() => {
    throw new Refusal('invalid', NOT_A_WORKBOOK);
  });
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: flushLeft(data.flatMap((cells, at) => rowOf(cells.map(cellText), at + 1))),
    }))
    .filter(({ rows }) => rows.length > 0);
}
