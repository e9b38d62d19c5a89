// Each pattern matches a character only where Markdown would act on it, so plain prose gets no backslashes.
const INLINE = new RegExp(
  [
    /`/,
    /\\(?![\p{L}\p{N}])/u,
    /(?<! )\*|\*(?! )/,
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
    /(?<!^| )~|~(?![\p{L}\p{N}])/u,
    /\](?=[(:])/,
    /<(?=[A-Za-z/!?]|[^\s<>]*@)/,
    /&(?=#?\w+;)/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gu',
);
const OPENS_BLOCK = /^(?:>|\||#+(?: |$)|[-+](?: |$)|[-=:|][-=:| ]*$|\[[ xX]\])/;
const OPENS_NUMBERED_LIST = /^(\d+)([.)])(?= |$)/;

/** Users' text for the middle of a line. */
export function inline(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(INLINE, '\\$&');
}

/** Closing hashes would be taken off a heading. */
export function heading(level: number, text: string): string {
  return `${'#'.repeat(level)} ${inline(text).replace(/(?<=^| )#+$/, '\\$&')}`;
}

/** Users' text that may start a line, with its line breaks and paragraphs kept. `margin` goes before each later line. */
export function prose(text: string, margin = ''): string {
  return text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => inline(line).replace(OPENS_BLOCK, '\\$&').replace(OPENS_NUMBERED_LIST, '$1\\$2'))
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.replaceAll('\n', `  \n${margin}`))
    .join(`\n${margin.trimEnd()}\n${margin}`);
}
