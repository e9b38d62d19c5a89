import Papa from 'papaparse';
import { NEEDS_GUARD } from '#shared/export';

/** Excel needs the BOM to read UTF-8. */
export const toSpreadsheet = (rows: (string | number)[][]) =>
  `\uFEFF${Papa.unparse(rows, { escapeFormulae: NEEDS_GUARD })}\r\n`;
