import { stripVTControlCharacters } from 'node:util';
import { hasOpenFrontMatter } from '#shared/text/secret-marks';
import { Refusal } from '../../errors/refusal';
import { sameName } from '../../text/names';
import { checkCount, MAX_CHARACTERS } from '../drafts/limits';
import { type Part, SAMPLED_CHARACTERS, type Source } from '../drafts/source';
import {
  MAY_HOLD_STATS,
  readKeyedCreatures,
  readSheetCreatures,
  readTextCreatures,
  readYamlCreatures,
  seemsToBeCreatures,
} from './creatures/read';
import { readAdventure } from './adventure/read';
import { isAdventure } from './adventure/recognising';
import { cellsIn, readDelimited } from './csv/read';
import { readGrid } from './grid/read';
import type { GridRow } from './grid/rows';
import { jsonOf, readJsonLists } from './json/read';
import { readMarkdownCast } from './cast/markdown';
import { readMarkdownLists } from './markdown/lists';
import { readNotes } from './markdown/chapters';
import { pageOf } from './markdown/page';
import type { NotePictures } from './markdown/pictures';
import { readTextCast, seemsToBeCast } from './cast/text';
import { readGeneratorLists, readTextLists } from './text/lists';

interface Format {
  /** Completes "This is …". */
  what: string;
  extensions: string[];
  /**
   * A pattern that recognises this format by how its text begins or what it holds, whatever the file is
   * called.
   */
  signature?: RegExp;
  /** Gives null where it cannot be imported as what was asked for. */
  read?(source: Source, notePictures: NotePictures): Part | null;
  wayOut?: string;
}

const plainText: Format = {
  what: 'plain text',
  extensions: ['txt', 'text', 'table'],
  read(source, notePictures) {
    const { text, fallbackName, options, warn } = source;
    if (options.as === 'notes') return { notes: readNotes(pageOf(text), source, notePictures) };
    if (options.as === 'creatures') return readTextCreatures(source);
    const cells = cellsIn(source);
    if (cells) return cells;
    if (options.as === 'auto' && seemsToBeCreatures(source)) return readTextCreatures(source);
    if (options.as === 'cast' || (options.as === 'auto' && seemsToBeCast(text)))
      return { cast: readTextCast(source) };
    return { lists: readTextLists(text, fallbackName, warn) };
  },
};

const markdown: Format = {
  what: 'Markdown',
  extensions: ['md', 'markdown'],
  signature: /^ {0,3}\|? ?:?-{2,200}:? ?\| ?:?-{2}|^\|(?: ?:?-{1,200}:? ?\|)+/m,
  read(source, notePictures) {
    const { as } = source.options;
    const page = pageOf(source.text);
    if (as === 'cast') return readMarkdownCast(page, source);
    const note = () => ({ notes: readNotes(page, source, notePictures) });
    if (as === 'notes') return note();
    if (as === 'creatures') return readTextCreatures(source);
    if (as === 'auto' && seemsToBeCreatures(source)) {
      // The dice in a stat line do not make a table of the bullets below it.
      const part = readMarkdownLists(page, { ...source, warn: () => undefined }, false);
      const lists = part.lists?.filter(({ name }) => !MAY_HOLD_STATS.test(name));
      // In a vault the page is kept too, so that links to it hold.
      return { ...part, lists, ...(source.path.includes('/') && note()), ...readTextCreatures(source) };
    }
    const { prose, ...part } = readMarkdownLists(page, source, as === 'lists');
    if (as === 'lists' && !part.lists?.length && page.text.trim()) {
      throw new Refusal(
        'invalid',
        'This Markdown has no table to roll on. Import it as a note, or put dice such as d6 in the heading of a table or list.',
      );
    }

    if (!part.lists?.length) return note();
    // Other pages link to this one by the name of its file, which none of its lists may have.
    const isReached =
      !source.path.includes('/') ||
      /^kind: list$/m.test(page.front) ||
      part.lists.some(({ name }) => sameName(name, source.fallbackName));
    return as === 'lists' || (prose === 0 && isReached) ? part : { ...part, ...note() };
  },
};

export const SPREADSHEET = 'Import it as lists, cast or creatures.';

export const readCells = (rows: GridRow[], source: Source): Part | null =>
  source.options.as === 'creatures' ? readSheetCreatures(rows, source) : readGrid(rows, source);

function readJson(source: Source): Part | null {
  const { as } = source.options;
  if (as === 'cast' || as === 'notes') return null;
  const value = jsonOf(source);
  const creatures = as === 'lists' ? [] : readKeyedCreatures(value, source);
  if (creatures.length > 0) return { creatures };
  if (as !== 'creatures') return readJsonLists(value, source);
  throw new Refusal(
    'invalid',
    'This JSON holds no Foundry actor, and nothing with a name and hit points. In Foundry, right-click an actor and choose Export Data.',
  );
}

