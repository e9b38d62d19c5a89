import { asSecret } from '#shared/text/secrets';
import { countDice } from '../../dice/expression';
import { formatDice, parseDice } from '../../dice/parse';
import { rollDice } from '../../dice/roll';
import { DASHES } from '../../dice/scanner';
import { countOf, totalSpans } from '../../dice/totals';
import { unlessRefused } from '../../errors/refusal';
import { BULLET, type Line, startsLowerCase } from './lines';

export interface Title {
  /** Empty where the line gives only dice, or heads a column. */
  name: string;
  dice?: string;
}

/** A title, and the prose that goes with it. */
export interface Heading extends Title {
  prose: Line[];
}

const DICE = String.raw`\d{0,2}d(?:\d{1,7}|%|F)(?:k[hl]?\d?|d[hl]\d?)?(?:[+${DASHES}](?:\d?d)?\d{1,4})?`;
const GAP = String.raw`[\s:,.|${DASHES}]`;
const DICE_FIRST = new RegExp(
  String.raw`^(?:roll )?[([]?(?<dice>${DICE})[)\]]?(?:${GAP}+(?<name>.*))?$`,
  'i',
);
const DICE_LAST = new RegExp(
  String.raw`^(?<name>.*?)(?:${GAP}{1,4}[([]?|[([])(?:roll )?(?<dice>${DICE})[)\]]?$`,
  'i',
);
const COLUMN_HEAD = /^(?:(?:roll|results?|die|dice|#|no\.)\s*)+$/i;
const MAX_TITLE = 1000;
/** A longer line is taken for prose, unless it has dice or starts with a #. */
const MAX_PLAIN_TITLE = 100;

function bare(text: string): string {
  return text
    .replace(/^#{1,6}\s+|^\*\*|\*{0,2}:?\*{0,2}$/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const nameOf = (text: string) => (COLUMN_HEAD.test(text) ? '' : text);

/** `d100 Name`, `Name (2d6)` or `d6`. */
export function diceTitle({ text }: Line): Required<Title> | null {
  if (text.length > MAX_TITLE || !/d[\d%f]/i.test(text) || BULLET.test(text)) return null;
  const line = bare(text);
  const { dice, name = '' } = (DICE_FIRST.exec(line) ?? DICE_LAST.exec(line))?.groups ?? {};
  if (!dice) return null;
  const tidy = diceIfAny(dice);
  return tidy ? { name: nameOf(name.trim()), dice: tidy } : null;
}

/** The text as tidy dice, if that is what it is. */
export function diceIfAny(text: string): string | null {
  const expression = unlessRefused(() => parseDice(text));
  return expression && countDice(expression) > 0 ? formatDice(expression) : null;
}

/** The total when every die shows its lowest face, or its highest. */
export function extremeOf(dice: string, end: 'low' | 'high'): number {
  return rollDice(parseDice(dice), (sides) => (end === 'low' ? 1 : sides)).total;
}

export const countTotals = (dice: string) => countOf(totalSpans(parseDice(dice)) ?? []);

/** It is marked as a title: `# Name`, `**Name**` or `Name:`. */
export function isMarkedTitle({ text }: Line): boolean {
  if (text.length > MAX_TITLE || BULLET.test(text)) return false;
  return /^#{1,6}\s|^\*\*[^*]+\*\*:?$/.test(text) || (text.endsWith(':') && text.length <= MAX_PLAIN_TITLE);
}

export function mayBeTitle(line: Line): boolean {
  const { text } = line;
  return (
    isMarkedTitle(line) ||
    (text.length <= MAX_PLAIN_TITLE && !/(?<!\.)[.,;]$/.test(text) && !BULLET.test(text))
  );
}

/** A name that is taken from inside a secret stays a secret. */
export const nameFrom = ({ marked }: Line, name: string) => (marked === undefined ? name : asSecret(name));

export function titleOf(line: Line): Title {
  const title = diceTitle(line) ?? { name: nameOf(bare(line.text)) };
  return { ...title, name: nameFrom(line, title.name) };
}

/** Finds the title among the lines above a list's first row. */
export function readHeading(lines: Line[]): Heading {
  const diceAt = diceTitleAt(lines);
  const diceLine = lines[diceAt];
  const title: Title = diceLine ? titleOf(diceLine) : { name: '' };
  const rest = lines.filter((line, at) => at !== diceAt && !COLUMN_HEAD.test(line.text.slice(0, MAX_TITLE)));
  const [first] = rest;
  // Under a title, "d6 Weather" with a tab in it is a row of column heads.
  const columns = diceLine !== undefined && diceAt > 0 && diceLine.text.includes('\t');
  if ((title.name && !columns) || !first || !mayBeTitle(first)) return { ...title, prose: rest };
  return { name: nameFrom(first, bare(first.text)), dice: title.dice, prose: rest.slice(1) };
}

/** Prose can begin with dice too, as in "2d4 wolves follow", so a line that reads as a title comes first. */
function diceTitleAt(lines: Line[]): number {
  const at = lines.findLastIndex((line) => {
    const title = diceTitle(line);
    return title && mayBeTitle(line) && !startsLowerCase(title.name);
  });
  return at >= 0
    ? at
    : lines.findLastIndex((line, place) => diceTitle(line) && (place === 0 || mayBeTitle(line)));
}

/** Where, in the lines between two lists, the second one's heading begins. */
export function headingStart(between: Line[]): number {
  const paragraph = between.findLastIndex((line) => line.opens);
  const diceAt = diceTitleAt(between);
  const diceLine = between[diceAt];
  if (diceLine) {
    const { name } = titleOf(diceLine);
    const wrapped = startsLowerCase(name) && paragraph > diceAt && !diceLine.opens;
    const above = between[diceAt - 1];
    const headsColumns = name === '' || diceLine.text.includes('\t');
    if (!wrapped) return headsColumns && above && mayBeTitle(above) ? diceAt - 1 : diceAt;
  }
  const marked = between.findLastIndex((line) => line.text.startsWith('#') && isMarkedTitle(line));
  if (marked >= 0) return marked;
  const titled = between.findLastIndex((line) => line.opens && mayBeTitle(line));
  if (titled >= 0) return titled;
  const last = between.at(-1);
  return last && mayBeTitle(last) && !startsLowerCase(last.text) ? between.length - 1 : between.length;
}
