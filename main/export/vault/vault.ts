import type { Stored } from '#shared/records';
import { castKind } from '#shared/table/cast';
import { clueKind } from '#shared/table/clues';
import { headed } from '#shared/text/gms-copy';
import { alphabetically } from '#shared/words';
import { secretBlock } from '#shared/text/secret-block';
import { referencesIn } from '../../campaign/references';
import type { Reader } from '../../core/context';
import { isSecret } from '../../core/roster';
import { theCampaign } from '../../core/stage';
import { relink } from '../../text/links';
import { castAmong, castCsv } from '../cast-csv';
import { CLUES, writeClues } from './clue-page';
import { type Layout, Reading, type Writing } from './layout';
import { clueLayout, layoutsOf } from './layouts';
import { pageFinder } from './page-index';
import { valuesOf } from './pages';
import { CAST_CSV, CHECKSUMS, checksumOf, checksumOfFile, type Checksums, mapTexts, partsOf } from './parts';
import { PICTURES, VaultPaths } from './paths';
import { finderIn, readRecord, writeRecord } from './record-page';
import { SESSIONS, sessionPages } from './session-pages';
import { mapValues, omit } from './shapes';
import { blocks, bullet, writeBullets } from './text';
import { isBlank, type Values } from './values';

/** A text, or the hash of a picture, whose bytes are read only when it is written. */
export type VaultFile = [path: string, content: string | { picture: string }];

interface Entry {
  layout: Layout;
  record: Stored;
}

/** Whether a record with no name says any more than whose it is, as a scene's situation that was never set does not. */
const saysAnything = ({ layout, record }: Entry) =>
  'name' in record ||
  Object.entries(layout.shapes).some(
    ([field, shape]) =>
      shape.is !== 'link' && (shape.is === 'number' || !isBlank(shape, (record as unknown as Values)[field])),
  );

/** A record with no name goes by that of the record that it belongs to. */
function nameOf(ctx: Reader, { layout: { kind }, record }: Entry): string {
  const [owner = ''] = record.name ? [] : referencesIn(kind.schema, record).keys();
  const owners = ctx.records.identify(owner)?.record.name;
  return record.name || (owners ? `${owners} (${kind.noun})` : (kind.packName?.(record) ?? kind.noun));
}

function hiddenIn(ctx: Reader, entries: Entry[]): Set<string> {
  const isHidden = ({ layout, record }: Entry) =>
    layout.kind === castKind
      ? isSecret(ctx, ctx.records.get(castKind, record.id))
      : 'hidden' in record && record.hidden;
  const hidden = new Set(entries.filter(isHidden).map(({ record }) => record.id));
  const isPartOfHidden = ({ layout, record }: Entry) =>
    !record.name && [...referencesIn(layout.kind.schema, record).keys()].some((id) => hidden.has(id));
  return hidden.union(new Set(entries.filter(isPartOfHidden).map(({ record }) => record.id)));
}

function contentsOf(paths: VaultPaths, folders: Map<string, string[]>, hidden: Set<string>): string {
  const parts = [...folders].map(([folder, ids]) => {
    const sorted = ids.toSorted((a, b) => alphabetically(paths.fileOf(a), paths.fileOf(b)));
    const links = (secret: boolean) =>
      writeBullets(sorted.flatMap((id) => (hidden.has(id) === secret ? bullet(paths.link(id)) : [])));
    return ids.length > 0 && blocks(`### ${folder}`, links(false), secretBlock(links(true)));
  });
  return blocks(...parts);
}

/**
 * Gives the function that makes the checksums of a record's parts, as they are stored and as its page reads back.
 * A clue has no page of its own.
 */
function checksumMaker(ctx: Reader, paths: VaultPaths, entries: Entry[]) {
  const indexed = ({ layout, record: { id } }: Entry) => ({
    id,
    kind: layout.kind.kind,
    path: layout === clueLayout ? '' : paths.fileOf(id),
  });
  const [findPage, findStored] = [pageFinder(entries.map(indexed)), finderIn(ctx)];
  return ({ layout, record }: Entry, text?: string): Checksums['pages'][number] => {
    const values = valuesOf(ctx, layout, record);
    const reading = new Reading(ctx, (target, kind) => findPage(target, kind)?.id ?? target);
    if (text !== undefined) readRecord(layout, text, reading);
    const stored = partsOf(layout, values);
    const read =
      text === undefined
        ? stored
        : { ...partsOf(layout, reading.values), name: values.name, folder: values.folder };
    const parts = mapValues({ ...stored, ...read }, (_, part) => {
      const sums = [
        checksumOf(stored[part], findStored(part)),
        checksumOf(read[part], (target) => findPage(target)?.id),
      ];
      return [...new Set(sums)].join(' ');
    });
    return { ...indexed({ layout, record }), parts };
  };
}

