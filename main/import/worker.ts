import { parentPort, workerData } from 'node:worker_threads';
import type { ImportProgress } from '#shared/import';
import type { Failure } from '#shared/messages';
import { Refusal } from '../errors/refusal';
import { Scratch } from '../files/scratch';
import { type Contents, readSources } from './readers/read';

export type WorkerNews = { progress: ImportProgress } | { contents: Contents } | { refusal: Failure };

const post = (news: WorkerNews) => parentPort?.postMessage(news);

try {
  const { input, folder } = workerData as { input: Parameters<typeof readSources>[0]; folder: string };
  post({ contents: await readSources(input, new Scratch(folder), (progress) => post({ progress })) });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  post({ refusal: { code: error.code, message: error.message } });
}
