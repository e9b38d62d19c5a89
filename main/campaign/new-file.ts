import {
  closeSync,
  copyFileSync,
  fsyncSync,
  linkSync,
  openSync,
  renameSync,
  rmSync,
  lstatSync,
} from 'node:fs';
import { onNewPath } from './storage-errors';

function sync(file: string): void {
  const handle = openSync(file, 'r+');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

function requireFree(file: string): void {
  if (lstatSync(file, { throwIfNoEntry: false }))
    throw Object.assign(new Error('It exists.'), { code: 'EEXIST' });
}

/** Has `fill` write a file beside a free name, and gives it that name once it is whole. */
export function writeNewFile(file: string, fill: (partial: string) => void): void {
  // Always the same name, so that the next try clears away what a kill left.
  const partial = `${file}.partial`;
  onNewPath(file, () => {
    requireFree(file);
    rmSync(partial, { force: true });
    try {
      fill(partial);
      sync(partial);
      requireFree(file);
      renameSync(partial, file);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

/** Gives a finished file a free name too. Within one disk that is a single step, so a kill leaves nothing half done. */
export function placeFile(finished: string, file: string): void {
  try {
    sync(finished);
    linkSync(finished, file);
  } catch {
    writeNewFile(file, (partial) => copyFileSync(finished, partial));
  }
}
