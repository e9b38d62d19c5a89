import type { importCommands, Reading } from '#shared/import';
import type { Desk, Handlers, Reader } from '../core/context';
import { commit } from './commit/commit';
import { dropJob, findJob, Job, noJob, openJob } from './jobs';
import { missingCalls, outlineOf, previewOf } from './commit/preview';
import { settleCast } from './commit/settle-cast';

const MAX_WARNINGS = 200;

/** Reads a job's files, and then what only the open campaign can say about them. */
async function read({ library }: Desk, job: Job, reading: Reading) {
  const gameFields = [...new Set(library.current?.game.fields.map(({ label }) => label))];
  const { found, warnings, ...findings } = await job.read({ ...reading, gameFields });
  const settle = (ctx?: Reader) => {
    const haul = { ...found, cast: settleCast(ctx, found.cast, (warning) => warnings.push(warning)) };
    warnings.push(...missingCalls(ctx, haul));
    return haul;
  };
  const haul = library.current ? library.require().read(settle).value : settle();
  const unshown = warnings.splice(MAX_WARNINGS).length;
  if (unshown > 0) warnings.push(`There are ${unshown} more warnings. Import less at a time to see them.`);
  return { haul: (job.haul = haul), findings: { ...findings, warnings }, gameFields };
}

export const importHandlers: Handlers<typeof importCommands> = {
  'import.read': async (desk, { sources, ...reading }) => {
    const { haul, findings } = await read(desk, new Job().hold(sources), reading);
    return {
      ...findings,
      found: {
        ...haul,
        cast: haul.cast.map((who) => ({ ...who, kind: who.kind ?? 'npc' })),
        pictures: haul.pictures.map((bytes) => Buffer.from(bytes).toString('base64')),
      },
      warnings: [
        ...findings.skipped.map(({ name, message }) => `Skipped ${name}: ${message}`),
        ...findings.warnings,
      ],
      outlines: haul.lists.map(outlineOf),
    };
  },
  'import.hold': (_, { job, sources }) => {
    openJob(job).hold(sources);
  },
  'import.preview': async (desk, { job: id, shown, ...reading }) => {
    desk.library.require();
    const job = findJob(id);
    if (!job) throw noJob();
    const { haul, findings, gameFields } = await read(desk, job, reading);
    return {
      ...findings,
      gameFields,
      ...desk.library.require().read((ctx) => previewOf(ctx, haul, shown)).value,
    };
  },
  'import.progress': (_, { job }) => findJob(job)?.progress ?? null,
  'import.cancel': (_, { job }) => {
    dropJob(job);
  },
  'import.commit': (ctx, { job, changes, update, scene, ...found }) => {
    const haul =
      job === undefined
        ? { ...found, pictures: found.pictures.map((base64) => Buffer.from(base64, 'base64')) }
        : findJob(job)?.haul;
    if (!haul) throw noJob();
    ctx.action('import');
    const lists = haul.lists.flatMap((list, at) => {
      const { name = list.name, byCard, skip } = changes[at] ?? {};
      return skip ? [] : [{ ...list, name, dice: byCard ? null : list.dice }];
    });
    return commit(ctx, { ...haul, lists }, update, scene);
  },
};
