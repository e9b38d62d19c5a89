const MINUTE = 60_000;
const two = (value: number) => String(value).padStart(2, '0');
const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function timeOfDay(at: number): string {
  const date = new Date(at);
  return `${two(date.getHours())}:${two(date.getMinutes())}`;
}

export const day = (at: number) => dateFormat.format(at);

/** `0:48` */
export function stopwatch(milliseconds: number): string {
  return `${Math.floor(milliseconds / MINUTE)}:${two(Math.floor(milliseconds / 1000) % 60)}`;
}

/** `38 min`, `1 h 42` */
export function minutes(milliseconds: number): string {
  const whole = Math.floor(milliseconds / MINUTE);
  return whole < 60 ? `${whole} min` : `${Math.floor(whole / 60)} h ${two(whole % 60)}`;
}

/** Rounding never turns a small chance into none, or a large one into certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance > 0.999 && chance < 1 - 1e-12) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
