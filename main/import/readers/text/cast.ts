import type { Found } from '#shared/import';
import { castRoles } from '#shared/table/cast';
import { MAX_ROWS } from '#shared/table/lists';
import { DASHES } from '../../../dice/scanner';
import { checkCount, checkLength, fitName, MAX_PROSE, quoted, type Warn } from '../../drafts/limits';
import { BULLET, cleanText, folded, linesOf } from '../../drafts/lines';

const NUMBERING = /^\d{1,6}[.)]\s+/;
const SEPARATOR = new RegExp(String.raw`:(?!\d)|\t| [${DASHES}]{1,2}(?:\s|$)|—`);
const KIND = /[([](pc|npc|group)[)\]]/i;

/** Whether someone is marked as a character, an NPC or a group, and no line starts as a table's do. */
export const seemsToBeCast = (text: string) => KIND.test(text) && !/^[ \t#]*(?:d?\d|d%)/im.test(text);

/** One to a line: "Name", "Name: description" or "Name - description". */
export function readTextCast(text: string, warn: Warn): Found['cast'] {
  const lines = linesOf(cleanText(text));
  checkCount(lines.length, MAX_ROWS, 'lines');
  return lines.flatMap((line) => {
    checkLength(line.text, MAX_PROSE, `The line ${quoted(line.text)}`);
    const entry = line.text.replace(BULLET, '').replace(NUMBERING, '').replace(KIND, '').trim();
    const parting = SEPARATOR.exec(entry);
    const fullName = folded([entry.slice(0, parting?.index)]);
    if (!fullName || /^#{1,6}\s/.test(entry)) {
      warn(`The line ${quoted(line.text)} names nobody, and was left out.`);
      return [];
    }
    const name = fitName(fullName, warn);
    const rest = parting ? entry.slice(parting.index + parting[0].length) : '';
    const kind = castRoles.safeParse(KIND.exec(line.text)?.[1]?.toLowerCase()).data;
    return [{ name, kind, description: folded([name === fullName ? rest : entry]) }];
  });
}