const formats: Format[] = [
  plainText,
  markdown,
  {
    what: 'CSV or TSV',
    extensions: ['csv', 'tsv', 'tab'],
    read: (source) => readCells(readDelimited(source.text), source),
    wayOut: SPREADSHEET,
  },
  {
    what: 'JSON',
    extensions: ['json', 'jsonl'],
    signature: /^\s*(?:\[\s*)?\{\s*"/,
    read: readJson,
    wayOut: 'Import Foundry tables and Datasworn oracles as lists, and actors and monsters as creatures.',
  },
  {
    what: 'a spreadsheet other than xlsx',
    extensions: ['xls', 'ods', 'numbers'],
    wayOut: 'Save it as xlsx or CSV, or copy the cells and paste them.',
  },
  {
    what: 'YAML',
    extensions: ['yaml', 'yml'],
    read: (source) => (source.options.as === 'creatures' ? { creatures: readYamlCreatures(source) } : null),
  },
  { what: 'a PDF', extensions: ['pdf'], signature: /^%PDF-/, wayOut: 'Import the file itself.' },
  {
    what: 'a document other than docx, PDF or HTML',
    extensions: ['doc', 'odt', 'rtf', 'pages'],
    signature: /^\{\\rtf/,
    wayOut: 'Save it as docx or PDF, and import that.',
  },
  {
    what: 'HTML or XML',
    extensions: ['xml'],
    signature: /^\s*<(?:!doctype|html|\?xml)/i,
    wayOut: 'If it is a web page, end its name in .html.',
  },
  {
    what: 'a script or a style sheet',
    extensions: ['js', 'mjs', 'ts', 'py', 'sh', 'bat', 'ps1', 'css'],
    wayOut: 'Keep it in the vault.',
  },
  { what: 'an Obsidian canvas or base', extensions: ['canvas', 'base'] },
  {
    what: 'a picture',
    extensions: ['png', 'jpg', 'jpeg', 'gif', 'webp', 'svg', 'bmp', 'avif', 'tif', 'tiff', 'heic'],
    wayOut: 'A picture comes in with a note that shows it, or can be pasted into one.',
  },
  {
    what: 'sound or video',
    extensions: ['mp3', 'ogg', 'wav', 'flac', 'm4a', 'mp4', 'webm', 'mov'],
    wayOut: 'Keep it beside the campaign.',
  },
  { what: 'an archive', extensions: ['zip', 'gz', '7z', 'rar'], wayOut: 'Unpack it, and import the folder.' },
  {
    what: 'a pack',
    extensions: ['followpack'],
    wayOut: 'Add it by itself, with Add a pack (in a script, add-pack).',
  },
  { what: 'a campaign', extensions: ['followspot'], wayOut: 'Open it instead.' },
];

export function cannotImport(
  what: string,
  as: string,
  wayOut = 'Copy the text from it and paste that, or save it as plain text (.txt).',
): Refusal {
  return new Refusal(
    'invalid',
    `This is ${what}, which cannot be imported${as === 'auto' ? '' : ` as ${as}`}. ${wayOut}`,
  );
}

/** Text that was copied from a chat or a web page may come whole inside a code fence. */
function unfenced(text: string): string {
  const opening = /^\s*```\w* *(?=[\r\n])/.exec(text)?.[0].length;
  if (!opening) return text;
  const end = text.indexOf('```', opening);
  return end > 0 && text.slice(end).trim() === '```' ? text.slice(opening, end) : text;
}

/** Picks a format by extension, then by content. An unknown extension is taken for plain text. */
export function readText(
  extension: string,
  decode: () => string,
  given: Omit<Source, 'text'>,
  notePictures: NotePictures,
): Part {
  const named = formats.find((format) => format.extensions.includes(extension)) ?? plainText;
  const whole = named.read ? decode() : '';
  const text = given.options.as === 'notes' || named === markdown ? whole : unfenced(whole);
  const sample = stripVTControlCharacters(text.slice(0, SAMPLED_CHARACTERS));
  const format =
    named === plainText ? (formats.find(({ signature }) => signature?.test(sample)) ?? plainText) : named;
  if (format.read && (text.includes('\0') || (sample.match(/[^\P{Cc}\s\u0080-\u009F]/gu)?.length ?? 0) > 8)) {
    throw new Refusal(
      'invalid',
      'This holds NUL or other control characters, so it is not plain text. Save it as plain text (.txt), or if it is UTF-16, set the encoding option to utf-16le or utf-16be.',
    );
  }
  // Nearly all of a text in these formats is kept, so its length alone shows that it is too long.
  if ((format === plainText || format === markdown) && !text.includes('](data:'))
    checkCount(text.length, MAX_CHARACTERS, 'characters');
  if (format === markdown && hasOpenFrontMatter(text)) {
    const fault =
      'Its front matter is never closed, so all of it is secret. Put a line of --- under the last property.';
    // The players may see the cast that it would give.
    if (given.options.as === 'cast') throw new Refusal('invalid', fault);
    given.warn(fault);
  }
  const source = { ...given, text };
  // TableSmith's files end in .tab, as TSV may.
  const mayBeTables =
    (format === plainText || extension === 'tab') && ['auto', 'lists'].includes(given.options.as);
  const tables = mayBeTables && readGeneratorLists(source);
  if (tables) return tables;
  if ((format === plainText || format === markdown) && isAdventure(source))
    return readAdventure(source, notePictures);
  const part = format.read?.(source, notePictures);
  if (part) return part;
  throw cannotImport(format.what, given.options.as, format.wayOut);
}
