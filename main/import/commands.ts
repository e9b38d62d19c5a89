import { sum } from '#shared/arithmetic';
import type { importCommands, Reading } from '#shared/import';
import { MAX_IMPORT_BYTES, megabytes } from '#shared/limits';
import type { ConsoleContext, Handlers, Reader } from '../core/context';
import { columnLabels } from '../core/sheets/lookup';
import { Refusal } from '../errors/refusal';
import { load } from '../files/scratch';
import { outlineOfParts } from './commit/adventure/outline';
import { settleAsMarked } from './commit/adventure/marks';
import { withAdventures } from './commit/adventure/settle';
import { commit } from './commit/commit';
import { distinct } from './commit/kinds/creatures';
import { outlineOf } from './commit/kinds/lists';
import { IMPORT_STEP } from './commit/origins/matching';
import type { ImportBatch } from './commit/plan';
import { missingCalls, previewOf } from './commit/preview';
import { recast } from './commit/recast';
import { settleCast } from './commit/settle-cast';
import { newPageFolders } from './commit/vault/entries';
import { settleVault } from './commit/vault/settle';
import { addWarning, MAX_WARNINGS } from './drafts/limits';
import { Job, jobs, NO_JOB, openJob } from './jobs';
import { readAsBefore } from './read-as-before';

/** Reads a job's files, and then checks what was found against the open campaign. */
async function read({ library }: ConsoleContext, job: Job, { findsAs, marks, ...reading }: Reading) {
  const ask = <Value>(question: (ctx: Reader) => Value) =>
    library.current ? library.require().read(question).value : undefined;
  const [gameFields, vaultFolders] = [ask(columnLabels) ?? [], ask(newPageFolders) ?? {}];
  const { contents, earlier } = await readAsBefore(job, { ...reading, gameFields, vaultFolders }, ask);

  const { found: asRead, vault, adventures: outlines, guessedAs, ...findings } = contents;
  const warnings = [...contents.warnings];
  const warn = (warning: string) => addWarning(warnings, warning);
  const settle = (ctx?: Reader) => {
    const adventures = settleAsMarked(ctx, outlines, asRead, marks);
    const found = recast(withAdventures(asRead, adventures), { ...earlier?.findsAs, ...findsAs });
    const { pages, notes } = settleVault(ctx, vault, found, warn);
    const batch = {
      ...found,
      creatures: distinct(found.creatures),
      cast: settleCast(ctx, found.cast, warn),
      notes: [...found.notes, ...notes],
      pages,
    };
    warnings.push(...missingCalls(ctx, batch));
    return { batch, adventures };
  };
  const { batch, adventures } = ask(settle) ?? settle();
  const unshown = warnings.splice(MAX_WARNINGS).length;
  if (unshown > 0) warnings.push(`There are ${unshown} more warnings. Import less at a time to see them.`);
  return { batch: (job.batch = batch), findings: { ...findings, warnings }, gameFields, adventures };
}

/**
 * The pictures in a reply are limited in size, since the caller must be able to send them back to
 * `import.commit`.
 */
function picturesInReply({ pictures }: ImportBatch): string[] {
  if (sum(pictures.map(({ length }) => length)) > MAX_IMPORT_BYTES) {
    throw new Refusal(
      'too-large',
      `Its pictures are larger than the ${megabytes(MAX_IMPORT_BYTES)} that one reply can hold. Use import.hold and import.preview.`,
    );
  }
  return pictures.map((bytes) => load(bytes).toString('base64'));
}

export const importHandlers: Handlers<typeof importCommands> = {
  'import.read': async (ctx, { sources, ...reading }) => {
    const job = new Job();
    try {
      const { batch, findings } = await read(ctx, job.hold(sources), reading);
      return {
        ...findings,
        found: {
          ...batch,
          cast: batch.cast.map((who) => ({ ...who, kind: who.kind ?? 'npc' })),
          pictures: picturesInReply(batch),
        },
        warnings: [
          ...findings.skipped.map(({ name, message }) => `Skipped ${name}: ${message}`),
          ...findings.warnings,
        ],
        outlines: batch.lists.map(outlineOf),
      };
    } finally {
      job.close();
    }
  },
  'import.hold': (_, { job, sources }) => {
    openJob(job).hold(sources);
  },
  'import.preview': async (ctx, { job: id, shown, update = false, ...reading }) => {
    ctx.library.require();
    const job = jobs.get(id);
    const { batch, findings, gameFields, adventures } = await read(ctx, job, reading);
    return {
      ...findings,
      gameFields,
      parts: ctx.library.require().read((ctx) => outlineOfParts(ctx, adventures)).value,
      ...ctx.library.require().read((ctx) => previewOf(ctx, batch, shown, update)).value,
    };
  },
  'import.progress': (_, { job }) => jobs.find(job)?.progress ?? null,
  'import.stop': (_, { job }) => {
    jobs.find(job)?.stopReading();
  },
  'import.cancel': (_, { job }) => {
    jobs.drop(job);
  },
  'import.commit': (ctx, { job, changes, choices, keep, update, scene, ...found }) => {
    const batch =
      job === undefined
        ? { ...found, pictures: found.pictures.map((base64) => Buffer.from(base64, 'base64')) }
        : jobs.get(job).batch;
    if (!batch) throw new Refusal('not-found', NO_JOB);
    ctx.action(IMPORT_STEP);
    return commit(ctx, batch, { choices: { lists: changes, ...choices }, keep, update, scene });
  },
};