/**
 * The whole campaign as Markdown pages that link to each other as Obsidian expects, under a page of contents.
 * Each file is made as it is asked for, and only its checksums are kept. Those take as long again, so they can be
 * left out where the pages are only counted.
 */
export function* vaultOf(
  ctx: Reader,
  wanted: { pictures: boolean; checksums: boolean },
): Generator<VaultFile> {
  const layouts = layoutsOf(ctx.game).filter((layout) => layout !== clueLayout);
  const entries = layouts
    .flatMap((layout) => ctx.records.all(layout.kind).map((record) => ({ layout, record })))
    .filter(saysAnything);
  const [paths, sessions, clues] = [new VaultPaths(ctx), sessionPages(ctx), ctx.records.all(clueKind)];
  for (const entry of entries) paths.place(entry.record, entry.layout.folder, nameOf(ctx, entry));
  for (const session of sessions) paths.place(session, SESSIONS);
  paths.place({ id: CLUES, name: CLUES }, '');

  const idsIn = (layout: Layout) => entries.flatMap((one) => (one.layout === layout ? one.record.id : []));
  const folders = new Map(
    layouts.flatMap((layout) => (layout.folder ? [[layout.folder, idsIn(layout)]] : [])),
  );
  folders.set(CLUES, clues.length > 0 ? [CLUES] : []).set(
    SESSIONS,
    sessions.map(({ id }) => id),
  );
  const hidden = hiddenIn(ctx, entries);
  const linkInOpen = (id: string) => (paths.has(id) ? paths.link(id) : undefined);
  const writing: Writing = {
    ctx,
    linkInOpen,
    linkTo: (id) => (hidden.has(id) ? `%%${paths.link(id)}%%` : linkInOpen(id)),
    contents: contentsOf(paths, folders, hidden),
  };

  const find = finderIn(ctx);
  const relinked = (value: unknown, field: string) =>
    mapTexts(value, (text) =>
      field === 'name' || !text.includes('[[')
        ? text
        : relink(text, (typed) => paths.retarget(typed, find(field)(typed)), true),
    );
  const fileFor = (id: string, text: string): VaultFile => [
    paths.fileOf(id),
    headed(wanted.pictures ? paths.withPictures(id, text) : text),
  ];
  const clueEntries = clues.map((record) => ({ layout: clueLayout, record }));
  const checksumsOf = wanted.checksums && checksumMaker(ctx, paths, [...entries, ...clueEntries]);
  const sums: Checksums = { campaign: theCampaign(ctx).id, at: ctx.now, pages: [], copies: {} };
  const copy = (path: string, text: string): VaultFile => {
    sums.copies[path] = checksumOfFile(text);
    return [path, text];
  };

  for (const { layout, record } of entries) {
    const all = mapValues(valuesOf(ctx, layout, record), relinked);
    const values = wanted.pictures ? all : omit(all, 'picture', 'portrait');
    const text = writeRecord(layout, values, paths.titlesOf(record.id), writing);
    if (checksumsOf) sums.pages.push(checksumsOf({ layout, record }, text));
    yield fileFor(record.id, text);
  }
  if (clues.length > 0) yield fileFor(CLUES, writeClues(clues));
  for (const { id, write } of sessions) yield copy(paths.fileOf(id), headed(write()));
  const cast = castAmong(ctx);
  if (cast.length > 0) yield copy(CAST_CSV, castCsv(ctx, cast));
  if (checksumsOf) {
    for (const clue of clueEntries) sums.pages.push(checksumsOf(clue));
    yield [CHECKSUMS, JSON.stringify(sums)];
  }
  for (const [picture, name] of paths.pictures) yield [`${PICTURES}/${name}`, { picture }];
}
