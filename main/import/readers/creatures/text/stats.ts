import { capital } from '#shared/words';
import { type Attack, withPlainSigns } from '../attacks';
import { isKindLine } from '../draft';
import { ABILITIES, labelsIn } from '../labels';
import type { Line } from './lines';
import { isName } from './names';

/** The part of a stat block that is labels and values. */
export interface Stats {
  /** Among the lines, from its first to just after its last. */
  from: number;
  to: number;
  /** What stands before the first label on its line, which is usually the name. */
  lead: string;
  values: { label: string; value: string }[];
  /** Lines among them that are neither. */
  others: Line[];
  /** One that is given in several labels. */
  attack?: Attack;
}

/** A stat block has each of these once, so a second begins another. */
const ONCE = ['AC', 'HP', 'HD'];
const MOST_LINES = 80;
const LONGEST_GAP = 4;
const FIGURES = /^(?:score )?[-+−–\d\s(),]+$/i;
const TICK_BOXES = /^[\d\s]*[☐□❏❑◻○][\d\s☐□❏❑◻○]*$/;
/** The headings over the modifiers and saves of ability scores. */
const COLUMN_HEADINGS = /^(?:(?:ability|score|stat|mod|save):? ?)+$/i;
const OTHER_LABEL = /^(?:\*\*([^*.]{2,30}?):?\*\*:?|([\p{Lu}%][^:.]{1,28}):) +(?=\S)/u;
/** Modifiers in place of scores: `S +1, D +2, C +0, I -1, W +0, Ch -2`. */
const MODIFIERS = /,? (S [-+−–]\d, D [-+−–]\d.*)$/;

const labelsOf = ({ values }: Stats) => new Set(values.map(({ label }) => label));
const hasCore = ({ marks }: Line) => marks.some(({ label }) => ONCE.includes(label));
const startsWithLabel = (line: Line) => line.marks[0]?.at === 0;
const depthOf = (text: string) => text.split(/[([]/).length - text.split(/[)\]]/).length;

function addValues(stats: Stats, text: string): void {
  const marks = labelsIn(text);
  const last = stats.values.at(-1);
  if (last) last.value = `${last.value} ${text.slice(0, marks[0]?.at)}`.trim();
  else stats.lead = text.slice(0, marks[0]?.at);
  marks.forEach(({ label, valueAt }, nth) =>
    stats.values.push({ label, value: text.slice(valueAt, marks[nth + 1]?.at).trim() }),
  );
}

