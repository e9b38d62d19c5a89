import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { forEachKind } from '#shared/finds';
import type { Findings, ImportProgress } from '#shared/import';
import { MAX_IMPORT_FILES } from '#shared/limits';
import { tidyFolder } from '#shared/table/folder-paths';
import { Refusal } from '../../errors/refusal';
import { type Bytes, load, type Scratch } from '../../files/scratch';
import type { Adventure } from '../drafts/adventure';
import { addWarning, checkCount, checkFileSize, checkTotalSize, quoted, type Warn } from '../drafts/limits';
import { followLinks } from '../drafts/links';
import { ImportSize } from '../drafts/size';
import { type Drafts, type Given, type Options, type Part, sizeOf } from '../drafts/source';
import type { VaultContents } from '../drafts/vault';
import { foldersAmong } from './folders';
import { headingKey } from './grid/columns';
import { NotePictures, PICTURE_FILE } from './markdown/pictures';
import { stampOrigins } from './origins';
import { EXPECTED, readSource } from './read-source';
import { ExportedVault } from './vault';
import { readZip } from './zip/unzip';

/** What the sources hold, before the game has read its own columns. */
export interface Contents extends Omit<Findings, 'found'> {
  found: Drafts & { pictures: Bytes[] };
  vault: VaultContents;
  adventures: Adventure[];
  /** What each file that `namesAs` applied to was taken for. */
  guessedAs: NonNullable<Options['filesAs']>;
}

const labelOf = ({ name }: Given) => (name?.trim() ? name : 'Pasted text');

/** Says what an import would add. Among several sources, one that cannot be read is skipped. Zips are unpacked into `scratch`. */
export async function readSources(
  { sources: given, ...options }: Options & { sources: Given[] },
  scratch: Scratch,
  report: (progress: ImportProgress) => void = () => undefined,
): Promise<Contents> {
  // "replacement" is the standard's name for encodings that it will not read.
  if ((normalizeEncoding(options.encoding) ?? 'replacement') === 'replacement') {
    const advice = 'Try utf-8, windows-1252, macintosh, utf-16le or shift_jis.';
    throw new Refusal('invalid', `The encoding ${quoted(options.encoding)} is not known. ${advice}`);
  }

  const refused: { source: Given; error: Refusal }[] = [];
  const labelled = ({ source, error }: (typeof refused)[number]) =>
    new Refusal(error.code, `${labelOf(source)}: ${error.message}`);
  const attempt = async <Value>(source: Given, work: () => Value | Promise<Value>) => {
    try {
      checkFileSize(sizeOf(source), source.name);
      return await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // One page that is too long must not stop the rest of a vault from being imported.
      if (error.code === 'too-large' && !source.name?.includes('/')) throw labelled({ source, error });
      refused.push({ source, error });
      return undefined;
    }
  };

  const sources: Given[] = [];
  let size = 0;
  for (const source of given) {
    const files =
      'bytes' in source && /\.zip$/i.test(source.name)
        ? await attempt(source, () => readZip(source.name, load(source.bytes), scratch, size))
        : [source];
    for (const file of files ?? []) checkTotalSize((size += sizeOf(file)));
    checkCount(sources.push(...(files ?? [])), MAX_IMPORT_FILES, 'files');
  }

  const notePictures = new NotePictures(sources, scratch);
  const vault = new ExportedVault(sources, options, notePictures);
  const inCommon = foldersAmong(sources.map(({ name = '' }) => name));
  const folderOf = (source: Given) => vault.noteFolderOf(source) ?? inCommon(source.name ?? '');
  const isPicture = ({ name = '' }: Given) => Number(PICTURE_FILE.test(name));
  const severalTexts = sources.filter((source) => !isPicture(source)).length > 1;
  const parts: Part[] = [];
  const warnings: string[] = [];
  const guessedAs: Contents['guessedAs'] = {};
  const namesAs = new Map(Object.entries(options.namesAs ?? {}));
  const found = new ImportSize();
  // Pictures come last, once it is known which of them the notes show.
  for (const [done, source] of sources.toSorted((a, b) => isPicture(a) - isPicture(b)).entries()) {
    if (notePictures.used.has(source)) continue;
    const progress = { done, total: sources.length, file: labelOf(source) };
    report(progress);
    const reportPage = (done: number, total: number) => report({ ...progress, pages: { done, total } });
    const warn: Warn = (warning) => addWarning(warnings, `${labelOf(source)}: ${warning}`);
    if (vault.take(source, warn)) continue;
    const readAs = (as: Options['as']) =>
      readSource(source, { ...options, as, severalTexts }, notePictures, warn, reportPage);
    const name = source.name ?? '';
    let ownKind = options.filesAs?.[name];
    const guess = namesAs.get(name.normalize().replace(/.*[/\\]/, ''));
    if (guess && !ownKind) ownKind = guessedAs[name] = guess;
    // A file that is not what the GM took it for stays in the preview as it was.
    const asUsual = (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      warn(error.message);
      ownKind = undefined;
      return readAs(vault.kindOf(source));
    };
    const read = () => (ownKind ? readAs(ownKind).catch(asUsual) : readAs(vault.kindOf(source)));
    for (const part of (await attempt(source, read)) ?? []) {
      found.add(part);
      // Auto may not know it for an adventure next time, and would bring its text again as a note.
      const isSaidAdventure = part.adventure && options.as === 'adventure';
      stampOrigins(part, source, isSaidAdventure ? 'adventure' : ownKind);
      for (const note of part.notes ?? [])
        note.folder = tidyFolder(`${folderOf(source)}/${note.folder ?? ''}`) || undefined;
      // A piece of a string keeps the whole of its file in memory, so the part is copied.
      parts.push(sources.length > 1 ? structuredClone(part) : part);
    }
  }
  if (parts.length === 0 && vault.contents.pages.length === 0)
    throw refused[0] ? labelled(refused[0]) : new Refusal('invalid', EXPECTED[options.as]);

  followLinks(parts);
  const columns = parts.flatMap((part) => part.columns ?? []);
  const headings = new Set(columns.map(({ heading }) => headingKey(heading)));
  for (const heading of Object.keys(options.columns ?? {})) {
    if (!headings.has(headingKey(heading)))
      warnings.push(
        `No cast sheet has a column headed ${quoted(heading)}, so its match was not used. Check the spelling.`,
      );
  }
  return {
    found: {
      ...(forEachKind((key) => parts.flatMap((part): unknown[] => part[key] ?? [])) as Drafts),
      pictures: [...notePictures.shown.values()],
    },
    vault: vault.contents,
    adventures: parts.flatMap((part) => part.adventure ?? []),
    guessedAs,
    warnings,
    skipped: refused.map(({ source, error }) => ({ name: labelOf(source), message: error.message })),
    columns: [...Map.groupBy(columns, ({ heading }) => heading).values()].flatMap((same) => same.slice(0, 1)),
    headings: parts.find((part) => part.columns)?.headings,
    severalColumns: parts.some((part) => part.severalColumns),
  };
}
