import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ImportProgress, ImportSource } from '#shared/import';
import { MAX_IMPORT_FILES } from '#shared/limits';
import { Refusal } from '../errors/refusal';
import { PendingWork } from '../files/pending-work';
import { type BytesOnDisk, Scratch } from '../files/scratch';
import type { ImportBatch } from './commit/plan';
import { checkCount, checkTotalSize, tooMuch } from './drafts/limits';
import { type Given, type Options, sizeOf } from './drafts/source';
import type { Contents } from './readers/read';
import type { WorkerNews } from './worker';

/** This file is two folders down, as source and as built. */
const WORKER = path.join(import.meta.dirname, '../../out/main/import-worker.js');
/** An import smaller than this is read in the main thread, which is quicker than starting another. */
const SMALL = 64 * 1024;
const WORKER_MEMORY_MB = 256;

const cancelled = () => new Refusal('refused', 'The import was cancelled, and nothing was added.');

/** One import, from its first file to its commit. It never touches the campaign. */
export class Job {
  progress: ImportProgress | null = null;
  /** What it found when it was last read. */
  batch?: ImportBatch;
  /** What its files were read as at their last import, if their names did not tell. */
  earlierKinds?: Options['filesAs'];
  private readonly sources: Given[] = [];
  private readonly held = new Scratch();
  /** What the last reading took out of zips and notes. */
  private readonly unpacked = new Scratch();
  /** The last reading, which serves again while the files and the options are the same. */
  private last?: { options: string; contents: Contents };
  private size = 0;
  private reading = new AbortController();

  add(source: Given): void {
    checkCount(this.sources.length + 1, MAX_IMPORT_FILES, 'files');
    checkTotalSize(this.size + sizeOf(source));
    this.size += sizeOf(source);
    this.sources.push(source);
    this.last = this.earlierKinds = undefined;
  }

  /** Adds the sources that a command brought. Files are kept on the disk until they are read. */
  hold(sources: ImportSource[]): this {
    for (const source of sources) {
      if ('text' in source) this.add(source);
      else {
        const bytes = this.held.store(Buffer.from(source.base64, 'base64'), this.resume(source));
        this.add({ name: source.name, bytes });
      }
    }
    return this;
  }

  /** Finds the earlier parts of a file that is being sent in parts. A part that is sent twice is refused. */
  private resume({ name, from = 0 }: { name: string; from?: number }): BytesOnDisk | undefined {
    if (from === 0) return undefined;
    const last = this.sources.at(-1);
    if (last?.name !== name || !('bytes' in last) || !('path' in last.bytes) || last.bytes.length !== from)
      throw new Refusal('invalid', `“${name}” did not arrive whole. Choose it again.`);
    this.sources.pop();
    this.size -= from;
    return last.bytes;
  }

  /** What an earlier reading found is kept. */
  stopReading(): void {
    this.reading.abort();
    this.progress = null;
  }

  private stop(): void {
    this.stopReading();
    this.batch = this.last = undefined;
    this.unpacked.remove();
  }

  close(): void {
    this.stop();
    this.held.remove();
  }

  /** Reading again, with other options, stops the reading that is under way. */
  async read(options: Options): Promise<Contents> {
    if (this.last?.options === JSON.stringify(options)) return this.last.contents;
    this.stop();
    const { signal } = (this.reading = new AbortController());
    const input = { ...options, sources: this.sources };
    const heavy = this.sources.some(({ name = '' }) => /\.(?:zip|xls[xm]|pdf|doc[xm]|x?html?)$/i.test(name));
    // The readers are loaded only when they are needed, so that everything else starts sooner.
    const contents = await (heavy || this.size > SMALL
      ? this.inWorker({ input, folder: this.unpacked.folder }, signal)
      : (await import('./readers/read')).readSources(input, this.unpacked));
    if (signal.aborted) throw cancelled();
    this.last = { options: JSON.stringify(options), contents };
    return contents;
  }

  private inWorker(workerData: unknown, signal: AbortSignal): Promise<Contents> {
    this.progress = { done: 0, total: this.sources.length, file: this.sources[0]?.name ?? '' };
    const worker = new Worker(WORKER, {
      workerData,
      resourceLimits: { maxOldGenerationSizeMb: WORKER_MEMORY_MB },
    });
    return new Promise<Contents>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(cancelled()));
      worker.on('message', (news: WorkerNews) => {
        if ('contents' in news) resolve(news.contents);
        else if ('refusal' in news) reject(new Refusal(news.refusal.code, news.refusal.message));
        else if (!signal.aborted) this.progress = news.progress;
      });
      worker.on('error', (error: NodeJS.ErrnoException) => {
        reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooMuch() : error);
      });
    }).finally(() => {
      if (!signal.aborted) this.progress = null;
      // The thread is ended now, so that its memory is given back before the import is written.
      return worker.terminate();
    });
  }
}

export const NO_JOB = 'That import is no longer waiting. Choose its files, or paste it, again.';

export const jobs = new PendingWork<Job>(NO_JOB, (job) => job.close());

export const openJob = (id: string) => jobs.findOrAdd(id, () => new Job());
