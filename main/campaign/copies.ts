import { closeSync, copyFileSync, fsyncSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { type FileContents, fileContents } from '#shared/backups';

/** Gives one row if the file is sound. Of a damaged file it gives none, or SQLite throws. */
export const IF_SOUND = `
  SELECT json_object(
    'campaign', id,
    'name', data ->> 'name',
    'records', json((SELECT json_group_object(kind, n) FROM (SELECT kind, count(*) n FROM records GROUP BY kind))),
    'lines', (SELECT count(*) FROM log),
    'lastAction', (SELECT label FROM history WHERE NOT undone ORDER BY id DESC LIMIT 1),
    'mark', (SELECT id FROM receipts ORDER BY number DESC LIMIT 1)
  ) AS contents
  FROM records
  WHERE kind = 'campaign'
    AND (SELECT integrity_check FROM pragma_integrity_check) = 'ok'
    AND NOT EXISTS (SELECT 1 FROM records WHERE NOT json_valid(data))
    AND NOT EXISTS (SELECT 1 FROM log WHERE NOT json_valid(data))`;

/** Null stands for a damaged file. */
const contentsIn = (found: unknown): FileContents | null =>
  typeof found === 'string' ? fileContents.parse(JSON.parse(found)) : null;

/** What a file that nobody has open holds, or null if it is damaged. */
export function examine(file: string): FileContents | null {
  const db = new Database(file, { readonly: true, fileMustExist: true });
  try {
    return contentsIn(db.prepare(IF_SOUND).pluck().get());
  } finally {
    db.close();
  }
}

/** Copies a file that nobody has open, and returns when the copy is on disk. */
export function copyClosed(from: string, to: string): void {
  copyFileSync(from, to);
  const handle = openSync(to, 'r+');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

// SQLite's errors lose their code on the way out of a thread, so it is sent by hand.
const COPIER = `
  const { parentPort, workerData: { driver, from, to, sql } } = require('node:worker_threads');
  const Database = require(driver);
  async function using(file, work) {
    const db = new Database(file, { readonly: true, fileMustExist: true });
    try { return await work(db); } finally { db.close(); }
  }
  using(from, (db) => db.backup(to))
    .then(() => using(to, (db) => ({ found: db.prepare(sql).pluck().get() })))
    .catch(({ code, message }) => ({ error: { code, message } }))
    .then((news) => parentPort.postMessage(news));`;

/** Copies a campaign that may be in use, page for page, and examines the copy. A thread does it, so that play goes on. */
export function copyInBackground(from: string, to: string): Promise<FileContents | null> {
  const driver = createRequire(import.meta.url).resolve('better-sqlite3');
  const worker = new Worker(COPIER, { eval: true, workerData: { driver, from, to, sql: IF_SOUND } });
  return new Promise<unknown>((resolve, reject) => {
    worker.on('error', reject);
    worker.on('message', ({ found, error }: { found?: unknown; error?: { message: string } }) => {
      if (error) reject(Object.assign(new Error(error.message), error));
      else resolve(found);
    });
  }).then(contentsIn);
}
