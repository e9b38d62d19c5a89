import { parseDocument } from 'yaml';
import { quoted, type Warn } from '../../../drafts/limits';
import type { Page } from '../../markdown/page';
import { asMarkdown } from '../text/body';
import { type Finding, MOST_BESIDE_ONE, type StatBlock } from '../text/find';
import { asRead, linesOf } from '../text/lines';
import { isCreature, keyedCreature } from './creature';
import { inWords, isKeyed, type Keyed } from './values';

const OPENS = /^(?<margin>[ \t>]*)(?<fence>`{3,}|~{3,}) *(?:statblock|daggerheart)\s*$/i;

/** As much of some YAML as can be read, and what is wrong with the rest. */
export function readYaml(
  text: string,
  schema: 'failsafe' | 'core' = 'failsafe',
): { value: unknown; fault?: string } {
  const document = parseDocument(text, { schema, uniqueKeys: false, logLevel: 'silent' });
  const firstLine = (error: Error) => error.message.replace(/:?\n[^]*/, '');
  try {
    return { value: document.toJS(), fault: document.errors.map(firstLine)[0] };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { value: undefined, fault: firstLine(error) };
  }
}

interface Fence {
  yaml: string;
  lines: StatBlock['lines'];
}

function fencesIn(lines: string[]): Fence[] {
  const fences: Fence[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { margin = '', fence } = OPENS.exec(lines[at] ?? '')?.groups ?? {};
    if (!fence) continue;
    const [first, inside] = [at + 1, [] as string[]];
    const quoting = new RegExp(`^(?:[ \\t]*> ?){0,${margin.split('>').length - 1}}`);
    while (++at < lines.length && !lines[at]?.replace(quoting, '').trimStart().startsWith(fence))
      inside.push(lines[at]?.replace(quoting, '') ?? '');
    fences.push({ yaml: inside.join('\n'), lines: [first, Math.min(at + 1, lines.length)] });
  }
  return fences;
}

/** A fence may only show a creature that is written elsewhere. */
const onlyRefers = (keys: Keyed) =>
  !isCreature({ ...keys, name: 'any' }) && ('monster' in keys || 'creature' in keys);

function keysOf({ yaml, lines }: Fence, warn: Warn): { keys: Keyed; unread: string } {
  const { value, fault } = readYaml(yaml.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length)));
  if (fault)
    warn(
      `The stat block at line ${lines[0]} is not valid YAML (${fault}). All of it is kept in the creature's text: check its fields.`,
    );
  return {
    keys: isKeyed(value) ? value : {},
    unread: fault || !isKeyed(value) ? `\`\`\`\n${yaml}\n\`\`\`` : '',
  };
}

/** The creatures of a page for Obsidian's Fantasy Statblocks: in `statblock` or `daggerheart` fences, or in its front matter. */
export function findFantasyStatblocks(page: Page, { fallbackName, warn, takesAll }: Finding): StatBlock[] {
  const lines = page.body.split('\n');
  // What has impulses is one of Daggerheart's environments, and no creature.
  const all = fencesIn(lines)
    .map((fence) => ({ ...fence, ...keysOf(fence, warn) }))
    .filter(({ keys }) => !('impulses' in keys));
  const found = all.filter(({ keys }) => !onlyRefers(keys));
  const front = /^(?:hp|hit.?points) *:/im.test(page.front) ? readYaml(page.front).value : undefined;
  // Front matter may also just repeat a few figures of a stat block below it.
  if (
    found.length === 0 &&
    isKeyed(front) &&
    ('statblock' in front || !/\b(?:hit points|hp)\b\W*\d/i.test(page.body))
  )
    found.push({ yaml: page.front, keys: front, unread: '', lines: [1, page.front.split('\n').length + 2] });
  else
    for (const { keys } of all.filter((one) => !found.includes(one)))
      warn(
        `A stat block only refers to ${quoted(inWords(keys.monster ?? keys.creature))}, which is written elsewhere. Import that creature's own file.`,
      );

  const beside = lines
    .filter(
      (_, at) => found.length === 1 && !all.some(({ lines: [first, last] }) => first <= at + 1 && at < last),
    )
    .join('\n');
  const whole = takesAll && found.length === 1 && beside.length <= MOST_BESIDE_ONE;
  return found.map(({ keys, unread, lines: taken }) => {
    const name = asRead(inWords(keys.name)).slice(0, 1000) || fallbackName;
    const prose = whole
      ? asMarkdown(linesOf(beside).filter(({ heading, plain }) => !(heading && name.startsWith(plain))))
      : '';
    const heading = Object.values(keys).some(Array.isArray) ? '### Description\n\n' : '';
    const about = [unread, prose && heading + prose].filter(Boolean).join('\n\n');
    return { creature: keyedCreature(name, keys, warn, about), lines: whole ? [1, lines.length] : taken };
  });
}
