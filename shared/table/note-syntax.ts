/** What a note may hold besides Markdown. The editor colours by the same patterns that main reads by. */

/** `[[Name]]`, `[[Name#heading]]` or `[[Name|label]]`. In a table the bar is escaped. */
export const LINK =
  /\[\[(?<target>[^[\]|#\n]{1,300}?)(?<heading>#[^[\]|\n]*?)?(?:\\?\|(?<label>[^[\]\n]*))?\]\]/g;

/** For the GM alone. One that is never closed runs to the end, so that a slip hides too much and not too little. */
export const SECRET = /%%([^]*?)(?:%%|$(?![^]))/g;
