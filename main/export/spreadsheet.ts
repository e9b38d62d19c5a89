import Papa from 'papaparse';

/** Text that a spreadsheet would run gets an apostrophe, and so does text that already looks like that, so that import can tell. */
const RUNS = /^'*[=+\-@\t\r]/;

/** Excel needs the BOM to read UTF-8. */
export const toSpreadsheet = (rows: (string | number)[][]) =>
  `\uFEFF${Papa.unparse(rows, { escapeFormulae: RUNS })}\r\n`;
