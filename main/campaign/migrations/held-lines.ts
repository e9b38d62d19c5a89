import type { Database } from 'better-sqlite3';

/** Lines that wait for the curtain are looked for after each undo, and must be found without reading the log. */
export function indexHeldLines(db: Database): void {
  db.exec('CREATE INDEX log_held ON log (id) WHERE public = 2');
}
