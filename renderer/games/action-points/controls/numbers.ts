import type { TableDice } from '#shared/table/dice';
import { useToasts } from '../../../app/toasts';

/** A number as people type one: `−3`, `+2`, `1,200`, `0,5`. Anything else gives undefined. */
export function numberFrom(text: string): number | undefined {
  const tidy = text.replace(/\s/g, '').replace('−', '-');
  const plain = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(tidy)
    ? tidy.replaceAll(',', '')
    : tidy.replace(',', '.');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

/** One number is a total, and several are faces. The GM is told of anything else. */
export function realDice(text: string): TableDice | undefined {
  const dice = (text.match(/[^\s,]+/g) ?? []).map((word) => numberFrom(word) ?? NaN);
  if (dice.every(Number.isInteger)) return dice.length > 1 ? { dice } : { total: dice[0] };
  useToasts().show('Type real dice as whole numbers: each face, or their total.', 'trouble');
  return undefined;
}

/** The one after this in a list, round and round. */
export const following = <T>(all: readonly T[], one: T | undefined) =>
  all[(all.findIndex((other) => other === one) + 1) % all.length];

/** Gives the keys back to the table. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
