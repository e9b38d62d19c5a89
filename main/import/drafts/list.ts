import { MAX_PASSAGE } from '#shared/limits';
import type { ListDraft, RowDraft } from '#shared/table/lists';
import { named } from '#shared/words';
import { MAX_SIDES } from '../../dice/expression';
import { dieWith } from '../../dice/format';
import { parseDice } from '../../dice/parse';
import { possibleTotals } from '../../dice/totals';
import { coverageWarnings } from '../../table/lists/coverage';
import type { RowKey } from '../../table/lists/row-key';
import { CONFLICT_ENTRIES, keyOf } from '../../table/lists/rows';
import { foreignSyntaxWarning } from './foreign-syntax';
import type { Keyed } from './keyed-lines';
import { checkLength, fitName, MAX_PROSE, quoted, type Warn } from './limits';
import { folded, paragraphs } from './lines';
import { countTotals, extremeOf, type Heading } from './titles';

export interface RawRow {
  key?: RowKey & Partial<Pick<Keyed, 'mark' | 'open' | 'rank'>>;
  /** Its lines, without the key. */
  parts: string[];
}

/** A list as it stands in the text, before its dice are settled. */
export interface RawList extends Heading {
  rows: RawRow[];
  warnings: string[];
  /** Its rows were cells, so their ends and their line breaks are certain. */
  exact?: boolean;
  byCard?: boolean;
  /** It was written for another program to roll on. */
  isForProgram?: boolean;
}

interface Settled {
  dice: string | null;
  rows: RowDraft[];
  /** Rows that have no place on the list. */
  leftOver?: string[];
}

const RANGE_WITHIN = /\s(\d{1,4})[-–]\d{1,4}[.):]? \p{Lu}/u;
const FACE_CARDS: Record<number, string> = { 11: 'J', 12: 'Q', 13: 'K' };

export function draftOf(raw: RawList, fullName: string, warnOfText: Warn): ListDraft {
  const name = fitName(fullName, warnOfText);
  const warn = (warning: string) => warnOfText(`In ${quoted(name)}: ${warning}`);
  raw.warnings.slice(0, 5).forEach(warn);
  if (raw.warnings.length > 5)
    warn(`${raw.warnings.length - 5} more lines were unclear. Check the rows and the description.`);

  const rows = raw.rows.map(({ key, parts }, at) => {
    const { from, to, colour } = key ?? { from: at + 1, to: at + 1, colour: null };
    const row = { from, to, colour, text: raw.exact ? parts.join('') : folded(parts) };
    if (row.text.length > MAX_PASSAGE)
      checkLength(row.text, MAX_PASSAGE, `Row ${keyOf(row)} of ${quoted(name)}`);
    return row;
  });
  const isConflictList =
    raw.byCard === true ||
    raw.rows.some(({ key }) => key?.colour ?? key?.rank) ||
    (/conflict[\s_-]list/i.test(fullName) && (raw.dice ?? 'd10') === 'd10');
  const settle = isConflictList ? conflictList : raw.rows[0]?.key ? keyedTable : plainTable;
  const settled = settle(rows, raw, warn);
  coverageWarnings(settled).forEach(warn);

  const keysWhere = (test: (text: string) => boolean) =>
    named(settled.rows.filter((row) => test(row.text)).map(keyOf), 'and');
  const empty = keysWhere((text) => text === '');
  if (empty) warn(`There is no text for ${empty}. Fill in what is missing after the import.`);

  const foreign = foreignSyntaxWarning(settled.rows, raw.isForProgram);
  if (foreign) warn(foreign);

  const description = [name === fullName ? '' : fullName, paragraphs(raw.prose), settled.leftOver?.join('\n')]
    .filter(Boolean)
    .join('\n\n');
  checkLength(description, MAX_PROSE, `The text around the rows of ${quoted(name)}`);
  return { name, dice: settled.dice, description, rows: settled.rows };
}

