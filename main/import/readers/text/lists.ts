import { sum } from '#shared/arithmetic';
import { type ListDraft, MAX_ROWS } from '#shared/table/lists';
import { hasSecrets, publicText, withPairedMarks } from '#shared/text/secrets';
import { draftOf, type RawList } from '../../drafts/list';
import { keyedLines } from '../../drafts/keyed-lines';
import { checkCount, MAX_LISTS, type Warn } from '../../drafts/limits';
import { cleanText, type Line, linesOf } from '../../drafts/lines';
import type { Part, Source } from '../../drafts/source';
import { generatorLists, SYNTAX_WORDS } from './generators';
import { isNumbered, readNumbered } from './numbered';
import { separateEntries } from './run-together';
import { withoutRunningHeads } from './running-heads';
import { withColumnsParted } from './side-by-side';
import { exactListLength, readUnnumbered } from './unnumbered';

/** Reads random tables and conflict lists from plain text. A list with no title takes `fallbackName`. */
export function readTextLists(text: string, fallbackName: string, warn: Warn): ListDraft[] {
  const raw = readLists(withoutRunningHeads(linesOf(separateEntries(cleanText(text))), warn));
  return draftsOf(raw, fallbackName, warn);
}

/** Null unless the text was written for another program that rolls on tables. */
export function readGeneratorLists({ text, fallbackName, warn }: Source): Part | null {
  const raw = generatorLists(text);
  return raw.length > 0 ? { lists: draftsOf(raw, fallbackName, warn), understood: [SYNTAX_WORDS] } : null;
}

function draftsOf(raw: RawList[], fallbackName: string, warn: Warn): ListDraft[] {
  checkCount(raw.length, MAX_LISTS, 'lists');
  checkCount(sum(raw.map((list) => list.rows.length)), MAX_ROWS, 'rows');

  const fallback = fallbackName.trim() || 'List';
  let untitled = 0;
  return raw.map((list) => {
    // The players may see a list's name, so what is secret of a title goes in the description.
    if (hasSecrets(list.name)) list.prose.unshift({ text: withPairedMarks(list.name), opens: true });
    const name = publicText(list.name) || (++untitled === 1 ? fallback : `${fallback} ${untitled}`);
    return draftOf(list, name, warn);
  });
}

function readSection(lines: Line[]): RawList[] {
  const keyed = keyedLines(lines);
  const numbered = isNumbered(lines, keyed) ? readNumbered(lines, keyed) : [];
  return numbered.length > 0 ? numbered.map(withColumnsParted) : readUnnumbered(lines);
}

/**
 * Among lists with keys, a list without keys is recognised only if its title gives its exact number of lines.
 * Otherwise it is prose.
 */
function readLists(lines: Line[]): RawList[] {
  const sections: Line[][] = [[]];
  for (let at = 0; at < lines.length; at++) {
    const length = exactListLength(lines, at);
    const list = lines.slice(at, at + length);
    if (length > 0 && !isNumbered(list, keyedLines(list))) {
      sections.push(list, []);
      at += length - 1;
    } else sections.at(-1)?.push(...lines.slice(at, at + 1));
  }
  if (sections.length === 1) return readSection(lines);

  const lists: RawList[] = [];
  let prose: Line[] = [];
  for (const section of sections) {
    const found = readSection(section);
    const isProse = found.every((list) => !list.name && !list.dice && !list.rows[0]?.key);
    if (isProse) prose = section;
    else for (const list of found) lists.push(list);
    // Prose goes with the list above it, or with the first list.
    const owner = isProse ? lists.at(-1) : found[0];
    if (owner && prose.length > 0) {
      owner.prose = isProse ? owner.prose.concat(prose) : prose.concat(owner.prose);
      prose = [];
    }
  }
  return lists;
}
