import { rmSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Connection } from '../connection';
import { type Mark, markOf } from '../marks';
import { TABLES } from '../row-changes';
import { gunzipNow, gzipNow } from './gzip';
import type { PictureStore } from './picture-store';

// An image is a campaign's database, gzipped, with the bytes of its pictures left out.

/** Where an image's database lies until it is gzipped. In memory it would take several times its size. */
export const draftOf = (image: string) => `${image}.partial`;

/** Writes an image of an open campaign, and gives what it holds. Null if the campaign is damaged. */
export function saveImage(source: Connection, file: string, store: PictureStore) {
  const draft = draftOf(file);
  try {
    writeFileSync(draft, '');
    const found = copyWithoutPictures(source, draft, store);
    if (found) gzipNow(draft, file);
    return found;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Examines a campaign and copies it to an empty file, except for the pictures' bytes, which go to the store. */
function copyWithoutPictures(source: Connection, file: string, store: PictureStore) {
  return source.withOther(file, (db) => {
    db.pragma('other.journal_mode = MEMORY');
    db.pragma('other.cache_size = -2000');
    db.pragma('other.auto_vacuum = INCREMENTAL');
    return source.reading(() => {
      const contents = source.examine();
      if (!contents) return null;
      for (const pragma of ['application_id', 'user_version']) {
        db.pragma(`other.${pragma} = ${Number(db.pragma(`main.${pragma}`, { simple: true }))}`);
      }
      const layout = "SELECT sql FROM main.sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY type DESC";
      for (const sql of source.column(layout)) db.exec(sql.replace(/^CREATE (UNIQUE )?\w+ /, '$&other.'));
      copyRows(db, 'main', 'other');
      db.exec("INSERT INTO other.pictures SELECT hash, type, x'' FROM main.pictures");
      const pictures = source.column('SELECT hash FROM main.pictures');
      for (const hash of pictures) store.keep(source, hash);
      return { contents, pictures, mark: markOf(source) };
    });
  });
}

/**
 * Copies the rows of every table except that of pictures from one database to the other, in place of the rows
 * there.
 */
function copyRows(db: Database.Database, from: string, to: string): void {
  const tables = (db.prepare(TABLES).pluck().all() as string[]).filter((name) => name !== 'pictures');
  for (const table of [...tables, 'sqlite_sequence']) {
    db.exec(`DELETE FROM ${to}.${table}; INSERT INTO ${to}.${table} SELECT * FROM ${from}.${table}`);
  }
}

/** Writes an image out as a whole campaign file. A picture that the store has lost is left empty. */
export function unpackImage(image: string, file: string, store: PictureStore): void {
  gunzipNow(image, file);
  const db = new Database(file, { fileMustExist: true });
  try {
    const fill = db.prepare('UPDATE pictures SET bytes = ? WHERE hash = ?');
    db.transaction(() => {
      for (const hash of db.prepare('SELECT hash FROM pictures').pluck().all() as string[]) {
        fill.run(store.find(hash) ?? Buffer.alloc(0), hash);
      }
    })();
  } finally {
    db.close();
  }
}

/**
 * Replaces the contents of an open campaign with those of another file of today's format. It is one
 * transaction, so a crash leaves either the old contents or the new, and no other process writes in between.
 * `beforeCommit` may still cancel it by throwing.
 */
export function replaceContents(
  target: Connection,
  file: string,
  beforeCommit: (was: Mark, now: Mark) => void,
): void {
  target.withOther(file, (db) =>
    db
      .transaction(() => {
        const was = markOf(target);
        copyRows(db, 'other', 'main');
        db.exec(`
          DELETE FROM main.pictures WHERE hash NOT IN (SELECT hash FROM other.pictures);
          INSERT OR REPLACE INTO main.pictures SELECT * FROM other.pictures AS theirs WHERE NOT EXISTS (
            SELECT 1 FROM main.pictures AS ours
            WHERE ours.hash = theirs.hash AND (length(theirs.bytes) = 0 OR ours.bytes = theirs.bytes)
          )`);
        target.shrink();
        beforeCommit(was, markOf(target));
      })
      .exclusive(),
  );
}
