import type { Reading } from '#shared/import';
import type { Reader } from '../core/context';
import { earlierReadings, kindsByFileName } from './commit/recast';
import type { Options } from './drafts/source';
import type { Job } from './jobs';

/** Asks something of the open campaign. Undefined if none is open. */
type Ask = <Value>(question: (ctx: Reader) => Value) => Value | undefined;

/**
 * Reads a job's files. Under Auto, each is read as what the GM had it read as last time. A file is known for sure
 * only by what it holds, so its name is trusted first, and the job is read again only where that was wrong.
 */
export async function readAsBefore(job: Job, options: Options, ask: Ask) {
  const readWith = (earlier: Reading['filesAs']) =>
    job.read({ ...options, filesAs: { ...earlier, ...options.filesAs } });
  const isAuto = options.as === 'auto';
  const contents = await (isAuto && job.earlierKinds
    ? readWith(job.earlierKinds)
    : job.read({ ...options, namesAs: isAuto ? ask(kindsByFileName) : undefined }));
  const earlier = ask((ctx) => earlierReadings(ctx, contents.found, contents.adventures));
  const wasRight = Object.keys({ ...contents.guessedAs, ...earlier?.filesAs }).every(
    (file) => file in (options.filesAs ?? {}) || contents.guessedAs[file] === earlier?.filesAs[file],
  );
  if (!isAuto || job.earlierKinds || wasRight) return { contents, findsAs: earlier?.findsAs };
  job.earlierKinds = earlier?.filesAs;
  return { contents: await readWith(job.earlierKinds), findsAs: earlier?.findsAs };
}
