import type { Measure } from '#shared/games/action-points/schemas';
import type { Modifier } from '#shared/table/dice';
import { bareName, withPairedMarks } from '#shared/text/secrets';
import { numberFrom } from '#shared/words';
import { Refusal } from '../../../errors/refusal';
import { difficultyChange } from './formulas';

/** The units that convert into each other: their spellings, and their size in the first of the family. */
const FAMILIES: Record<string, number>[] = [
  {
    'kg kilo kilogram': 1,
    'g gram': 0.001,
    't tonne': 1000,
    'lb pound': 0.45359237,
    'oz ounce': 0.028349523125,
    'st stone': 6.35029318,
  },
  {
    'm metre meter': 1,
    'cm centimetre centimeter': 0.01,
    'mm millimetre millimeter': 0.001,
    'km kilometre kilometer': 1000,
    'ft foot feet': 0.3048,
    'in inch inches': 0.0254,
    'yd yard': 0.9144,
    'mi mile': 1609.344,
  },
  { 's sec second': 1, 'min minute': 60, 'h hr hour': 3600, 'd day': 86_400 },
  { 'm² m2 sqm': 1, 'ft² ft2 sqft': 0.09290304 },
];

const tidy = (unit: string) => unit.toLowerCase().replace(/[\s.]/g, '');
const singular = (unit: string) => (unit.length > 2 ? unit.replace(/s$/, '') : unit);

function unitCalled(typed: string) {
  for (const family of FAMILIES) {
    for (const [spellings, size] of Object.entries(family)) {
      const known = spellings.split(' ');
      if (known.includes(typed) || known.includes(singular(typed))) return { family, size };
    }
  }
  return undefined;
}

const READING = /^([-−+]?)\s*(\d{1,3}(?:[, ]\d{3})+(?:\.\d+)?|\d*[.,]?\d+)(?:\s*\/\s*(\d+))?\s*(\D.*)?$/;

/** A typed amount, as `15`, `15 kg` or `33 lb`, in the measure's own unit. */
export function amountOf(measure: Measure, typed: string | number): number {
  const { name, baseline } = measure;
  const unit = bareName(measure.unit);
  const example = `${baseline} ${unit}`.trim();
  const refuse = (why: string) => new Refusal('invalid', `${name}: ${why}. Type it as ${example}.`);
  let amount = typed;
  if (typeof amount === 'string') {
    const [, sign = '', digits, under = '1', rest = ''] = READING.exec(amount.trim()) ?? [];
    if (digits === undefined) throw refuse(`“${amount}” is not an amount`);
    amount = (numberFrom(sign + digits) ?? NaN) / Number(under);
    if (rest !== '' && singular(tidy(rest)) !== singular(tidy(unit))) {
      const [from, to] = [unitCalled(tidy(rest)), unitCalled(tidy(unit))];
      if (!from || from.family !== to?.family)
        throw refuse(`“${rest}” cannot be turned into ${unit || 'a plain number'}`);
      amount *= from.size / to.size;
    }
  }
  if (amount <= 0) throw refuse('a measure must be above zero, since Difficulty goes by doublings');
  if (!(amount >= 1e-12 && amount <= 1e12)) throw refuse('that amount is beyond measuring');
  return amount;
}

/** What a measure adds to the Difficulty. Left blank, it is at its baseline. */
export function measured(measure: Measure, typed: string | number | undefined): Modifier[] {
  if (typed === undefined || String(typed).trim() === '') return [];
  const amount = amountOf(measure, typed);
  const ratio = measure.harder === 'more' ? amount / measure.baseline : measure.baseline / amount;
  const shown = amount.toLocaleString('en', { maximumSignificantDigits: 4 });
  return [
    {
      by: difficultyChange(ratio),
      from: `${withPairedMarks(measure.name)} ${shown} ${withPairedMarks(measure.unit)}`.trim(),
    },
  ];
}
