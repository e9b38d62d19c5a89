/** Adds a die to what is typed: to nothing it gives `d6`, to `d6` it gives `2d6`, and to `d8` it gives `d8+d6`. */
export function withDie(typed: string, die: string): string {
  const text = typed.trim();
  const [, before, count] = new RegExp(`^(|.*\\+)(\\d*)${die}$`).exec(text) ?? [];
  if (before !== undefined) return `${before}${(Number(count) || 1) + 1}${die}`;
  return text === '' || text.endsWith('+') ? text + die : `${text}+${die}`;
}
