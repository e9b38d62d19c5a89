import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { Findings, ImportProgress, NoteDraft, Reading } from '#shared/import';
import { type ListDraft, MAX_ROWS } from '#shared/table/lists';
import { Refusal } from '../core/refusal';
import { named } from '../table/lists/coverage';
import { readWorkbook, readZip } from './archive';
import { cannotImport, readGrid, readText, SPREADSHEET } from './formats';
import { checkCount, checkFileSize, checkTotalSize, MAX_LISTS, quoted, type Warn } from './limits';
import { Album, PICTURE_FILE } from './note-pictures';
import { type CastRow, type Given, type Options, type Part, sizeOf } from './source';

/** What the sources hold, before the game has read its own columns. */
export interface Contents extends Omit<Findings, 'found'> {
  found: { lists: ListDraft[]; cast: CastRow[]; notes: NoteDraft[]; pictures: Uint8Array[] };
}

const NO_LIST =
  'No list was found. Put one row on each line, under a title if you like:\nd6 Weather\n1-4 Fog\n5-6 Rain';
const EXPECTED: Record<Reading['as'], string> = {
  auto: NO_LIST,
  lists: NO_LIST,
  cast: 'Nobody was found. Put one on each line:\nAsh (pc)\nMoss: keeps the ferry\nToll guards (group)',
  notes: 'There is no text to make a note of. Give some plain text or Markdown.',
};
const UNTITLED: Record<Reading['as'], string> = {
  auto: 'Pasted list',
  lists: 'Pasted list',
  cast: 'Pasted cast',
  notes: 'Pasted note',
};

const labelOf = ({ name }: Given) => (name?.trim() ? name : 'Pasted text');
const rowsIn = ({ lists = [], cast = [] }: Part) =>
  lists.reduce((count, list) => count + list.rows.length, cast.length);

/** Says what an import would add. Among several sources, one that cannot be read is skipped. */
export async function readSources(
  { sources: given, ...options }: Options & { sources: Given[] },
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
      checkFileSize(sizeOf(source));
      return await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // One long page must not keep out the rest of a vault.
      if (error.code === 'too-large' && !source.name?.includes('/')) throw labelled({ source, error });
      refused.push({ source, error });
      return undefined;
    }
  };

  let sources: Given[] = [];
  let size = 0;
  for (const source of given) {
    const files =
      'bytes' in source && /\.zip$/i.test(source.name)
        ? await attempt(source, () => readZip(source.name, source.bytes))
        : [source];
    for (const file of files ?? []) checkTotalSize((size += sizeOf(file)));
    if (files?.length === 1) sources.push(...files);
    else sources = sources.concat(files ?? []);
  }

  const album = new Album(sources);
  const isPicture = ({ name = '' }: Given) => Number(PICTURE_FILE.test(name));
  const parts: Part[] = [];
  const warnings: string[] = [];
  let [rows, lists] = [0, 0];
  // Pictures come last, once it is known which of them the notes show.
  for (const [done, source] of sources.toSorted((a, b) => isPicture(a) - isPicture(b)).entries()) {
    if (album.used.has(source)) continue;
    report({ done, total: sources.length, file: labelOf(source) });
    const warn: Warn = (warning) => warnings.push(`${labelOf(source)}: ${warning}`);
    for (const part of (await attempt(source, () => readSource(source, options, album, warn))) ?? []) {
      checkCount((rows += rowsIn(part)), MAX_ROWS, 'rows in this import');
      checkCount((lists += part.lists?.length ?? 0), MAX_LISTS, 'lists in this import');
      parts.push(part);
    }
  }
  if (parts.length === 0)
    throw refused[0] ? labelled(refused[0]) : new Refusal('invalid', EXPECTED[options.as]);

  const columns = parts.flatMap((part) => part.columns ?? []);
  return {
    found: {
      lists: parts.flatMap((part) => part.lists ?? []),
      cast: parts.flatMap((part) => part.cast ?? []),
      notes: parts.flatMap((part) => part.notes ?? []),
      pictures: [...album.shown.values()],
    },
    warnings,
    skipped: refused.map(({ source, error }) => ({ name: labelOf(source), message: error.message })),
    columns: [...Map.groupBy(columns, ({ heading }) => heading).values()].flatMap((same) => same.slice(0, 1)),
    headings: parts.find((part) => part.columns)?.headings,
    severalColumns: parts.some((part) => part.severalColumns),
  };
}

const ABOUT_THE_FILE = /^(?:read ?me|instructions|how to use|about|credits|licen[cs]e|change ?log)$/i;

const isEmpty = ({ lists, cast, notes }: Part) => !lists?.length && !cast?.length && !notes?.length;

async function readSource(source: Given, options: Options, album: Album, warn: Warn): Promise<Part[]> {
  const path = source.name?.trim().replaceAll('\\', '/') ?? '';
  const file = path.split('/').at(-1) ?? '';
  const extension = /(?<=\.)[a-z\d]{1,10}$/i.exec(file)?.[0].toLowerCase() ?? '';
  const stem = /[a-z]/.test(extension) ? file.slice(0, -extension.length - 1) : file;
  const given = { path, fallbackName: stem.trim().normalize() || UNTITLED[options.as], options, warn };

  if ('bytes' in source && source.bytes.length === 0 && !(path.includes('/') && extension === 'md'))
    throw new Refusal('invalid', 'This file is empty. Save it or download it again.');

  let text = '';
  const decode = () =>
    (text = 'text' in source ? source.text : legacyHookDecode(source.bytes, options.encoding));
  const parts: Part[] = [];
  if ('bytes' in source && /^xls[xm]$/.test(extension)) {
    if (options.as === 'notes') throw cannotImport('a spreadsheet', options.as, SPREADSHEET);
    const sheets = await readWorkbook(source.bytes);
    for (const { name, rows } of sheets) {
      const several = sheets.length > 1;
      const own: Warn = (warning) => warn(several ? `On the sheet ${quoted(name)}: ${warning}` : warning);
      const fallbackName = !several && /^\p{L}+ ?1$/u.test(name) ? given.fallbackName : name;
      if (several && ABOUT_THE_FILE.test(name)) {
        warn(
          `The sheet ${quoted(name)} seems to be about the file, and was left out. To have it, paste its cells.`,
        );
        continue;
      }
      try {
        parts.push(readGrid(rows, { ...given, text, fallbackName, warn: own }) ?? {});
      } catch (error) {
        if (!several || !(error instanceof Refusal) || error.code === 'too-large') throw error;
        warn(`The sheet ${quoted(name)} was left out. ${error.message}`);
      }
    }
  } else parts.push(readText(extension, decode, given, album));
  if (parts.every(isEmpty)) throw new Refusal('invalid', EXPECTED[options.as]);

  if (text.includes('\uFFFD')) {
    const lines = Array.from(text.matchAll(/^[^\r\n\uFFFD]*\uFFFD.*/gm), ([line]) => quoted(line.trim()));
    warn(
      `Some characters could not be read, and show as \uFFFD in ${named(lines, 'and')}. ` +
        'Import the file with the encoding option set to the one that it was saved in, such as windows-1252.',
    );
  }
  return parts;
}
