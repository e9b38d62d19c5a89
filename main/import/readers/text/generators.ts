import { sum } from '#shared/arithmetic';
import { dieWith } from '../../../dice/format';
import { parseRowKey } from '../../../table/lists/row-key';
import { quoted } from '../../drafts/limits';
import { cleanText, type Line, linesOf } from '../../drafts/lines';
import type { RawList, RawRow } from '../../drafts/list';
import { callable, SAMPLED_CHARACTERS } from '../../drafts/source';
import { diceIfAny, nameFrom } from '../../drafts/titles';
import { inWholeNumbers } from '../grid/key-columns';

/** The text files of programs that roll on tables. Each has a line that opens a table, and then a row to a line. */
interface Syntax {
  /** What only such a file has. */
  sign: RegExp;
  title: RegExp;
  /** Its `weight` says how likely it is. Its `number` may be a weight or a key. */
  row: RegExp;
}

const SYNTAXES: Syntax[] = [
  // Abulafia and Hex Describe, and TableSmith's tables with weights or with keys.
  {
    sign: /^[;:]\w.*\n\d+(?:-\d+)?,/m,
    title: /^[;:](\w.*)/,
    row: /^(?<number>\d{1,6}(?:-\d{1,6})?), *(?<text>.*)/,
  },
  // Inspiration Pad Pro.
  {
    sign: /^\d+(?:-\d+)?:[^\s\d]|\[@|^Type: *Lookup|^EndTable:/im,
    title: /^Table: *(.+)/i,
    row: /^(?!(?:Default|Set|Define|Shuffle|Use|Prompt):|;)(?:(?<number>\d{1,6}(?:-\d{1,6})?): *)?(?<text>.+)/i,
  },
  // Roll20's TableExport.
  {
    sign: /^!import-table-item /m,
    title: /^!import-table --(.+?) --/,
    row: /^!import-table-item --.+? --(?<text>.*?) --(?<weight>\d{1,6})?(?: ?--|$)/,
  },
  // Perchance.
  {
    sign: /^[ \t].*(?:\^\d[\d.]*\s*$|\[[a-z]\w*\])/m,
    title: /^([a-z]\w*)$/,
    row: /^ +(?![-*•] |\d+[-.):] ?)(?<text>.+?)(?: ?\^(?<weight>\d{0,3}\.?\d{1,3}))?$/,
  },
];

/** What the sign that opens a title says of the numbers under it. */
const NUMBERS_UNDER: Partial<Record<string, Table['numbers']>> = { ':': 'keys', ';': 'weights' };
const COMMENT = /^(?:#|\/\/|; )/;
const SETTING = /^(?:Roll: *(?<dice>.+)|Type: *(?:Lookup|Weighted)|EndTable:)$/i;
/** The words of these syntaxes, which are read but not kept. */
export const SYNTAX_WORDS = 'import table item show hide type lookup weighted endtable';

type Row = Partial<Record<'number' | 'weight' | 'text', string>>;

interface Table extends Omit<RawList, 'rows'> {
  rows: Row[];
  /** What the numbers of its rows are, if it says. */
  numbers?: 'keys' | 'weights';
}

const notRead = (text: string) => `${quoted(text)} is not read as a row or obeyed. It is in the description.`;

/** Where a table does not say, its numbers are keys if they have a range or count up, and otherwise weights. */
function keysOf({ rows, numbers, dice = '', warnings }: Table): RawRow['key'][] {
  const countsUp = !numbers && rows.length > 1 && rows.every(({ number }, at) => Number(number) === at + 1);
  if (countsUp)
    warnings.push(
      'Its numbers were read as rolls. If they are weights, put “Type: Weighted” under its title.',
    );
  if (numbers === 'keys' || countsUp || rows.some(({ number }) => number?.includes('-')))
    return rows.map(({ number = '' }) => parseRowKey(number, dice) ?? undefined);
  let reached = 0;
  return inWholeNumbers(rows.map(({ number, weight }) => Number(weight ?? number ?? 1))).map((weight) =>
    weight ? { from: reached + 1, to: (reached += weight), colour: null } : undefined,
  );
}

function tablesIn(lines: Line[], syntax: Syntax): Table[] {
  const tables: Table[] = [];
  const newTable = (): Table => ({
    name: '',
    rows: [],
    prose: [],
    warnings: [],
    exact: true,
  });
  let [table, margin] = [newTable(), 0];
  for (const line of lines) {
    const { text, indent = 0 } = line;
    const typed = ' '.repeat(indent) + text;
    const name = syntax.title.exec(typed)?.[1];
    const setting = SETTING.exec(text);
    const row = table.name && !COMMENT.test(text) ? syntax.row.exec(typed)?.groups : undefined;
    if (name) {
      // What stands above the first title, or under one that has no rows, goes with the next table.
      if (table.rows.length > 0) table = newTable();
      else if (table.name) table.prose.push({ text: table.name, opens: true });
      Object.assign(table, { name: nameFrom(line, callable(name)), numbers: NUMBERS_UNDER[text.charAt(0)] });
    } else if (setting) {
      table.dice ??= diceIfAny(setting.groups?.dice ?? '') ?? undefined;
      if (!/^End/i.test(text)) table.numbers = /Weighted/i.test(text) ? 'weights' : 'keys';
    } else if (row && (table.rows.length === 0 || indent === margin)) {
      if (table.rows.push(row) === 1) tables.push(table);
      margin = indent;
    } else {
      table.prose.push(line);
      if (!COMMENT.test(text)) table.warnings.push(notRead(text));
    }
  }
  return tables;
}

/** Makes calls of `[name]` and `[@name]`, and plain dice of `{1d6}`. */
function inOurSyntax(text: string, names: Set<string>): string {
  return text
    .replace(/<%%(\d{2,3})%%>/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/[[{]{1,2}(?:Dice~)?(\d*d\d+(?:[-+]\d+)?)[\]}]{1,2}/gi, '$1')
    .replace(/(?<!\[)\[(@?)([^[\]]+)\]/g, (whole, at: string, name: string) =>
      names.has(name.toLowerCase()) || (at && /^\p{L}[\p{L}\d _-]*$/u.test(name)) ? `[[${name}]]` : whole,
    );
}

function listOf(table: Table, names: Set<string>): RawList {
  const keys = keysOf(table);
  const rows = table.rows.flatMap(({ text = '' }, at) => {
    const key = keys[at];
    if (key) return { key, parts: [inOurSyntax(text, names)] };
    table.prose.push({ text, opens: true });
    table.warnings.push(notRead(text));
    return [];
  });
  const highest = keys.reduce((most, key) => Math.max(most, key?.to ?? 0), 1);
  return { ...table, rows, dice: table.dice ?? dieWith(highest), isForProgram: true };
}

/** The lists of a text that was written for one of these programs. None, if it was not. */
export function generatorLists(text: string): RawList[] {
  const sample = cleanText(text.slice(0, SAMPLED_CHARACTERS));
  for (const syntax of SYNTAXES.filter(({ sign }) => sign.test(sample))) {
    const lines = linesOf(cleanText(text));
    const tables = tablesIn(lines, syntax);
    const read = sum(tables.map(({ rows }) => rows.length + 1));
    const names = new Set(tables.map(({ name }) => name.toLowerCase()));
    if (read * 2 > lines.filter((line) => !COMMENT.test(line.text)).length)
      return tables.map((table) => listOf(table, names));
  }
  return [];
}
