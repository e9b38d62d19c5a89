import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { Findings, Found, ImportTarget } from '#shared/import';
import { MAX_IMPORT_BYTES } from '#shared/limits';
import { MAX_ROWS } from '#shared/table/lists';
import { Refusal } from '../core/refusal';
import { named } from '../table/lists/coverage';
import { pickReader } from './formats';
import { checkCount, quoted, type Warn } from './limits';

type Given = { name?: string; text: string } | { name: string; base64: string };

const MAX_WARNINGS = 200;

const EXPECTED: Record<ImportTarget, string> = {
  lists:
    'No list was found. Put one row on each line, under a title if you like:\nd6 Weather\n1-4 Fog\n5-6 Rain',
  cast: 'Nobody was found. Put one on each line:\nAsh (pc)\nMoss: keeps the ferry\nToll guards (group)',
  notes: 'There is no text to make a note of. Give some plain text or Markdown.',
};
const UNTITLED: Record<ImportTarget, string> = {
  lists: 'Pasted list',
  cast: 'Pasted cast',
  notes: 'Pasted note',
};

/** Says what an import would add. Among several sources, one that cannot be read is skipped with a warning. */
export function readSources(input: { as: ImportTarget; sources: Given[]; encoding: string }): Findings {
  const { as, sources, encoding } = input;
  // "replacement" is the standard's name for encodings that it will not read.
  if ((normalizeEncoding(encoding) ?? 'replacement') === 'replacement') {
    const advice = 'Try utf-8, windows-1252, macintosh, utf-16le or shift_jis.';
    throw new Refusal('invalid', `The encoding ${quoted(encoding)} is not known. ${advice}`);
  }

  const parts: Partial<Found>[] = [];
  const warnings: string[] = [];
  const refusals: Refusal[] = [];
  let rows = 0;
  for (const source of sources) {
    const label = source.name?.trim() ? source.name : 'Pasted text';
    try {
      const part = readSource(source, as, encoding, (warning) => warnings.push(`${label}: ${warning}`));
      rows += (part.lists ?? []).reduce((count, list) => count + list.rows.length, part.cast?.length ?? 0);
      checkCount(rows, MAX_ROWS, 'rows in this import');
      parts.push(part);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refusal = new Refusal(error.code, `${label}: ${error.message}`);
      if (error.code === 'too-large') throw refusal;
      refusals.push(refusal);
    }
  }
  if (parts.length === 0) throw refusals[0] ?? new Refusal('invalid', EXPECTED[as]);

  const unshown = warnings.splice(MAX_WARNINGS).length;
  if (unshown > 0) warnings.push(`There are ${unshown} more warnings. Import less at a time to see them.`);
  return {
    found: {
      lists: parts.flatMap((part) => part.lists ?? []),
      cast: parts.flatMap((part) => part.cast ?? []),
      notes: parts.flatMap((part) => part.notes ?? []),
    },
    warnings: [...refusals.map(({ message }) => `Skipped ${message}`), ...warnings],
  };
}

function readSource(source: Given, as: ImportTarget, encoding: string, warn: Warn): Partial<Found> {
  const size = 'text' in source ? Buffer.byteLength(source.text) : Buffer.byteLength(source.base64, 'base64');
  if (size > MAX_IMPORT_BYTES) {
    throw new Refusal(
      'too-large',
      `This is larger than ${MAX_IMPORT_BYTES / 1024 ** 2} MB. Import it in smaller parts.`,
    );
  }
  const text =
    'text' in source ? source.text : legacyHookDecode(Buffer.from(source.base64, 'base64'), encoding);

  const file = source.name?.split(/[/\\]/).at(-1) ?? '';
  const extension = /(?<=\.)[a-z\d]{1,10}$/i.exec(file)?.[0] ?? '';
  const stem = /[a-z]/i.test(extension) ? file.slice(0, -extension.length - 1) : file;
  const part = pickReader(extension, text, as)({ text, fallbackName: stem.trim() || UNTITLED[as], warn });
  if (!part[as]?.length) throw new Refusal('invalid', EXPECTED[as]);

  if (text.includes('\uFFFD')) {
    const lines = Array.from(text.matchAll(/^[^\r\n\uFFFD]*\uFFFD.*/gm), ([line]) => quoted(line.trim()));
    warn(
      `Some characters could not be read, and show as \uFFFD in ${named(lines, 'and')}. ` +
        'Import the file with the encoding option set to the one that it was saved in, such as windows-1252.',
    );
  }
  return part;
}
