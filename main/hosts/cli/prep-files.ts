import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import type { BinaryFile, ListFormat } from '#shared/export';
import { MAX_IMPORT_BYTES } from '#shared/limits';
import { type Arrival, PACK_EXTENSION, type PackItem, type PackShelf } from '#shared/pack';
import type { Named } from '#shared/records';
import { counted } from '#shared/words';
import { fold } from '../../campaign/fold';
import { onDisk } from '../../campaign/storage-errors';
import { Refusal } from '../../core/refusal';
import { saveFolder } from '../../export/folder';
import { saveFile } from '../save';
import { script } from './script';
import { say, write } from './terminal';

const endsIn = (file: string, ending: string) => file.toLowerCase().endsWith(ending);
const bytesOf = ({ base64 }: BinaryFile) => Buffer.from(base64, 'base64');

const saveZip = (out: string, zip: BinaryFile) =>
  endsIn(out, '.zip')
    ? saveFile(out, bytesOf(zip))
    : saveFolder(out, Object.entries(unzipSync(bytesOf(zip))));

const NOUNS: Record<PackShelf, string> = {
  scene: 'scene',
  cast: 'character, NPC or group',
  list: 'list',
  note: 'note',
  rules: 'edited rule table',
};

/** Everything that bears one of these names. */
function idsOf(choices: Record<PackShelf, Named[]>, shelf: PackShelf, names: string[]): string[] {
  return names.flatMap((name) => {
    const found = choices[shelf].filter((one) => fold(one.name) === fold(name.trim()));
    if (found.length > 0) return found.map(({ id }) => id);
    const some = choices[shelf].slice(0, 8).map((one) => `“${one.name}”`);
    const way = some.length > 0 ? `Choose one such as ${some.join(', ')}.` : 'This campaign has none.';
    throw new Refusal('not-found', `No ${NOUNS[shelf]} is called “${name}”. ${way}`);
  });
}

export const exportCampaign = (file: string, { out, pictures }: { out: string; pictures: boolean }) =>
  script(file, async ({ ask }) => saveZip(out, await ask('export.campaign', { pictures })));

export const exportLists = (
  file: string,
  { out, format, name }: { out: string; format?: ListFormat; name?: string[] },
) =>
  script(file, async ({ ask }) => {
    const ids = name && idsOf(await ask('pack.choices', {}), 'list', name);
    const single = endsIn(out, '.csv') || endsIn(out, '.json');
    format ??= endsIn(out, '.json') ? 'foundry' : 'csv';
    const made = await ask('export.lists', { format, ids, zip: !single });
    if (single && endsIn(made.name, '.zip')) {
      throw new Refusal(
        'invalid',
        `“${path.basename(out)}” can hold only one list. Pick one with --name, or give --out a folder or a .zip.`,
      );
    }
    if (single) saveFile(out, bytesOf(made));
    else saveZip(out, made);
  });

export const exportCast = (file: string, { out, name }: { out?: string; name?: string[] }) =>
  script(file, async ({ ask }) => {
    const { text } = await ask('export.cast', {
      ids: name && idsOf(await ask('pack.choices', {}), 'cast', name),
    });
    if (out === undefined) await write(text);
    else saveFile(out, text);
  });

function itemLine({ noun, name, detail }: PackItem): string {
  return `${noun.charAt(0).toUpperCase()}${noun.slice(1)}: ${name}${detail && ` (${detail})`}`;
}

const total = (items: unknown[], pictures: number) =>
  `${counted(items.length, 'thing')}${pictures > 0 ? ` and ${counted(pictures, 'picture')}` : ''}`;

type PackOptions = Partial<Record<PackShelf, string[]>> & {
  out: string;
  party: boolean;
  name?: string;
  about?: string;
};

export const makePack = (file: string, { out, party, name, about, ...named }: PackOptions) =>
  script(file, async ({ ask }) => {
    if (!endsIn(out, PACK_EXTENSION))
      throw new Refusal(
        'invalid',
        `“${path.basename(out)}” must end in ${PACK_EXTENSION}, so that it opens as a pack.`,
      );
    const choices = await ask('pack.choices', {});
    const everything = Object.keys(named).length === 0;
    const characters = (await ask('cast.all', {})).filter(({ kind }) => kind === 'pc').map(({ id }) => id);
    const chosen = (shelf: PackShelf) =>
      everything
        ? choices[shelf].map(({ id }) => id).filter((id) => party || !characters.includes(id))
        : idsOf(choices, shelf, named[shelf] ?? []);
    const wish = {
      ids: (['scene', 'cast', 'list', 'note'] as const).flatMap(chosen),
      rules: chosen('rules'),
      party,
    };
    const pack = await ask('pack.make', { ...wish, about, name: name ?? path.parse(out).name });
    const { items, pictures, warnings } = await ask('pack.plan', wish);
    saveFile(out, bytesOf(pack));
    await say([
      ...items.map((item) => `${itemLine(item)}${item.with ? `, with ${item.with}` : ''}`),
      ...warnings.map((warning) => `Warning: ${warning}`),
      `Packed ${total(items, pictures)}.`,
    ]);
  });

function packIn(file: string): string {
  return onDisk(file, () => {
    const stat = statSync(file);
    if (stat.isFile() && stat.size <= MAX_IMPORT_BYTES) return readFileSync(file, 'base64');
    throw new Refusal(
      'invalid',
      `“${path.basename(file)}” is not a pack, which is one file of at most ${MAX_IMPORT_BYTES / 2 ** 20} MB. Choose a ${PACK_EXTENSION} file.`,
    );
  });
}

function arrivalLines(item: Arrival): string[] {
  const fate = item.as === null ? ', left out for your own' : item.as === item.name ? '' : `, as ${item.as}`;
  return [itemLine(item) + fate, ...item.changes.map((change) => `  ${change}`)];
}

export const addPack = (
  file: string,
  pack: string,
  { useMine, dryRun }: { useMine?: boolean; dryRun?: boolean },
) =>
  script(file, async ({ ask }) => {
    const { name, about, items, pictures, warnings } = await ask(dryRun ? 'pack.preview' : 'pack.add', {
      file: path.basename(pack),
      base64: packIn(pack),
      namesakes: useMine ? 'mine' : 'both',
    });
    const added = total(
      items.filter(({ as }) => as !== null),
      pictures,
    );
    await say([
      `Pack: ${name}${about && `. ${about}`}`,
      ...items.flatMap(arrivalLines),
      ...warnings.map((warning) => `Warning: ${warning}`),
      dryRun ? `Found ${added} to add. This was a dry run, so nothing was added.` : `Added ${added}.`,
    ]);
  });
