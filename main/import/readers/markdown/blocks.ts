import { MAX_ROWS } from '#shared/table/lists';
import { BLOCK_ID } from '#shared/table/note-syntax';
import { keyedLines } from '../../drafts/keyed-lines';
import { checkMatches, MAX_CELLS } from '../../drafts/limits';
import { BULLET, folded } from '../../drafts/lines';
import { diceTitle } from '../../drafts/titles';
import { withKeysDownTheSide } from '../grid/list-layouts';
import { type GridRow, MAX_GRID_ROWS, rowOf } from '../grid/rows';
import { type Page, plainText, secretLinesOf } from './page';
import { rowText, withoutButtons } from './table-links';

interface Heading {
  text: string;
  isSecret: boolean;
}

/** A table or a list, with what stands above it. */
export interface Block {
  kind: 'table' | 'list';
  rows: GridRow[];
  /** Its first line and its last, counted from 1. */
  lines: [first: number, last: number];
  /** Such as `^birds`, by which Obsidian links to it. */
  id?: string;
  heading: string;
  /** The headings that stand straight above its own, with nothing under them. */
  titles: Heading[];
  /** The same for all that are under one heading. */
  section: number;
  /** The paragraph just above, as it was typed. */
  lead: string;
  /** Which of these lie inside a secret. */
  secret: { heading: boolean; lead: boolean; rows: boolean };
}

/** The parser takes a block's id, Homebrewery's marks and the prose straight after them for more rows. */
const END_OF_TABLE = /^[\s>]*(?:\^[\w-]+|\}\}|\\(?:page|column)|:+|<\/\w+>)\s*$/;
const NUMBERED = /^\d+(?:[-–]\d+)?[.)](?:\s|$)/;
const ITEM = /^(?:[-*+]|\d+[.)])(?:\s|$)/;

