import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Folder } from '#shared/campaign';
import { EXTENSION } from '#shared/limits';
import { alphabetically } from '#shared/words';
import { onDisk } from '../campaign/storage-errors';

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
