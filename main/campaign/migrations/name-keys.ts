import type { Database } from 'better-sqlite3';
import type { Stored } from '#shared/records';
import { linkKeys, nameKeys } from '../name-index';

/** Indexes what records are called, and the names that notes link to. */
export function indexNames(db: Database): void {
  db.exec(`
    CREATE TABLE name_keys (
      role TEXT NOT NULL,
      key TEXT NOT NULL,
      id TEXT NOT NULL,
      PRIMARY KEY (role, key, id)
    ) STRICT, WITHOUT ROWID`);
  const insert = db.prepare('INSERT INTO name_keys VALUES (?, ?, ?)');
  const rows = db.prepare('SELECT id, kind, data FROM records WHERE title IS NOT NULL').all();
  for (const { id, kind, data } of rows as { id: string; kind: string; data: string }[]) {
    const record = JSON.parse(data) as Stored;
    for (const key of nameKeys(record)) insert.run('name', key, id);
    for (const key of linkKeys(kind, record)) insert.run('link', key, id);
  }
}
