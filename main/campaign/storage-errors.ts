import { statSync } from 'node:fs';
import path from 'node:path';
import type { FileTrouble } from '#shared/backups';
import { Refusal } from '../errors/refusal';

/** A failure of the disk. One that will not pass by itself has a `trouble`. */
export class StorageFault extends Refusal {
  constructor(
    file: string,
    words: string,
    readonly trouble?: FileTrouble['cause'],
  ) {
    super('storage', `“${path.basename(file) || file}” ${words}`);
  }
}

const MOVED = 'was moved or deleted while open. Put it back, open it from its new place, or save a copy.';
const DAMAGED = 'is damaged, so nothing is written to it. Restore a backup, or open an earlier copy.';

export const moved = (file: string) => new StorageFault(file, MOVED, 'missing');
export const damaged = (file: string) => new StorageFault(file, DAMAGED, 'damaged');

/** Explanations, by how the error code from SQLite or the system begins. The first match is used. */
const CAUSES: [codes: string[], words: string, trouble?: FileTrouble['cause']][] = [
  [['SQLITE_READONLY_DBMOVED'], MOVED, 'missing'],
  [['ENOENT', 'ENOTDIR'], 'was not found. Check the name and the folder.'],
  [['EEXIST'], 'already exists, and was left as it is. Choose another name.'],
  [['EISDIR'], 'is a folder. Choose a file.'],
  [['ENAMETOOLONG'], 'has too long a name. Choose a shorter one.'],
  [
    ['ENOSPC', 'EDQUOT', 'SQLITE_FULL'],
    'cannot be written, because the disk is full. Free some space and try again.',
    'unwritable',
  ],
  [
    ['EACCES', 'EPERM', 'EROFS', 'SQLITE_READONLY', 'SQLITE_CANTOPEN', 'SQLITE_PERM'],
    'is read-only or out of reach. Check its permissions, or use another folder.',
    'unwritable',
  ],
  [['EBUSY', 'SQLITE_BUSY'], 'is held by another program. Try again in a moment, or close that program.'],
  [['SQLITE_CORRUPT', 'SQLITE_NOTADB', 'Z_DATA_ERROR', 'Z_BUF_ERROR'], DAMAGED, 'damaged'],
  [
    ['EIO', 'EFBIG', 'SQLITE_IOERR'],
    'could not be read or written. Check that its drive is connected and has room.',
    'unwritable',
  ],
];

/** Puts a failure of the disk into the GM's words. Any other error is given back as it is. */
export function explainStorage(error: unknown, file: string): unknown {
  if (error instanceof Refusal || !(error instanceof Error) || !('code' in error)) return error;
  const code = String(error.code);
  const cause = CAUSES.find(([codes]) => codes.some((known) => code.startsWith(known)));
  return cause ? new StorageFault(file, cause[1], cause[2]) : error;
}

export function isDamage(error: unknown): boolean {
  const fault = explainStorage(error, '');
  return fault instanceof StorageFault && fault.trouble === 'damaged';
}

/** Does some work on a file, and explains a failure of the disk. */
export function onDisk<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explainStorage(error, file);
  }
}

/** Like `onDisk()`, in a temporary folder. The GM did not choose it, so the message says what it is, and where. */
export function inTemporaryFolder<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const fault = explainStorage(error, folder);
    if (!(fault instanceof StorageFault)) throw fault;
    throw new Refusal(
      'storage',
      `The temporary folder “${folder}” cannot be written. Check that it is there, and that its drive has room.`,
    );
  }
}

/** Like `onDisk()`, for a file that is about to be made. If its folder is missing, the message says so. */
export function onNewPath(file: string, work: () => void): void {
  onDisk(path.dirname(file), () => statSync(path.dirname(file)));
  onDisk(file, work);
}
