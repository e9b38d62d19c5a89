import type { RowDraft } from '#shared/table/lists';
import { DASHES } from '../../dice/scanner';

export type RowKey = Omit<RowDraft, 'text'>;

const NUMBER = String.raw`[+${DASHES}]?\d{1,15}`;
const RANGE = new RegExp(String.raw`^(${NUMBER})(?:\s*(?:[${DASHES}]|\.\.|to)\s*(${NUMBER}))?[.):]?$`, 'i');
const ENTRY = /^(0?[1-9]|10|A)\s?(B|R|black|red)?[.):]?$/i;

/**
 * Reads `7`, `1-4`, `91-00` or `-2 to -1` for a random table, and `5`, `5B` or `A` for a conflict list,
 * whose dice are null. Gives null for anything else.
 */
export function parseRowKey(text: string, dice: string | null): RowKey | null {
  const key = text.trim();
  if (dice === null) {
    const [, rank, colour] = ENTRY.exec(key) ?? [];
    if (!rank) return null;
    const entry = Number(rank) || 1;
    return { from: entry, to: entry, colour: colour ? (/^b/i.test(colour) ? 'black' : 'red') : null };
  }

  const [, first, last] = RANGE.exec(key) ?? [];
  if (!first) return null;
  let from = readNumber(first);
  let to = last ? readNumber(last) : from;
  // Ten-sided dice are printed with noughts for their highest face: 00 is 100, and 000 is 1,000.
  const noughts = /^0+$/.exec(last ?? first)?.[0].length ?? 0;
  if (noughts > 0 && (last ? from > 0 : rollsUpTo(10 ** noughts, dice))) {
    to = 10 ** noughts;
    if (!last) from = to;
  }
  return from <= to ? { from, to, colour: null } : null;
}

function readNumber(text: string): number {
  return /^[+\d]/.test(text) ? Number(text) : 0 - Number(text.slice(1));
}

function rollsUpTo(sides: number, dice: string): boolean {
  return new RegExp(`^1?d${sides}$`, 'i').test(dice.trim().replace('%', '100'));
}
