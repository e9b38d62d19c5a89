/** Text as search compares it: no case, no accents, straight apostrophes, single spaces. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ');
}

export function searchWords(text: string): string[] {
  return fold(text).split(' ').filter(Boolean).slice(0, 8);
}

/** A condition that holds where a folded column has every word. Bind the words in order. */
export function hasWords(words: string[], column: 'search' | 'title' = 'search'): string {
  return words.map(() => `instr(${column}, ?)`).join(' AND ') || '1';
}
