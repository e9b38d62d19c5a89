import { html as escaping, raw } from 'hono/html';

/** HTML that is safe to put in a page as it is. */
export type Markup = ReturnType<typeof raw>;
type Part = Markup | string | number | false | null | undefined | Part[];

const tidied = new WeakMap<TemplateStringsArray, TemplateStringsArray>();

/** The formatter breaks lines round a placeholder, and those would show where users' line breaks are kept. */
function tidy(strings: TemplateStringsArray): TemplateStringsArray {
  const lines = strings.map((text) => text.replace(/^\s+|\s+$/g, ' ').replace(/\n +/g, '\n'));
  const result = Object.assign(lines, { raw: lines });
  tidied.set(strings, result);
  return result;
}

/** Escapes every string put in it. No promise can go in, so none comes out. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return escaping(tidied.get(strings) ?? tidy(strings), ...parts) as Markup;
}

export { raw };