/** Split here and not by the parser, which drops extra cells and cuts `[[file|label]]` in two. */
function pipeRow(line: string, number: number): GridRow[] {
  const cells = line
    .replace(/^[\s>]*\|?/, '')
    .replace(/\[\[[^[\]]{0,400}\]\]|`dice[^`]{0,400}`/g, (whole) => whole.replace(/(?<!\\)\|/g, '\\|'))
    .split(/(?<!\\)\|/);
  return rowOf(
    cells.map((cell) => rowText(cell.replaceAll('\\|', '|'))),
    number,
  );
}

/**
 * The line after a numbered list. The parser ends one at any bullet that is not indented, though the writer
 * meant it as a detail of the item above.
 */
function endOfNumbered({ tokens }: Page, lines: string[], start: number): number {
  const { level, map } = tokens[start] ?? {};
  let [end, reach] = [map?.[1] ?? 0, map?.[1] ?? 0];
  for (let at = start + 1, token = tokens[at]; token; token = tokens[++at]) {
    if (token.level !== level || !token.map) continue;
    const [from, to] = token.map;
    const numbersOn = token.type === 'ordered_list_open' && token.attrGet('start') !== null;
    if (from !== reach || !(numbersOn || token.type === 'bullet_list_open')) break;
    if (numbersOn || lines[from - 1]?.trim()) end = to;
    reach = to;
  }
  return end;
}

/** The items of a list, as rows with a key if every one has a key. */
function itemsOf(lines: string[], from: number, starts: RegExp): GridRow[] {
  const found: { number: number; parts: string[] }[] = [];
  const indentOf = (line = '') => line.replaceAll('\t', '    ').search(/[^\s>]/);
  const margin = indentOf(lines[0]);
  lines.forEach((line, at) => {
    const text = line.replace(/^[\s>]+/, '');
    const words = text.replace(BLOCK_ID, '').trim();
    if (at === 0 || (indentOf(line) <= margin + 1 && starts.test(text)))
      found.push({ number: from + at + 1, parts: [words.replace(BULLET, '')] });
    else found.at(-1)?.parts.push(NUMBERED.test(words) ? `- ${words}` : words);
  });
  const items = found.map(({ number, parts }) => ({ number, text: rowText(folded(parts)), opens: false }));
  const keyed = keyedLines(items);
  // Some writers put "1." on every line, and leave Markdown to number the list.
  const lazy = starts === NUMBERED && keyed.every((key) => key.from === 1);
  return items.flatMap(({ number, text }, at) => {
    const key = keyed.length === items.length ? keyed[at] : undefined;
    if (!key) return rowOf([text], number);
    const range = key.colour
      ? `${key.from}${key.colour}.`
      : key.open
        ? text.slice(0, -key.text.length)
        : `${key.from}-${key.to}`;
    return rowOf([lazy ? String(at + 1) : range.replace(/:\s*$/, ''), key.text], number);
  });
}

/**
 * If a paragraph is a table that was typed as plain text, gives how many of its lines stand above the rows. Its
 * dice are in its first line, or in the title above it.
 */
function titleLinesOf(paragraph: string, title: string): number | undefined {
  const [first = '', ...rest] = paragraph.split('\n');
  const hasDice = (text: string) => diceTitle({ text, opens: true }) !== null;
  if (rest.length === 0 || !(hasDice(first) || hasDice(title))) return undefined;
  const rows = (hasDice(first) ? rest : [first, ...rest]).map((text) => ({ text, opens: false }));
  return rows.length > 1 && keyedLines(rows).length === rows.length ? Number(hasDice(first)) : undefined;
}

/** A page's tables and lists. `prose` is how many characters it has outside them and their headings. */
export function blocksOf(page: Page): { blocks: Block[]; prose: number } {
  checkMatches(page.body, /^[ >]*(?:\||[-*+] |\d+[.)] )/gm, MAX_GRID_ROWS, 'rows', MAX_ROWS);
  checkMatches(page.body, /\|(?!$)/gm, MAX_CELLS, 'cells');
  const isSecret = secretLinesOf(page);
  const { tokens } = page;
  const lines = page.body.split('\n');
  const blocks: Block[] = [];
  /** The headings since the last block. */
  let headings: Heading[] = [];
  let heading: Heading = { text: '', isSecret: false };
  let [section, lead, leadIsSecret, prose, end] = [0, '', false, 0, 0];

  const setLead = (text: string, place: [number, number]) => {
    // The title of a callout is its caption.
    lead = text.replace(/^\[!\w+\][-+]? *(?:([^\n*]+)$)?/, (_, title?: string) =>
      title ? `**${title}**` : '',
    );
    leadIsSecret = isSecret(place);
    prose += lead.length;
  };
  const addBlock = (kind: Block['kind'], rows: GridRow[], from: number, to: number) => {
    const id = lines
      .slice(from, to)
      .findLast((line) => BLOCK_ID.test(line))
      ?.match(BLOCK_ID)?.[0];
    const secret = { heading: heading.isSecret, lead: leadIsSecret, rows: isSecret([from, from + 1]) };
    blocks.push({
      kind,
      rows,
      lines: [from + 1, from + 1 + lines.slice(from, to).findLastIndex((line) => line.trim())],
      id,
      heading: heading.text,
      titles: headings.slice(0, -1),
      section,
      lead,
      secret,
    });
    [headings, lead, end] = [[], '', to];
  };

  tokens.forEach(({ type, map, content: code }, at) => {
    const [from, to] = map ?? [-1, 0];
    if (from < end) return;
    const content = tokens[at + 1]?.content ?? '';
    if (type === 'heading_open') {
      heading = { text: plainText(content), isSecret: isSecret(map) };
      [headings, section, lead] = [[...(lead ? [] : headings), heading], at + 1, ''];
    } else if (type === 'paragraph_open') {
      const [above, text, last] = [
        titleLinesOf(content, lead || heading.text),
        withoutButtons(content),
        blocks.at(-1),
      ];
      if (above !== undefined) {
        if (above > 0) setLead(content.split('\n', 1).join(''), [from, from + 1]);
        addBlock('list', itemsOf(lines.slice(from + above, to), from + above, /./), from + above, to);
      } else if (BLOCK_ID.exec(text)?.index === 0) {
        if (last && !lead && headings.length === 0) last.id = text;
      } else if (text !== content) prose += text.length;
      else if (!END_OF_TABLE.test(text)) setLead(text, [from, to]);
    } else if (type === 'table_open') {
      const own = lines.slice(from, to);
      const after = own.findIndex((line) => END_OF_TABLE.test(line));
      if (after >= 0)
        prose += own
          .splice(after)
          .filter((line) => !END_OF_TABLE.test(line))
          .join('').length;
      const rows = own.flatMap((line, nth) => (nth === 1 ? [] : pipeRow(line, from + nth + 1)));
      addBlock('table', withKeysDownTheSide(rows), from, to);
    } else if (type.endsWith('_list_open')) {
      const [last, starts] =
        type === 'ordered_list_open' ? [endOfNumbered(page, lines, at), NUMBERED] : [to, ITEM];
      addBlock('list', itemsOf(lines.slice(from, last), from, starts), from, last);
    } else if (type === 'fence' || type === 'code_block') prose += code.length;
  });
  return { blocks, prose: prose + headings.map(({ text }) => text).join('').length };
}
