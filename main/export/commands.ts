import path from 'node:path';
import type { exportCommands, ExportFormat } from '#shared/export';
import { listKind } from '#shared/table/lists';
import type { CampaignSource, Handlers } from '../core/context';
import { readerFor } from '../core/gate/public-reader';
import { theCampaign } from '../core/stage';
import { Refusal } from '../errors/refusal';
import { offerDownload } from '../files/downloads';
import { fileName, freePath } from '../files/names';
import { picturesOf } from '../files/pictures';
import { Spool } from '../files/spool';
import { type NamedFile, writeFolder } from '../files/whole';
import { zipStream } from '../files/zip';
import { toHtml } from '../print/log/html';
import { type LogExport, logExportOf } from '../print/log/log-export';
import { castAmong, castCsv } from './cast-csv';
import { toCsv } from './csv';
import { binaryFile, fileNamer, zipOf } from './files';
import { toJson } from './json';
import { LIST_FORMATS } from './list-files';
import { toMarkdown } from './markdown';
import { type VaultFile, vaultOf } from './vault/vault';

const FORMATS: Record<ExportFormat, { type: string; write(exported: LogExport, title: string): string }> = {
  md: { type: 'text/markdown', write: toMarkdown },
  html: { type: 'text/html', write: toHtml },
  csv: { type: 'text/csv', write: toCsv },
  json: { type: 'application/json', write: toJson },
};

function scopeOf(session: number | undefined): string {
  if (session === undefined) return 'log';
  return session === 0 ? 'between sessions' : `session ${session}`;
}

/**
 * The vault's pages are all made in one read, so that they agree with each other however play goes on. Each goes
 * to the disk as it is made, and waits there until `release()`. A picture is read from the campaign in its turn.
 */
function vaultFiles(library: CampaignSource, withPictures: boolean) {
  const [campaign, pictureOf, spool] = [library.require(), picturesOf(library), new Spool()];
  const release = () => spool.close();
  const named = ([name, content]: VaultFile): NamedFile => [
    name,
    typeof content === 'string' ? spool.add(content) : () => pictureOf(content.picture).bytes,
  ];
  try {
    return campaign.read((ctx) => ({
      name: theCampaign(ctx).name,
      files: Array.from(vaultOf(ctx, { pictures: withPictures, checksums: true }), named),
      release,
    })).value;
  } catch (error) {
    release();
    throw error;
  }
}

export const exportHandlers: Handlers<typeof exportCommands> = {
  'export.log': (ctx, { format, session, players }) => {
    const exported = logExportOf(readerFor(ctx, players), session);
    const scope = ` - ${scopeOf(session)}`;
    return {
      // A long name is cut short, so the word that tells the GM's copy from the players' is added with the
      // extension.
      name: fileName(exported.campaign, `${scope}${exported.players ? ' (players)' : ''}.${format}`),
      type: FORMATS[format].type,
      text: FORMATS[format].write(exported, exported.campaign + scope),
    };
  },
  'export.campaign': ({ library }, { pictures }) => {
    const { name, files, release } = vaultFiles(library, pictures);
    return offerDownload({
      name: fileName(name, '.zip'),
      type: 'application/zip',
      content: () => zipStream(files).on('close', release),
      release,
    });
  },
  'export.folder': async ({ library }, { pictures, within, path: given }) => {
    const { name, files, release } = vaultFiles(library, pictures);
    try {
      const folder = given ?? freePath(within ?? path.dirname(library.require().file.path), name);
      await writeFolder(folder, files);
      return folder;
    } finally {
      release();
    }
  },
  'export.contents': (ctx) => {
    const paths = vaultOf(ctx, { pictures: true, checksums: false })
      .map(([file]) => file)
      .filter((file) => file.includes('/'));
    const folders = Map.groupBy(paths, (file) => file.slice(0, file.indexOf('/')));
    return [...folders].map(([folder, { length }]) => ({ folder, files: length }));
  },
  'export.lists': (ctx, { format, ids, zip }) => {
    const lists = ids
      ? [...new Set(ids)].map((id) => ctx.records.get(listKind, id))
      : ctx.records.all(listKind);
    const [{ extension, type, write }, stemOf] = [LIST_FORMATS[format], fileNamer()];
    const files = lists.map((list) => [stemOf(list.name) + extension, write(list)] as const);
    const [first, second] = files;
    if (!first) throw new Refusal('refused', 'There are no lists to export. Make or import one first.');
    if (!second && !zip) return binaryFile(first[0], type, first[1]);
    return zipOf(fileName(theCampaign(ctx).name, ' - lists.zip'), files);
  },
  'export.cast': (ctx, { ids }) => {
    const cast = castAmong(ctx, ids);
    if (cast.length === 0)
      throw new Refusal('refused', 'There is no cast to export. Add or import someone first.');
    return {
      name: fileName(theCampaign(ctx).name, ' - cast.csv'),
      type: 'text/csv',
      text: castCsv(ctx, cast),
    };
  },
};
