import { isMap, parseDocument, stringify } from 'yaml';
import { frontMatterOf } from '#shared/text/secret-marks';
import { blocks } from './text';

/** The front matter of a page. */

/** The property by which a page is known again: the kind of its record, and its id. */
export const IDENTITY = 'followspot';

/** It is looked for among the first lines, so that a page whose front matter is broken is still known. */
const IDENTITY_LINE = new RegExp(
  `^\\s*---[ \\t]*\\n(?:(?!---).*\\n){0,400}?["']?${IDENTITY}["']?: *["']?(?<kind>[\\w.-]+)(?: +(?<id>\\w+))?`,
  'i',
);

export function identityOf(text: string): { kind: string; id: string } | undefined {
  const { kind, id = '' } = IDENTITY_LINE.exec(text)?.groups ?? {};
  return kind === undefined ? undefined : { kind, id };
}

export const writeProperties = (properties: Record<string, unknown>) =>
  stringify(properties, { lineWidth: 0 });

export const page = (properties: Record<string, unknown>, body: string) =>
  `${blocks(`---\n${writeProperties(properties)}---`, body)}\n`;

export interface Property {
  key: string;
  /** Its one value, or the items of its list. Undefined if it is not valid YAML. */
  values?: string[];
  /** Its lines. */
  typed: string;
}

function textsOf(value: unknown): string[] {
  if (!Array.isArray(value))
    return [typeof value === 'string' ? value.trim() : value ? JSON.stringify(value) : ''];
  // YAML takes a link that has no quotation marks for a list inside a list.
  const [only] = value as unknown[];
  if (value.length === 1 && Array.isArray(only) && typeof only[0] === 'string')
    return [`[[${only.join(', ')}]]`];
  return value.flatMap(textsOf);
}

/** Each property is parsed by itself, so that a slip in one costs no other. */
function readProperty(typed: string): Property {
  const parsed = parseDocument(typed, { schema: 'failsafe' });
  const key = /^["']?([^:\n]*?)["']?\s*(?::|$)/m.exec(typed)?.[1] ?? '';
  if (parsed.errors.length > 0 || !isMap(parsed.contents)) return { key, typed };
  try {
    const [[own, value] = [key]] = Object.entries(parsed.toJS() as object);
    return { key: own, typed, values: textsOf(value) };
  } catch {
    // An alias that leads nowhere is found only now.
    return { key, typed };
  }
}

/** The properties in some lines of YAML. */
export const propertiesIn = (yaml: string) =>
  yaml
    .split(/^(?=[^\s#\]}-])/m)
    .filter(Boolean)
    .map(readProperty);

/** Front matter that has lost its closing line ends at the first blank line that no property follows. */
const UNCLOSED = /^\s*---[^\S\n]*\n(?<yaml>(?:.+(?:\n|$)|\n+(?=[^\n:]{1,40}:\s))*)/;

export function readProperties(text: string): { properties: Property[]; body: string } {
  const whole = frontMatterOf(text);
  if (whole)
    return { properties: propertiesIn(whole.yaml && `${whole.yaml}\n`), body: text.slice(whole.length) };
  const open = UNCLOSED.exec(text);
  return { properties: propertiesIn(open?.groups?.yaml ?? ''), body: text.slice(open?.[0].length ?? 0) };
}
