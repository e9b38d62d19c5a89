import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ImportProgress, ImportSource } from '#shared/import';
import { MAX_IMPORT_FILES } from '#shared/limits';
import { Refusal } from '../core/refusal';
import type { Haul } from './commit/commit';
import { checkCount, checkTotalSize } from './drafts/limits';
import type { Contents } from './readers/read';
import { type Given, type Options, sizeOf } from './drafts/source';
import type { WorkerNews } from './worker';

/** This file is two folders down, as source and as built. */
const WORKER = path.join(import.meta.dirname, '../../out/main/import-worker.js');
/** Less than this is read sooner than a thread can start. */
const SMALL = 64 * 1024;
const WORKER_MEMORY_MB = 2048;
/** A window that is closed in mid-import leaves its job behind. */
const MOST_JOBS = 4;

const cancelled = () => new Refusal('refused', 'The import was cancelled, and nothing was added.');

/** One import, from its first file to its commit. It never touches the campaign. */
export class Job {
  progress: ImportProgress | null = null;
  /** What it found when it was last read. */
  haul?: Haul;
  private readonly sources: Given[] = [];
  private size = 0;
  private reading = new AbortController();

  hold(sources: ImportSource[]): this {
    checkCount(this.sources.length + sources.length, MAX_IMPORT_FILES, 'files');
    // A small Buffer shares its memory with others, all of which would be copied to the worker.
    const given = sources.map((one) =>
      'text' in one ? one : { name: one.name, bytes: new Uint8Array(Buffer.from(one.base64, 'base64')) },
    );
    const size = given.reduce((sum, source) => sum + sizeOf(source), this.size);
    checkTotalSize(size);
    this.size = size;
    this.sources.push(...given);
    return this;
  }

  stop(): void {
    this.reading.abort();
    this.progress = null;
    this.haul = undefined;
  }

  /** Reading again, with other options, stops the reading that is under way. */
  async read(options: Options): Promise<Contents> {
    this.stop();
    const { signal } = (this.reading = new AbortController());
    const input = { ...options, sources: this.sources };
    const packed = this.sources.some(({ name = '' }) => /\.(?:zip|xls[xm])$/i.test(name));
    // The readers are loaded only when they are needed, so that everything else starts sooner.
    const contents = await (packed || this.size > SMALL
      ? this.inWorker(input, signal)
      : (await import('./readers/read')).readSources(input));
    if (signal.aborted) throw cancelled();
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
        const tooMuch = new Refusal(
          'too-large',
          'This is too much to read at once. Import it in smaller parts.',
        );
        reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooMuch : error);
      });
    }).finally(() => {
      if (!signal.aborted) this.progress = null;
      void worker.terminate();
    });
  }
}

const jobs = new Map<string, Job>();

export const findJob = (id: string) => jobs.get(id);

export function dropJob(id: string): void {
  jobs.get(id)?.stop();
  jobs.delete(id);
}

export function openJob(id: string): Job {
  const job = jobs.get(id) ?? new Job();
  jobs.set(id, job);
  for (const old of [...jobs.keys()].slice(0, -MOST_JOBS)) dropJob(old);
  return job;
}

export const noJob = () =>
  new Refusal('not-found', 'That import is no longer waiting. Choose its files, or paste it, again.');
