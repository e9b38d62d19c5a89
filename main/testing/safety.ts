import { closeSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import path from 'node:path';
import type { Backup } from '#shared/backups';
import { withFile } from './inspect';
import { newTable, scratchFolder } from './table';

/** A table that keeps backups, as a console does. */
export function keptTable(options: Parameters<typeof newTable>[0] = {}) {
  const home = scratchFolder();
  const folders = {
    data: home,
    backups: path.join(home, 'backups'),
    campaigns: path.join(home, 'campaigns'),
  };
  const table = newTable({ folders, ...options });
  return Object.assign(table, {
    folders,
    /** Lets some minutes go by with the console open, and any backup that falls due be made. */
    idle: async (minutes = 1) => {
      table.wait(minutes);
      await table.dispatcher.library.schedule?.runIfDue();
    },
    /** Where the open campaign's backups are, and the file of one of them. */
    backupFolder: () => table.dispatcher.library.backups?.folder.location,
    backupFile: ({ id }: Backup) => {
      const kept = table.dispatcher.library.store?.find(id);
      return kept?.folder.fileOf(kept.label);
    },
    /** Puts a file where the folder of backups should be. */
    blockBackups: () => {
      rmSync(folders.backups, { recursive: true });
      writeFileSync(folders.backups, 'in the way');
    },
    backups: async (input?: object) =>
      ((await table.call('backups.all', input)) as { backups: Backup[] }).backups,
  });
}

/** Scribbles on the first page of one table, in place, as a failing disk might. */
export function damage(file: string, table: string): void {
  const at = withFile(file, (db) =>
    db
      .prepare('SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = ?')
      .pluck()
      .get(table),
  );
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(64, 0xff), 0, 64, at as number);
  closeSync(handle);
}
