import { isMap, parseDocument } from 'yaml';
import { frontMatterOf } from '#shared/text/secret-marks';
import type { Reading, Writing } from './layout';
import { noteLayout } from './layouts';
import { identity, propertiesOf, readFields, type Titles, titlesIn } from './pages';
import { IDENTITY, type Property, readProperties, writeProperties } from './properties';
import { omit } from './shapes';
import { labelFor, labelKey } from './text';
import { isBlank, type Values } from './values';

/**
 * A note's page is its text as typed. What Followspot keeps beside the text goes at the top of its front matter,
 * down to the `followspot` property, and is taken off again when the page is read.
 */

const OPENING = '---\n';
/** Goes before one of our properties where the note has its own of that name, which says something else. */
const OURS = `${IDENTITY} `;

const shapes = omit(noteLayout.shapes, 'name', 'folder', 'text');
const FIELDS = ['title', 'folder', ...Object.keys(shapes).map((field) => labelFor(field).toLowerCase())];
const KNOWN = ['audience', ...FIELDS].map(labelKey);

/** Whether more properties can be put before those that the text has. */
function takesMore(text: string): boolean {
  const yaml = frontMatterOf(text)?.yaml;
  if (!yaml?.trim() || !text.startsWith(OPENING)) return false;
  const merged = parseDocument(`${IDENTITY}: note\n${yaml}`);
  return merged.errors.length === 0 && isMap(merged.contents);
}

export function writeNote(values: Values, titles: Titles, { linkInOpen }: Writing): string {
  const text = values.text as string;
  const merges = takesMore(text);
  const own = merges ? readProperties(text).properties : [];
  const all = { title: values.name, folder: values.folder, ...propertiesOf(shapes, values, linkInOpen) };
  const notBlank = Object.entries(shapes).filter(([field, shape]) => !isBlank(shape, values[field]));
  const needed = { ...titles, ...propertiesOf(Object.fromEntries(notBlank), values, linkInOpen) };
  const ours = FIELDS.flatMap((key): [string, unknown][] => {
    const typed = own.find((one) => labelKey(one.key) === labelKey(key));
    if (!typed) return Object.entries(needed).filter(([label]) => label === key);
    const value = (all as Values)[key] ?? '';
    return typed.values?.join() === [value].flat().map(String).join() ? [] : [[OURS + key, value]];
  });
  const top = OPENING + writeProperties({ ...Object.fromEntries(ours), ...identity(noteLayout, values) });
  return merges ? top + text.slice(OPENING.length) : `${top}${OPENING}${text}`;
}

export function readNote(text: string, reading: Reading): Titles {
  const { properties, body } = readProperties(text);
  const last = properties.findIndex(({ key }) => labelKey(key) === IDENTITY);
  const isOverride = ({ key }: Property) => key.startsWith(OURS);
  const isOurs = (one: Property, at: number) =>
    at === last || isOverride(one) || (at < last && KNOWN.includes(labelKey(one.key)));
  const own = properties.filter((one, at) => !isOurs(one, at));
  // Comments at the head of the note's own front matter have been read with the line above them.
  const comments = properties[last]?.typed.replace(/^.*\n/, '') ?? '';
  const typed = comments + own.map((one) => one.typed).join('');
  reading.values.text = typed.trim() ? `${OPENING}${typed}${OPENING}${body}` : body;

  const overrides = properties.filter(isOverride).map((one) => ({ ...one, key: one.key.slice(OURS.length) }));
  const isOverridden = ({ key }: Property) => overrides.some((one) => labelKey(one.key) === labelKey(key));
  const said = [...properties.filter((one) => !isOverride(one) && !isOverridden(one)), ...overrides];
  readFields(shapes, said, reading);
  return titlesIn(said);
}
