import Papa from 'papaparse';
import { NEEDS_GUARD } from '#shared/export';

export type Cell = string | number | null | undefined;

/** Text that matches `guarded` gets an apostrophe. Excel needs the BOM to read UTF-8. */
export const toSpreadsheet = (rows: Cell[][], guarded = NEEDS_GUARD) =>
  `\uFEFF${Papa.unparse(rows, { escapeFormulae: guarded })}\r\n`;
