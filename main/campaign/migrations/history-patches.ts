import type { Database } from 'better-sqlite3';
import { makePatch } from '../patch';

type Row = { data: string } | string | null;
interface Edit {
  table: 'records' | 'log';
  key: string | number;
  before: Row;
  after: Row;
}

const textOf = (row: Row) => (typeof row === 'string' ? row : (row?.data ?? ''));
const hashesIn = (row: Row) => new Set(textOf(row).match(/(?<=["]|picture:)[0-9a-f]{64}/g));

/** History keeps a patch in place of two copies of a record, and says which pictures each step needs. */
export function historyAsPatches(db: Database): void {
  db.exec(`
    CREATE TABLE picture_holds (
      step INTEGER NOT NULL,
      hash TEXT NOT NULL,
      loose INTEGER NOT NULL,
      PRIMARY KEY (step, hash, loose)
    ) STRICT, WITHOUT ROWID;
    INSERT INTO picture_holds SELECT 0, hash, 1 FROM pictures;
  `);
  const read = db.prepare('SELECT edits FROM history WHERE id = ?').pluck();
  const write = db.prepare('UPDATE history SET edits = ? WHERE id = ?');
  const hold = db.prepare('INSERT OR IGNORE INTO picture_holds VALUES (?, ?, 0)');
  for (const id of db.prepare('SELECT id FROM history').pluck().all()) {
    const edits = (JSON.parse(read.get(id) as string) as Edit[]).map((edit) => {
      const { table, key, before, after } = edit;
      for (const hash of hashesIn(before).symmetricDifference(hashesIn(after))) hold.run(id, hash);
      if (table !== 'records' || !before || !after) return edit;
      return { table, key, patch: makePatch(textOf(before), textOf(after)) };
    });
    write.run(JSON.stringify(edits), id);
  }
}
