import path from 'node:path';
import { Refusal } from '../core/refusal';

/** By the start of the code that SQLite or the system gives. The first match counts. */
const CAUSES: [codes: string[], words: string][] = [
  [
    ['SQLITE_READONLY_DBMOVED'],
    'was moved or deleted while open. Put it back, or open it from its new place.',
  ],
  [['ENOENT', 'ENOTDIR'], 'was not found. Check the name and the folder.'],
  [['EEXIST'], 'already exists, and was left as it is. Choose another name.'],
  [['EISDIR'], 'is a folder. Choose a file.'],
  [['ENAMETOOLONG'], 'has too long a name. Choose a shorter one.'],
  [
    ['ENOSPC', 'EDQUOT', 'SQLITE_FULL'],
    'cannot be written, because the disk is full. Free some space and try again.',
  ],
  [
    ['EACCES', 'EPERM', 'EROFS', 'SQLITE_READONLY', 'SQLITE_CANTOPEN', 'SQLITE_PERM'],
    'is read-only or out of reach. Check its permissions, or use another folder.',
  ],
  [['EBUSY', 'SQLITE_BUSY'], 'is held by another program. Try again in a moment, or close that program.'],
  [['SQLITE_CORRUPT', 'SQLITE_NOTADB'], 'is damaged. Open an earlier copy of it.'],
  [['EIO', 'SQLITE_IOERR'], 'could not be read or written. Check that its drive is connected and has room.'],
];

/** Puts a failure of the disk into the GM's words. Any other error is given back as it is. */
export function explainStorage(error: unknown, file: string): unknown {
  if (error instanceof Refusal || !(error instanceof Error) || !('code' in error)) return error;
  const code = String(error.code);
  const cause = CAUSES.find(([codes]) => codes.some((known) => code.startsWith(known)));
  return cause ? new Refusal('storage', `“${path.basename(file) || file}” ${cause[1]}`) : error;
}

/** Does some work on a file, and explains a failure of the disk. */
export function onDisk<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explainStorage(error, file);
  }
}
