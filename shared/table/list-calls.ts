/** A row calls another list by its name, as `[[Name]]`. */
export const CALL = /\[\[([^[\]]{1,200})\]\]/g;

/** A row as it is read out, where nobody is editing it. */
export const spokenRow = (text: string) =>
  text.replace(CALL, (_, name: string) => `(draw from ${name.trim()})`);
