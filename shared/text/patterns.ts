/** A text as a part of a regular expression, which then matches just that text. */
export const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
