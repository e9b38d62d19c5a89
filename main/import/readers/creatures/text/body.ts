import { capital } from '#shared/words';
import { folded } from '../../../drafts/lines';
import type { Line } from './lines';
import { isName, withoutShouting } from './names';

/** The headings inside a stat block. */
export const isSection = ({ plain }: Line) =>
  /^(?:(?:bonus|legendary|lair|mythic|villain|free|special) )?(?:(?:re)?actions?|traits|abilities|features|attacks|spells|spellcasting|regional effects|description|tactics|lore|stat(?:s|istics| ?block)):?$/i.test(
    plain,
  );

/** The name that begins a trait or an action: `Keen Smell. The wolf…` */
function entryName({ plain, typed }: Line): string | undefined {
  const name = /^([^.:(]{2,50}(?:\([^()]*\)(?: [-–—] \w+)?)?)[.:](?: |$)/.exec(plain)?.[1];
  const bold = /^(?:[-*] )?(?:\*\*|__)/.test(typed);
  return name &&
    !/^(?:\d|Hit$|Failure|Success)/.test(name) &&
    (bold || (isName(name) && !/ \p{Ll}{4}/u.test(name.replace(/\(.*/, ''))))
    ? name
    : undefined;
}

const SPELLS = /^(?:cantrips|at will|\d+(?:st|nd|rd|th)[- ]level|\de?\/day)/i;
/** A numbered room of an adventure, or a heading in capitals. */
const KEYED = /^(?:(?:room|area) )?[A-Z]?\d+[a-z]?[.:)] +\p{Lu}|^[\p{Lu}' ]{6,}[.:]/u;

/**
 * With no heading or box to say where a stat block ends, it goes on through traits, actions and bullets, and
 * stops at other prose. After a stat line in running text, it must go on at once or not at all.
 */
export function endOfEntries(lines: Line[], from: number, limit: number, runIn: boolean): number {
  for (let at = from; at < limit; at++) {
    const [line, before] = [lines[at], lines[at - 1]];
    if (!line || !before) break;
    if (isSection(line) || (isSection(before) && at > from)) continue;
    if (
      line.heading > 0 ||
      (KEYED.test(line.plain) && (runIn || line.opens || /\d/.test(line.plain.slice(0, 8))))
    )
      return at;
    if (line.bullet || SPELLS.test(line.plain) || /^(?:Hit|Failure|Success)\b/.test(line.plain)) continue;
    if (entryName(line) && !(runIn && line.opens)) continue;
    const wraps = !line.opens && at > from && !(runIn && /[.!?]$/.test(before.plain));
    if (!wraps && !(before.plain.endsWith(':') || (at > from && /^\p{Ll}/u.test(line.plain)))) return at;
  }
  return limit;
}

/** Markdown stays as it was typed. Plain text is unwrapped, and gains headings and bold names. */
export function asMarkdown(lines: Line[]): string {
  const marked = lines.some(({ typed, heading }) => heading > 0 || /\*\*|__|^\|/.test(typed));
  const paragraphs: { opens: boolean; parts: string[] }[] = [];
  lines.forEach((line, at) => {
    const before = lines[at - 1];
    const last = paragraphs.at(-1);
    const titled = line.heading > 0 || isSection(line);
    const fresh = line.opens || !before || before.heading > 0 || isSection(before);
    const name =
      fresh || /[.!?)]$/.test(before.plain) || SPELLS.test(before.plain) ? entryName(line) : undefined;
    const row = line.typed.startsWith('|');
    // The line under a table's headings has no words, so it is written again.
    const ruled =
      row && !(before?.typed.startsWith('|') && !line.opens)
        ? `\n${line.typed.replace(/\|$/, '').replace(/\|[^|]*/g, '|-')}|`
        : '';
    if (titled)
      paragraphs.push({
        opens: true,
        parts: [`### ${capital(withoutShouting(line.plain).replace(/:$/, ''))}`],
      });
    else if (line.bullet)
      paragraphs.push({ opens: fresh && !before?.bullet, parts: [line.typed.replace(/^\S\s*/u, '- ')] });
    else if (marked)
      paragraphs.push({
        opens: fresh || ruled !== '' || line.typed.startsWith('***'),
        parts: [line.typed + ruled],
      });
    else if (SPELLS.test(line.plain)) paragraphs.push({ opens: false, parts: [line.typed] });
    else if (name)
      paragraphs.push({
        opens: true,
        parts: [line.typed.replace(`${name}${line.plain.charAt(name.length)}`, '**$&**')],
      });
    else if (last && !fresh) last.parts.push(line.typed);
    else paragraphs.push({ opens: true, parts: [line.typed] });
  });
  return paragraphs
    .map(({ opens, parts }) => (opens ? '\n' : '') + (parts.length > 1 ? folded(parts) : parts.join('')))
    .join('\n')
    .trim();
}
