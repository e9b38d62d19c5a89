export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

/** With a true minus sign. */
export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