function conflictList(found: RowDraft[], raw: RawList, warn: Warn): Settled {
  const rows = Array.from({ length: CONFLICT_ENTRIES }, (_, at) => at + 1).flatMap((entry) => {
    const key = { from: entry, to: entry };
    const here = found
      .filter(({ from, to }) => from <= entry && entry <= to)
      .map((row) => ({ ...row, ...key }));
    const of = (colour: RowDraft['colour']) => here.filter((row) => row.colour === colour);
    if (of(null).length === here.length) return here.length > 0 ? here : [{ ...key, colour: null, text: '' }];
    const half = (colour: 'black' | 'red') =>
      of(colour).length + of(null).length > 0 ? of(colour) : [{ ...key, colour, text: '' }];
    return [...of(null), ...half('black'), ...half('red')];
  });
  const outside = found.flatMap((row, at) => {
    const key = (raw.rows[at]?.key?.rank ? FACE_CARDS[row.from] : undefined) ?? keyOf(row);
    return row.from < 1 || row.to > CONFLICT_ENTRIES ? [{ key, text: row.text }] : [];
  });
  if (outside.length > 0) {
    const keys = named(
      outside.map(({ key }) => key),
      'and',
    );
    warn(`A conflict list runs from 1 to 10, so the text for ${keys} was put in the description.`);
  }
  return { dice: null, rows, leftOver: outside.map(({ key, text }) => `${key}. ${text}`) };
}

/** Rows with no keys take the totals of the title's dice in order, or else the faces of a die that fits. */
function plainTable(rows: RowDraft[], { dice }: RawList, warn: Warn): Settled {
  const totals = dice && countTotals(dice) === rows.length ? possibleTotals(parseDice(dice)) : null;
  if (dice && totals) {
    return { dice, rows: rows.map((row, at) => ({ ...row, from: totals[at] ?? 0, to: totals[at] ?? 0 })) };
  }
  const die = dieWith(rows.length);
  if (dice)
    warn(`The title says ${dice}, which does not fit the number of rows, so the list is rolled on ${die}.`);
  return { dice: die, rows };
}

function keyedTable(rows: RowDraft[], raw: RawList, warn: Warn): Settled {
  const low = rows.reduce((least, row) => Math.min(least, row.from), Infinity);
  const high = rows.reduce((most, row) => Math.max(most, row.to), -Infinity);
  const starts = new Set(rows.map((row) => row.from));
  const crowded = (raw.exact ? [] : rows).filter(
    ({ to, text }) => !starts.has(to + 1) && Number(RANGE_WITHIN.exec(text)?.[1]) === to + 1,
  );
  if (crowded.length > 0) {
    warn(
      `The text for ${named(crowded.map(keyOf), 'and')} seems to hold another row. Put each row on a line of its own.`,
    );
  }

  let dice = raw.dice ?? inferDice(rows, low, high);
  if (low === 0 && dice === dieWith(high + 1)) {
    warn(`The rows run from 0 to ${high}, so the list is rolled on ${dice}-1.`);
    dice += '-1';
  }

  const opensUp = raw.rows.some(({ key }) => key?.open === 'up');
  if (!opensUp && !raw.rows.some(({ key }) => key?.open)) return { dice, rows };
  if (!raw.dice)
    warn(`A key is open-ended and no dice are named, so ${dice} is a guess. Put the dice in the title.`);
  const [least, most] = [extremeOf(dice, 'low'), extremeOf(dice, 'high')];
  const widened = rows.map((row, at) => {
    const key = raw.rows[at]?.key;
    if (key?.open === 'up') return { ...row, to: Math.max(row.to, most) };
    // Beside "10+", the dash of "6-" means "or less".
    const down = key?.open === 'down' || (opensUp && key?.mark === '-' && row.to === low);
    return down ? { ...row, from: Math.min(row.from, least) } : row;
  });
  return { dice, rows: widened };
}

function inferDice(rows: RowDraft[], low: number, high: number): string {
  for (const [dice, digits] of [
    ['d66', /^[1-6]{2}$/],
    ['d666', /^[1-6]{3}$/],
  ] as const) {
    const fits = rows.every(({ from, to }) => digits.test(String(from)) && digits.test(String(to)));
    if (fits && String(high).startsWith('6')) return dice;
  }
  if (low === 2 && high === 12) return '2d6';
  if (low === 3 && high === 18) return '3d6';
  if (low === -4 && high === 4) return '4dF';
  const shift = Math.max(0, 1 - low);
  const die = dieWith(Math.min(MAX_SIDES, high + shift));
  return shift > 0 ? `${die}-${shift}` : die;
}
