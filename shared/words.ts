import { spansOf } from './text/secrets';

export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

/** `−2`, with a true minus sign, and `2`. */
export const withMinus = (value: number | string) => String(value).replace('-', '−');

/** `−2` and `+2` */
export const signed = (value: number) => `${value < 0 ? '−' : '+'}${Math.abs(value).toLocaleString('en')}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** `Goblin`, from `Goblin 2` or `Goblin #2`. */
export const withoutNumber = (name: string) => name.replace(/\s+#?\d+$/, '');

/** Rounding never turns a small chance into none, or a large one into certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance > 0.999 && chance < 1 - 1e-12) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** `Ash, Birch and Cedar` */
export const listed = (items: Iterable<string>, type: Intl.ListFormatType = 'conjunction') =>
  new Intl.ListFormat('en-GB', { type }).format(items);

/** Those parts of a wording that apply, where each that may not is written as `hurt && 'Hurt'`. */
export const present = (parts: (string | false | 0 | null | undefined)[]): string[] =>
  parts.flatMap((part) => (part ? part : []));

const MAX_NAMED = 8;

/** "1, 2 and 3", cut short where there are many. */
export function named(items: string[], joiner: 'and' | 'or'): string {
  const shown =
    items.length > MAX_NAMED
      ? [...items.slice(0, MAX_NAMED - 1), `${items.length - MAX_NAMED + 1} more`]
      : items;
  return listed(shown, joiner === 'and' ? 'conjunction' : 'disjunction');
}

/** The items of a typed list, trimmed, and without the blank ones. A secret is never split, as its end would turn public. */
export function itemsIn(text: string, separator: RegExp | string = /[,;\n]/): string[] {
  const items: string[] = [];
  for (const { from, to, secret } of spansOf(text)) {
    const [first = '', ...rest] = secret ? [text.slice(from, to)] : text.slice(from, to).split(separator);
    items.push((items.pop() ?? '') + first, ...rest);
  }
  return items.flatMap((item) => item.trim() || []);
}

let collator: Intl.Collator | undefined;
/** Orders names as a person would, with Guard 9 before Guard 10. */
export const alphabetically = (a: string, b: string) =>
  (collator ??= new Intl.Collator('en', { numeric: true, sensitivity: 'base' })).compare(a, b);

/** A number as people type one: `−3`, `+2`, `1,200`, `0,5`. Anything else gives undefined. */
export function numberFrom(text: string): number | undefined {
  const tidy = text.replace(/\s/g, '').replace('−', '-');
  const plain = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(tidy)
    ? tidy.replaceAll(',', '')
    : tidy.replace(',', '.');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
