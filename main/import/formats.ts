import { stripVTControlCharacters } from 'node:util';
import type { Found, ImportTarget } from '#shared/import';
import { Refusal } from '../core/refusal';
import type { Warn } from './limits';
import { readTextCast } from './text-cast';
import { readTextLists } from './text-lists';
import { readTextNote } from './text-note';

export interface Source {
  text: string;
  /** The name of whatever has no title of its own. */
  fallbackName: string;
  warn: Warn;
}

type Reader = (source: Source) => Partial<Found>;

interface Format {
  /** Completes "This is …". */
  what: string;
  extensions: string[];
  /** How its text begins, or what it holds, whatever the file is called. */
  signature?: RegExp;
  readers?: Partial<Record<ImportTarget, Reader>>;
  /** What to do where it has no reader. */
  wayOut?: string;
}

const notes: Reader = ({ text, fallbackName, warn }) => ({ notes: readTextNote(text, fallbackName, warn) });

const plainText: Format = {
  what: 'plain text',
  extensions: ['txt', 'text', 'table'],
  readers: {
    lists({ text, fallbackName, warn }) {
      const { lists, warnings } = readTextLists(text, fallbackName);
      warnings.forEach(warn);
      return { lists };
    },
    cast: ({ text, warn }) => ({ cast: readTextCast(text, warn) }),
    notes,
  },
};

const COPY_CELLS = 'Open it in a spreadsheet, copy the cells, and paste them as text.';

const formats: Format[] = [
  plainText,
  {
    what: 'Markdown',
    extensions: ['md', 'markdown'],
    signature: /^ {0,3}\|? ?:?-{2,200}:? ?\| ?:?-{2}/m,
    readers: { notes },
    wayOut: 'Import it as a note, or paste its rows as plain text, one to a line.',
  },
  { what: 'CSV or TSV', extensions: ['csv', 'tsv'], wayOut: COPY_CELLS },
  { what: 'a spreadsheet', extensions: ['xlsx', 'xls', 'ods', 'numbers'], wayOut: COPY_CELLS },
  { what: 'JSON', extensions: ['json', 'jsonl'], signature: /^\s*(?:\[\s*)?\{\s*"/ },
  { what: 'YAML', extensions: ['yaml', 'yml'] },
  { what: 'a PDF', extensions: ['pdf'], signature: /^%PDF-/ },
  { what: 'a formatted document', extensions: ['doc', 'docx', 'odt', 'rtf', 'pages'], signature: /^\{\\rtf/ },
  { what: 'HTML or XML', extensions: ['html', 'htm', 'xml'], signature: /^\s*<(?:!doctype|html|\?xml)/i },
  {
    what: 'a picture',
    extensions: ['png', 'jpg', 'jpeg', 'gif', 'webp', 'svg'],
    wayOut: 'Type its text, or paste it.',
  },
  {
    what: 'an archive',
    extensions: ['zip', 'gz', '7z'],
    wayOut: 'Unpack it, and import the text files in it.',
  },
  { what: 'a campaign', extensions: ['followspot'], wayOut: 'Open it instead.' },
];

/** How much of a text is looked at to tell its format. */
const SAMPLE = 8192;

function readerOf({ what, readers, wayOut }: Format, as: ImportTarget): Reader {
  const reader = readers?.[as];
  if (reader) return reader;
  const advice = wayOut ?? 'Copy the text from it and paste that, or save it as plain text (.txt).';
  throw new Refusal('invalid', `This is ${what}, which cannot be imported as ${as}. ${advice}`);
}

/** Picks a reader by extension, then by content. An unknown extension is taken for plain text. */
export function pickReader(extension: string, text: string, as: ImportTarget): Reader {
  const named = formats.find((format) => format.extensions.includes(extension.toLowerCase())) ?? plainText;
  if (named !== plainText) return readerOf(named, as);

  const sample = stripVTControlCharacters(text.slice(0, SAMPLE));
  const reader = readerOf(formats.find((format) => format.signature?.test(sample)) ?? plainText, as);
  if (text.includes('\0') || (sample.match(/[^\P{Cc}\s\u0080-\u009F]/gu)?.length ?? 0) > 8) {
    throw new Refusal(
      'invalid',
      'This holds NUL or other control characters, so it is not plain text. Save it as plain text (.txt), or if it is UTF-16, set the encoding option to utf-16le.',
    );
  }
  return reader;
}
