import { existsSync } from 'node:fs';
import path from 'node:path';

const folder = path.resolve(import.meta.dirname, '../../../shared');

/** Other people's files, which are read in place beside the checkout and never copied into it. */
export const samples = {
  absent: !existsSync(path.join(folder, 'samples')),
  why: 'The sample files are not in ../shared, beside the checkout',
  path: (file: string) => path.join(folder, file),
};
