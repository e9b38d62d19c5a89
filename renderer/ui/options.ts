import type { Named } from '#shared/records';

/** Records as the options of a control, picked by id. `before` goes in front of each name. */
export const namesOf = (all: readonly Named[], before = '') =>
  all.map(({ id, name }) => [id, before + name] as const);

/** Words as the options of a control, each shown as it is. */
export const asOptions = <Word extends string>(words: readonly Word[]) =>
  words.map((word) => [word, word] as const);

/** The picks with this one added, or taken out if it was there. */
export const toggled = <Item>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** The item that is `by` places after this one, going round at the ends. */
export const following = <Item>(all: readonly Item[], item: Item | undefined, by = 1) =>
  all.at((all.findIndex((other) => other === item) + by) % all.length);
