import type { Reader } from '../core/context';
import { earlierReadings, kindsByFileName } from './commit/recast';
import type { Options } from './drafts/source';
import type { Job } from './jobs';

/** Asks something of the open campaign. Undefined if none is open. */
type Ask = <Value>(question: (ctx: Reader) => Value) => Value | undefined;

/**
 * Reads a job's files, and gives the GM's earlier choices for what they hold. Under Auto, each file is read as
 * the kind that the GM chose at its last import.
 */
export async function readAsBefore(job: Job, options: Options, ask: Ask) {
  async function read(kinds: Pick<Options, 'filesAs' | 'namesAs'>) {
    const filesAs = { ...kinds.filesAs, ...options.filesAs };
    const contents = await job.read({ ...options, ...kinds, filesAs });
    return { contents, earlier: ask((ctx) => earlierReadings(ctx, contents.found, contents.adventures)) };
  }
  if (options.as !== 'auto') return read({});
  if (job.earlierKinds) return read({ filesAs: job.earlierKinds });

  // A file is known for sure only by what it holds, so the first reading goes by its name.
  const byName = await read({ namesAs: ask(kindsByFileName) });
  const [guessed, known] = [byName.contents.guessedAs, byName.earlier?.filesAs ?? {}];
  const isChosenNow = (file: string) => file in (options.filesAs ?? {});
  const files = Object.keys({ ...guessed, ...known });
  if (files.every((file) => isChosenNow(file) || guessed[file] === known[file])) return byName;

  job.earlierKinds = known;
  return { ...byName, contents: await job.read({ ...options, filesAs: { ...known, ...options.filesAs } }) };
}
