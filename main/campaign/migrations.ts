import type { Database } from 'better-sqlite3';

/** "FSPT", in the header of every campaign file. */
export const APPLICATION_ID = 0x46535054;

/**
 * Entry n takes a file from format n to format n + 1. Append only: a released entry is never
 * edited, and none imports today's schemas or rules.
 */
const MIGRATIONS: ((db: Database) => void)[] = [
  (db) => {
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
  },
];

export const FORMAT_VERSION = MIGRATIONS.length;

export function migrate(db: Database): void {
  db.transaction(() => {
    // Read under the lock, as another process may have got here first.
    const version = db.pragma('user_version', { simple: true }) as number;
    if (version >= FORMAT_VERSION) return;
    for (const step of MIGRATIONS.slice(version)) step(db);
    db.pragma(`user_version = ${FORMAT_VERSION}`);
  }).immediate();
}
