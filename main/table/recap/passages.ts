import { secretBlock } from '#shared/text/secret-block';
import { publicText, withoutMarks } from '#shared/text/secrets';
import type { Reader } from '../../core/context';
import { inline } from '../../text/markdown';
import { Names } from '../notes/links';

/** The pieces that a recap's Markdown is put together from. */

const LONGEST = 600;

/** Markdown, and who may read it. */
export interface Passage {
  text: string;
  secret: boolean;
}

/** Users' text, which can then start no list, no link and above all no GM-only passage, nor end one. */
export function plain(marked: string, longest = LONGEST): string {
  const text = withoutMarks(marked);
  const cut =
    text.length > longest
      ? `${text
          .slice(0, longest)
          .replace(/\s\S{0,30}$/, '')
          .toWellFormed()}…`
      : text;
  return inline(cut)
    .replace(/%(?=%|$)|^%/g, '&#37;')
    .replace(/\[(?=\[)/g, '[\\')
    .replace(/^(\d*)([-+*#>]|(?<=\d)[.)](?= ))/, '$1\\$2');
}

/** Gives a function that links to a record, under the name that it went by. */
export function linker(ctx: Reader): (id: string, name: string, follows: boolean) => string {
  const names = Names.of(ctx);
  return (id, name, follows) => {
    const record = ctx.records.identify(id)?.record;
    // A name with a secret in it is linked like any other, or its not following a rename would show that.
    if (!record || publicText(record.name ?? '') !== name || /[[\]|%<\n]/.test(name)) return plain(name);
    const target = names.targetFor(record);
    // A link follows a rename, which may give someone away. Its label does not.
    return follows && target === name ? `[[${name}]]` : `[[${target}|${name}]]`;
  };
}

/** The secret ones go together at the end, so that the players' copy has no gaps. */
export function gathered(items: Passage[], join: (texts: string[]) => string): Passage[] {
  return [false, true].flatMap((secret) => {
    const texts = items.filter((item) => item.secret === secret).map(({ text }) => text);
    return texts.length > 0 ? { text: join(texts), secret } : [];
  });
}

export const bullets = (items: Passage[]) =>
  gathered(items, (texts) => texts.map((text) => `- ${text}`).join('\n'));

/** A heading over nothing but secrets is a secret too, and one over nothing is left out. */
export function section(heading: string, passages: Passage[]): Passage[] {
  if (passages.length === 0) return [];
  return [{ text: `## ${heading}`, secret: passages.every(({ secret }) => secret) }, ...passages];
}

/** As many of the passages as fit in `room` characters, with the marks that they need. */
export function fitting(passages: Passage[], room: number): Passage[] {
  let left = room;
  return passages.flatMap(({ text, secret }) => {
    const most = left - secretBlock('\n\n').length;
    const fits = text.length <= most ? text : text.slice(0, Math.max(0, text.lastIndexOf('\n', most)));
    left = fits === text ? most - text.length : 0;
    return fits ? { text: fits, secret } : [];
  });
}

export function noteText(passages: Passage[]): string {
  const runs: Passage[] = [];
  for (const { text, secret } of passages) {
    const last = runs.at(-1);
    if (last?.secret === secret) last.text += `\n\n${text}`;
    else runs.push({ text, secret });
  }
  return `${runs.map(({ text, secret }) => (secret ? secretBlock(text) : text)).join('\n\n')}\n`;
}
