export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

/** With a true minus sign. */
export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Rounding never turns a small chance into none, or a large one into certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance > 0.999 && chance < 1 - 1e-12) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}
