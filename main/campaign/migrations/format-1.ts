import type { Database } from 'better-sqlite3';

/** "FSPT", in the header of every campaign file. */
export const APPLICATION_ID = 0x46535054;

/** SQLite stores these statements as they are written, so even their spacing stays. */
export function createTables(db: Database): void {
  db.exec(`
      PRAGMA application_id = ${APPLICATION_ID};
      CREATE TABLE records (
        position INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        title TEXT,
        search TEXT,
        data TEXT NOT NULL
      ) STRICT;
      CREATE INDEX records_by_kind ON records (kind);
      CREATE TABLE links (
        target TEXT NOT NULL,
        source TEXT NOT NULL,
        PRIMARY KEY (target, source)
      ) STRICT, WITHOUT ROWID;
      CREATE TABLE log (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        public INTEGER NOT NULL,
        search TEXT NOT NULL,
        data TEXT NOT NULL
      ) STRICT;
      CREATE TABLE history (
        id INTEGER PRIMARY KEY,
        label TEXT NOT NULL,
        run TEXT,
        at INTEGER NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0,
        edits TEXT NOT NULL
      ) STRICT;
      CREATE TABLE receipts (number INTEGER PRIMARY KEY, id TEXT NOT NULL, value TEXT NOT NULL) STRICT;
      CREATE TABLE intervals (start INTEGER PRIMARY KEY, end INTEGER NOT NULL, holder TEXT) STRICT;
      CREATE TABLE pictures (hash TEXT PRIMARY KEY, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;
    `);
}
