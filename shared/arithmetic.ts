import type { Modifier } from './table/dice';

export const sum = (numbers: readonly number[]) => numbers.reduce((total, one) => total + one, 0);

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** The sum of some modifiers. */
export const sumOf = (modifiers: Modifier[]) => sum(modifiers.map(({ by }) => by));

/** The value that most items have, where each item counts for its weight. A tie goes to the lowest, in whatever order they come. */
export function commonest<Item, Value extends number | string>(
  items: Item[],
  valueOf: (item: Item) => Value,
  weightOf: (item: Item) => number = () => 1,
): Value | undefined {
  const weights = new Map<Value, number>();
  let best: { value: Value; weight: number } | undefined;
  for (const item of items) {
    const value = valueOf(item);
    const weight = (weights.get(value) ?? 0) + weightOf(item);
    weights.set(value, weight);
    if (!best || weight > best.weight || (weight === best.weight && value < best.value))
      best = { value, weight };
  }
  return best?.value;
}
