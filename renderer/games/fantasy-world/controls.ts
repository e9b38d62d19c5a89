import type { Mark } from '#shared/games/fantasy-world/sheets';
import { type Edge, TIER_NAMES, TIER_TONES, TIERS } from '#shared/games/fantasy-world/terms';
import type { Chances } from '#shared/games/fantasy-world/views';
import type { CastMember } from '#shared/table/cast';
import { withPairedMarks } from '#shared/text/secrets';
import { capital } from '#shared/words';

// The game's values, in the shapes that the controls take.

export const optionsOf = <Value extends string>(values: readonly Value[]) =>
  values.map((value) => [value, capital(value)] as const);
export const namesOf = (people: CastMember[]) => people.map(({ id, name }) => [id, name] as const);
export const toggled = <Item>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

export const bandsOf = (odds: Chances) =>
  TIERS.toReversed().map((tier) => ({ label: TIER_NAMES[tier], chance: odds[tier], tone: TIER_TONES[tier] }));

export const signOf = (kind: Edge) => (kind === 'advantage' ? '+' : '−');
export const toneOf = (kind: Edge) => (kind === 'advantage' ? 'good' : 'bad');

export function termsOf({ source, when, rolls, until, untilRest }: Mark): string {
  const lasts = rolls === null ? 'ongoing' : rolls > 1 ? `${rolls} rolls` : 'next roll';
  const stop = untilRest ? 'a Long Rest' : until;
  const terms = [source, lasts, when && `if ${when}`, stop && `until ${stop}`];
  return terms.filter(Boolean).map(withPairedMarks).join(', ');
}
