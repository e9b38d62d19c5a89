export const TARGETS = [
  ['lists', 'Lists'],
  ['cast', 'Cast'],
  ['notes', 'Notes'],
] as const;

export const EXAMPLES = {
  lists:
    'Paste a table or a conflict list, or drop text files here.\n\nd6 Weather\n1-2 Fog\n3-5 Rain\n6 Clear\n\n1B. A toll chain across the road\n1R. A cart with no driver\n2. …',
  cast: 'One to a line, or drop text files here.\n\nWren (pc)\nThe miller: owes everyone\nGuard x4\nWolves x6 (group)',
  notes: 'Paste a note, or drop text or Markdown files here.',
};

export const ENCODINGS = [
  ['utf-8', 'UTF-8'],
  ['windows-1252', 'Western (Windows)'],
  ['macintosh', 'Western (old Mac)'],
  ['utf-16le', 'UTF-16'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['shift_jis', 'Japanese'],
  ['gb18030', 'Chinese, simplified'],
  ['big5', 'Chinese, traditional'],
  ['euc-kr', 'Korean'],
] as const;
