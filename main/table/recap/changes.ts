import type { Account } from '#shared/table/recap';

/** Splits at a semicolon, a middle dot or a comma, but not inside brackets. */
const itemsOf = (value: string) => value.split(/(?:;| ·|,) (?![^()]*\))/).filter(Boolean);

/** Of a list, only the items that differ are named. */
function change(label: string, from: string, to: string): string {
  if (from === '') return to === 'yes' ? label : `${label}: ${to}`;
  if (to === '') return from === 'yes' ? `${label}: no longer` : `${label}: no longer ${from}`;
  const [, count, outOf] = /^(\d+)( of \d+)$/.exec(from) ?? [];
  if (outOf && to.endsWith(outOf)) return `${label}: ${count} → ${to}`;
  const [before, after] = [itemsOf(from), itemsOf(to)];
  const gone = before.filter((item) => !after.includes(item)).join(', ');
  const come = after.filter((item) => !before.includes(item)).join(', ');
  if (come && !gone) return `${label}: now also ${come}`;
  if (gone && !come) return `${label}: no longer ${gone}`;
  return `${label}: ${gone || from} → ${come || to}`;
}

/** What differs between the first look at a sheet and the last, as `XP: 1 → 4`. */
export function changesIn({ first, last }: Account): string[] {
  const labels = new Map([...last, ...first, ...last].map(({ key, label }) => [key, label]));
  return [...labels].flatMap(([key, label]) => {
    const [from = '', to = ''] = [first, last].map((all) => all.find((one) => one.key === key)?.value);
    return from === to ? [] : change(label, from, to);
  });
}
