import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Found, ImportPreview, ImportTarget } from '#shared/import';
import { MAX_IMPORT_BYTES } from '#shared/limits';
import { onDisk } from '../../campaign/storage-errors';
import { Refusal } from '../../core/refusal';
import { type Script, script } from './script';
import { counted, say } from './terminal';

interface Options {
  as?: ImportTarget;
  encoding?: string;
  dryRun?: boolean;
}

const byName = new Intl.Collator('en', { numeric: true });

function source(file: string) {
  return onDisk(file, () => {
    const name = path.basename(file);
    const stat = statSync(file);
    // A pipe or a device has no size to check, and may never end.
    if (!stat.isFile()) throw new Refusal('invalid', `“${name}” is not a plain file. Save it as one first.`);
    if (stat.size > MAX_IMPORT_BYTES) {
      const limit = MAX_IMPORT_BYTES / 1024 / 1024;
      throw new Refusal('too-large', `“${name}” is over ${limit} MB. Split it into smaller files.`);
    }
    return { name, base64: readFileSync(file, 'base64') };
  });
}

/** Reads files and folders. A file that was named must be read; one met in a folder may be passed over. */
async function readAll(ask: Script['ask'], inputs: string[], { as, encoding }: Options) {
  const previews: ImportPreview[] = [];
  const passedOver: string[] = [];
  const readFile = async (file: string) => {
    previews.push(await ask('import.read', { as, encoding, sources: [source(file)] }));
  };
  const readFolder = async (folder: string) => {
    const entries = onDisk(folder, () => readdirSync(folder, { withFileTypes: true }))
      .filter(({ name }) => !name.startsWith('.'))
      .sort((a, b) => byName.compare(a.name, b.name));
    for (const entry of entries) {
      const file = path.join(folder, entry.name);
      try {
        // A link to a folder is not followed, as it may lead round in a circle.
        await (entry.isDirectory() ? readFolder(file) : readFile(file));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        passedOver.push(`Passed over ${file}: ${error.message.replace(`${entry.name}: `, '')}`);
      }
    }
  };
  for (const input of inputs) {
    await (onDisk(input, () => statSync(input)).isDirectory() ? readFolder(input) : readFile(input));
  }
  const found: Found = {
    lists: previews.flatMap(({ found }) => found.lists),
    cast: previews.flatMap(({ found }) => found.cast),
    notes: previews.flatMap(({ found }) => found.notes),
  };
  const warnings = previews.flatMap((preview) => preview.warnings.map((warning) => `Warning: ${warning}`));
  return { found, remarks: [...warnings, ...passedOver] };
}

function itemised({ lists, cast, notes }: Found): string[] {
  return [
    ...lists.map(
      ({ name, rows, dice }) => `List: ${name} (${counted(rows.length, 'row')}, ${dice ?? 'by card'})`,
    ),
    ...cast.map(({ name, kind }) => `Cast: ${name} (${kind})`),
    ...notes.map(({ name }) => `Note: ${name}`),
  ];
}

function summary({ lists, cast, notes }: Found): string {
  const counts = { list: lists.length, 'cast member': cast.length, note: notes.length };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun))
    .join(' and ');
}

export const importFiles = (file: string, inputs: string[], options: Options) =>
  script(file, async ({ ask }) => {
    // A wrong encoding is the command's fault, and must not pass for a fault of each file in a folder.
    await ask('import.read', { as: 'notes', encoding: options.encoding, sources: [{ text: 'Trial' }] });
    const { found, remarks } = await readAll(ask, inputs, options);
    const items = itemised(found);
    if (items.length === 0) {
      await say(remarks);
      throw new Refusal(
        'refused',
        'Nothing was found to import. Choose plain text files, with a row on each line.',
      );
    }
    if (!options.dryRun) await ask('import.commit', found);
    const outcome = options.dryRun
      ? `Found ${summary(found)}. This was a dry run, so nothing was added.`
      : `Imported ${summary(found)}.`;
    await say([...items, ...remarks, outcome]);
  });
