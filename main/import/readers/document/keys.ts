import { keyHeading } from '../grid/cell-keys';

/** A bullet or a number that opens an item of a list. Word's bullets are characters of private use. */
export const LIST_SIGN = /^(?:[•◦▪▫■□●○◆◇♦❖►▶▸‣⁃✦✓➢➤\uF020-\uF0FF]\s*|[-–−*·]\s+|(?<number>\d{1,3})[.)]\s+)/;

const KEY = /^(\d{1,3})(?: ?[-–—−] ?(\d{1,3})|\+)?[.:]?$/;

/** Whether a cell holds a roll or a range of rolls. */
export const isKey = (text: string) => KEY.test(text.trim());

/** On a page, a cell such as `1d6+2`, `Range` or `Total` seldom heads the rolls, though in a sheet it may. */
const DOUBTFUL_HEADING = /[-+–−]|^(?:range|total|cards?|d|%):?$/i;

/** Whether a cell heads a column of rolls, as `d6`, `2W6` and `Roll` do. */
export function isKeyHeading(text: string): boolean {
  const heading = DOUBTFUL_HEADING.test(text.trim()) ? null : keyHeading(text.trim());
  return heading !== null && !heading.weak;
}

/** Whether one key carries on the numbering from another. On a d66, 21 follows 16. */
export function follows(key: string, earlier: string): boolean {
  const [next, last] = [KEY.exec(key.trim()), KEY.exec(earlier.trim())];
  if (!next || !last) return false;
  const [from, to] = [Number(next[1]) || 100, Number(last[2] ?? last[1])];
  return from === to + 1 || (to > 10 && to % 10 === 6 && from === to + 5);
}
