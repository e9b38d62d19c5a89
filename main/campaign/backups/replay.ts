import { rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type Driver from 'better-sqlite3';
import { contentsIn, IF_SOUND } from '../examine';
import { LATEST_MARK, type Mark } from '../marks';
import { applyPatch } from '../patch';
import type { RowChange } from '../row-changes';
import { gunzipInBackground, gunzipNow, gzipInBackground, gzipNow } from './gzip';
import { draftOf } from './images';

/**
 * What is needed to make a new image: an earlier image, the journal's writes since then, oldest first, the
 * state that they should lead to, and where the new image goes.
 */
export interface Replay {
  base: string;
  writes: Uint8Array[];
  mark: Mark;
  file: string;
}

const load = createRequire(import.meta.url);
const jobOf = ({ writes, mark, file }: Replay) => ({
  writes,
  mark,
  draft: draftOf(file),
  driver: load.resolve('better-sqlite3'),
  IF_SOUND,
  LATEST_MARK,
});

/**
 * Makes the writes in the draft, and examines it. A thread is handed this function as text, so it uses nothing
 * outside itself.
 */
function play(job: ReturnType<typeof jobOf>, load: NodeJS.Require, patched: typeof applyPatch) {
  const db = new (load(job.driver) as typeof Driver)(job.draft, { fileMustExist: true });
  const statements = new Map<string, Driver.Statement>();
  const prepared = (sql: string) => {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };
  const apply = ([what, table, given, changed]: RowChange) => {
    const row = what === 'put' && table === 'pictures' ? { ...given, bytes: Buffer.alloc(0) } : given;
    const [names, values] = [Object.keys(row).map((name) => `"${name}"`), Object.values(row)];
    const where = `WHERE ${names.map((name) => `${name} = ?`).join(' AND ')}`;
    if (what === 'drop') prepared(`DELETE FROM ${table} ${where}`).run(values);
    if (what === 'put') {
      prepared(`REPLACE INTO ${table} (${names.join()}) VALUES (${names.map(() => '?').join()})`).run(values);
    }
    for (const [name, value] of Object.entries(changed ?? {})) {
      const old = () => prepared(`SELECT "${name}" FROM ${table} ${where}`).pluck().get(values) as string;
      const now = Array.isArray(value) ? patched(old(), value) : value;
      prepared(`UPDATE ${table} SET "${name}" = ? ${where}`).run(now, values);
    }
  };
  try {
    // A draft is thrown away after a crash, so it needs no syncs and no journal on the disk.
    db.exec('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA cache_size = -2000');
    db.transaction(() => {
      for (const write of job.writes)
        (JSON.parse(new TextDecoder().decode(write)) as RowChange[]).forEach(apply);
    })();
    const found = prepared(job.IF_SOUND).pluck().get();
    if (prepared(job.LATEST_MARK).pluck().get() !== job.mark)
      throw new Error('The journal does not fit the backup.');
    return { found, pictures: prepared('SELECT hash FROM pictures').pluck().all() as string[] };
  } finally {
    db.close();
  }
}

function checked({ found, pictures }: ReturnType<typeof play>) {
  const contents = contentsIn(found);
  if (!contents) throw new Error('The backup is damaged.');
  return { contents, pictures };
}

function playInThread(job: ReturnType<typeof jobOf>): Promise<ReturnType<typeof play>> {
  const source = `
    const { parentPort, workerData } = require('node:worker_threads');
    parentPort.postMessage((${play.toString()})(workerData, require, ${applyPatch.toString()}));`;
  const worker = new Worker(source, { eval: true, workerData: job });
  return new Promise((resolve, reject) => worker.on('message', resolve).on('error', reject));
}

/** Writes the new image, and gives what it holds. */
export function replayNow(replay: Replay) {
  const job = jobOf(replay);
  try {
    gunzipNow(replay.base, job.draft);
    const made = checked(play(job, load, applyPatch));
    gzipNow(job.draft, replay.file);
    return made;
  } finally {
    rmSync(job.draft, { force: true });
  }
}

/** Does the same as `replayNow()` in other threads. The campaign file is not read, so no action waits for it. */
export async function replayInBackground(replay: Replay) {
  const job = jobOf(replay);
  try {
    await gunzipInBackground(replay.base, job.draft);
    const made = checked(await playInThread(job));
    await gzipInBackground(job.draft, replay.file);
    return made;
  } finally {
    await rm(job.draft, { force: true });
  }
}
