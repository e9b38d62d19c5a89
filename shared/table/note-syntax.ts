/** What a note may hold besides Markdown. The editor colours by the same patterns that main reads by. */

/** `[[Name]]`, `[[Name#heading]]` or `[[Name|label]]`. In a table the bar is escaped. */
export const LINK =
  /\[\[(?<target>[^[\]|#\n]{1,300}?)(?<heading>#[^[\]|\n]*?)?(?:\\?\|(?<label>[^[\]\n]*))?\]\]/g;

/** The id that ends a block, such as `^key`, by which a link leads to it. */
export const BLOCK_ID = /(?<=^|\s)\^[\w-]+(?=\s*$)/;

/** In a table's row, a bar inside a link would end the cell. */
export const withLinksWhole = (text: string) =>
  text.replace(/^.*$/gm, (line) =>
    line.includes('[[') && line.replace(LINK, '').includes('|')
      ? line.replace(LINK, (link) => link.replace(/(?<!\\)\|/g, '\\|'))
      : line,
  );
