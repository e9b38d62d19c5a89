import type { Gear } from '#shared/games/fantasy-world/sheet';
import { type Amount, AMOUNT_NAMES, AMOUNTS, bracketed } from '#shared/games/fantasy-world/terms';
import { asSecret, isAllSecret, withoutMarks, withPairedMarks } from '#shared/text/secrets';
import { setSecretsAside, STAND_IN } from '#shared/text/stand-ins';
import { itemsIn } from '#shared/words';
import { Refusal } from '../../errors/refusal';

const amountCalled = (text: string): Amount | undefined =>
  AMOUNTS.find((one) => [one, AMOUNT_NAMES[one].toLowerCase()].includes(text.trim().toLowerCase()));

const IN_BRACKETS = /\[([^[\]]*)\]/g;

const tagsIn = (text: string) =>
  [...text.matchAll(IN_BRACKETS)].flatMap(([, inside = '']) => itemsIn(inside, ','));

/** No bracket or colon inside a secret is read, unless it holds only Tags. Each of those is then a secret of its own. */
const withStandIns = (typed: string) =>
  setSecretsAside(typed, (words, standIn) =>
    words.replace(IN_BRACKETS, '').trim() === '' ? bracketed(tagsIn(words).map(standIn)) : standIn(words),
  );

/** Reads `Flash Powder [loud][blind]: Plenty`. An amount at the end makes it a consumable. */
export function parseGear(typed: string): Gear {
  if (isAllSecret(typed)) {
    const item = parseGear(withoutMarks(typed));
    return { ...item, name: asSecret(item.name) };
  }
  const { text, restore } = withStandIns(typed);
  const colon = text.lastIndexOf(':');
  const end = text.slice(colon + 1);
  const amount = colon < 0 ? undefined : amountCalled(end.replace(STAND_IN, ''));
  const rest = amount ? [text.slice(0, colon), ...(end.match(STAND_IN) ?? [])].join(' ') : text;
  const name = rest.replace(IN_BRACKETS, ' ').replace(/\s+/g, ' ').trim();
  if (/[[\]]/.test(name))
    throw new Refusal('invalid', 'A bracket is not paired. Put each Tag in a pair, as in Sword [close].');
  if (name)
    return { name: restore(name), tags: [...new Set(tagsIn(rest).map(restore))], amount: amount ?? null };
  throw new Refusal('invalid', 'Give the item a name, as in Sword [close], or Flash Powder [loud]: Plenty.');
}

export const describeGear = ({ name, tags, amount }: Gear) =>
  `${withPairedMarks(name)} ${bracketed(tags)}`.trim() + (amount ? `: ${AMOUNT_NAMES[amount]}` : '');
