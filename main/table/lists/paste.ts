import type { List, Row } from '#shared/table/lists';
import { newId } from '../../campaign/records';
import { Refusal } from '../../core/refusal';
import { readTextLists } from '../../import/text-lists';
import { appendRows } from './editing';
import { isConflictList, tidyDice } from './rows';

/** A die, or the key of a first row: `d20`, `1.`, `1B.`, `01-04`, or a number and a tab. */
const OPENS_WITH_KEY = /^(?:\d*d(?:\d+|%)\s|\d+[BR]?[.):\t]|\d+\s*[-–]\s*\d+\s|0?1 .*\n0?2 )/i;

/** Writes lines over the rows from one down, as a spreadsheet does. A table grows to take them all. */
function fill(list: List, first: Row, lines: string[]): List {
  const start = list.rows.indexOf(first);
  const rows = list.rows.map((row, index) => ({
    ...row,
    text: (index >= start ? lines[index - start] : null) ?? row.text,
  }));
  const over = lines.slice(rows.length - start);
  if (over.length === 0) return { ...list, rows };
  if (list.dice !== null) return appendRows({ ...list, rows }, over);
  throw new Refusal(
    'refused',
    `That is ${lines.length} lines, and there is room for ${rows.length - start}. Split more entries first, or paste it as a new list.`,
  );
}

/** A whole keyed list takes the place of the rows that were there. */
function replaceRows(list: List, text: string): List {
  const [draft, another] = readTextLists(text, list.name).lists;
  const byCard = list.dice === null;
  if (!draft || another || (byCard ? !isConflictList(draft.rows) : draft.dice === null)) {
    throw new Refusal(
      'refused',
      `That is not one ${byCard ? 'conflict list' : 'random table'}, so it does not fit “${list.name}”. Use Paste or import, which makes new lists.`,
    );
  }
  return {
    ...list,
    dice: byCard || draft.dice === null ? null : tidyDice(draft.dice),
    description: [list.description, draft.description].filter(Boolean).join('\n\n'),
    rows: draft.rows.map((row) => ({ ...row, id: newId(), cast: null })),
  };
}

export function paste(list: List, first: Row, text: string): List {
  if (first === list.rows[0] && OPENS_WITH_KEY.test(text.trimStart())) return replaceRows(list, text);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  return fill(list, first, lines.filter(Boolean));
}
