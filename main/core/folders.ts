import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import filenamify from 'filenamify';
import { EXTENSION, type Folder } from '#shared/campaign';
import { alphabetically } from '#shared/words';
import { onDisk } from '../campaign/storage-errors';

/** A name that every system takes for a file. */
export function fileName(name: string, extension: string): string {
  const safe = filenamify(name, { replacement: ' ', maxLength: 80 }).replace(/\s+/g, ' ').trim();
  return (safe || 'Untitled') + extension;
}

/** A file named after a campaign, numbered if that name is taken. */
export function freePath(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const file = path.join(folder, fileName(name, copy === 1 ? EXTENSION : ` ${copy}${EXTENSION}`));
    if (!existsSync(file)) return file;
  }
}

/** The nearest folder that exists, from this one upwards. */
export function nearestFolder(folder: string): string {
  return existsSync(folder) || path.dirname(folder) === folder ? folder : nearestFolder(path.dirname(folder));
}

export function browse(folder: string): Folder {
  const entries = onDisk(folder, () => readdirSync(folder))
    .filter((name) => !name.startsWith('.'))
    .sort(alphabetically)
    .flatMap((name) => {
      const file = path.join(folder, name);
      try {
        return [{ name, path: file, stat: statSync(file) }];
      } catch {
        // A broken link, or something that this user may not look at.
        return [];
      }
    });
  return {
    path: folder,
    parent: path.dirname(folder) === folder ? null : path.dirname(folder),
    folders: entries.filter(({ stat }) => stat.isDirectory()).map(({ name, path }) => ({ name, path })),
    campaigns: entries
      .filter(({ name, stat }) => stat.isFile() && name.toLowerCase().endsWith(EXTENSION))
      .map(({ name, path, stat }) => ({ name, path, modifiedAt: stat.mtimeMs })),
  };
}