/** Whether a line with no label at its start carries on from the line before. */
function carriesOn(stats: Stats, line: Line, before: Line): boolean {
  const { label = '', value = '' } = stats.values.at(-1) ?? {};
  if (value === '' || TICK_BOXES.test(line.plain)) return true;
  if (ABILITIES.includes(label) && FIGURES.test(line.plain)) return true;
  if (line.opens || line.bullet) return false;
  if (/[,;/+×(-]$|\b(?:or|and)$/.test(value) || depthOf(value) > 0 || /^[\p{Ll}(]/u.test(line.plain))
    return true;
  const seen = labelsOf(stats);
  return (
    before.marks.length > 1 &&
    line.marks.some((mark) => !seen.has(mark.label)) &&
    !/^[^:]{1,30}[:.] \p{L}+ \p{Ll}/u.test(line.plain)
  );
}

/** Whether more of the same stats follow within a few short lines. */
function resumes(stats: Stats, lines: Line[], at: number): boolean {
  const seen = labelsOf(stats);
  for (const line of lines.slice(at, at + LONGEST_GAP + 1)) {
    if (startsWithLabel(line)) return !line.marks.some(({ label }) => seen.has(label));
    if (line.heading > 0 || line.plain.length > 160 || isKindLine(line.plain) || line.marks.length > 1)
      return false;
    if (/^(?:actions|traits)$/i.test(line.plain)) return false;
  }
  return false;
}

const SCORE = /(?<![-+(\d])\d+(?: ?\([-+]?\d+\)|(?: [-+]\d+)+)?/g;

/** Where the six names come first and the scores after them, the last name has all the scores. */
function shareScores({ values }: Stats): void {
  values.forEach((last, at) => {
    const first =
      values.findLastIndex(
        ({ label, value }, nth) => nth < at && !(ABILITIES.includes(label) && value === ''),
      ) + 1;
    if (first === at || last.value === '' || !ABILITIES.includes(last.label)) return;
    const typed = withPlainSigns(last.value);
    const scores = typed.match(SCORE) ?? [];
    if (scores.length !== at - first + 1) return;
    values.slice(first, at + 1).forEach((one, nth) => (one.value = scores[nth] ?? ''));
    last.value = `${last.value} ${typed
      .replace(SCORE, '')
      .replace(/^\W*score\b/i, '')
      .replace(/[\s,]+/g, ' ')}`.trim();
  });
}

/** Prose gives AC and hit points to ropes and doors too, so in a sentence it takes more than those. */
function areACreatures({ lead, values }: Stats): boolean {
  const given = new Set(values.flatMap(({ label, value }) => (/[\d½]/.test(value) ? label : [])));
  const has = (...labels: string[]) => labels.some((label) => given.has(label));
  if (!has('HP', 'HD')) return lead === '' && given.has('AC') && given.size > 4;
  const acts = has('STR', 'DEX', 'Attacks', 'Damage', 'THAC0', 'Speed', 'Morale') || (has('HD') && has('AC'));
  const named =
    lead === '' || (isName(lead.replace(/[\s:,.—–-]+$/, '')) && !/\b(?:has|have|is|with) $/.test(lead));
  return named ? acts || has('AC', 'Armor') : acts && given.size > 2;
}

/** Reads the stats that begin on a line, however they are wrapped. Undefined if they are too few to be a creature's. */
export function statsAt(lines: Line[], from: number): Stats | undefined {
  const first = lines[from];
  if (!first || !(startsWithLabel(first) || hasCore(first))) return undefined;

  if (!lines.slice(from, from + MOST_LINES).some(hasCore)) return undefined;
  const stats: Stats = { from, to: from + 1, lead: '', values: [], others: [] };
  addValues(stats, first.plain);
  for (let before = first; stats.to < from + MOST_LINES; stats.to++) {
    const line = lines[stats.to];
    if (!line || line.box !== first.box) break;
    const seen = labelsOf(stats);
    const repeats = line.marks.filter(({ label }) => seen.has(label));
    const skipped = line.plain === '' || COLUMN_HEADINGS.test(line.plain);
    if (skipped && line.heading === 0) continue;
    if (repeats.some(({ label }) => ONCE.includes(label))) break;
    const other = OTHER_LABEL.exec(line.typed.replace(/^[-*] /, '')) ?? OTHER_LABEL.exec(line.plain);
    if (line.heading > 0) {
      // A heading such as "Ability scores" may stand among the stats, but not the next creature's name.
      if (
        !/^(?:abilit(?:y scores|ies)|stat(?:istic)?s|attributes|defen[cs]es?|offen[cs]e)$/i.test(line.plain)
      )
        break;
      if (!resumes(stats, lines, stats.to + 1)) break;
    } else if (
      startsWithLabel(line)
        ? repeats.length === 0 || !line.opens || resumes(stats, lines, stats.to + 1)
        : !other && carriesOn(stats, line, before)
    )
      addValues(stats, line.plain);
    else if (!resumes(stats, lines, stats.to)) break;
    else if (other) {
      const label = other[1] ?? other[2] ?? '';
      const value = line.plain.slice(line.plain.indexOf(label) + label.length);
      stats.values.push({ label: capital(label.toLowerCase()), value });
    } else if (line.opens || line.bullet || line.typed.includes('|')) stats.others.push(line);
    else addValues(stats, line.plain);
    before = line;
  }
  shareScores(stats);
  stats.values = stats.values.flatMap(({ label, value }) => {
    const modifiers = MODIFIERS.exec(value);
    if (!modifiers?.[1]) return { label, value };
    return [
      { label, value: value.slice(0, modifiers.index) },
      { label: 'Modifiers', value: modifiers[1] },
    ];
  });
  return areACreatures(stats) ? stats : undefined;
}
