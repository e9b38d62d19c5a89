import { sum } from '#shared/arithmetic';
import { type Ability, ability } from '#shared/games/world-vs-hero/records';
import { abilityLabel } from '#shared/games/world-vs-hero/terms';
import type { CastMember } from '#shared/table/cast';
import {
  asSecret,
  hasSecrets,
  publicText,
  spansOf,
  withoutMarks,
  withPairedMarks,
} from '#shared/text/secrets';
import { Refusal } from '../../errors/refusal';
import { validated } from '../../errors/validation';
import { SUIT_LETTERS } from '../../table/cards/deck';
import { setSecretsAside } from './set-aside';

// A letter needs a space before it, or the s of "Acrobatics [2]" would be taken for spades.
const NOTATION =
  /^(?<name>.+?)(?: (?<letter>[SHDCX])| ?(?<sign>[♠♤♥♡♦♢♣♧×])) ?[[(] ?(?<rank>\d+) ?[\])] ?(?:[-–—−:] ?)?(?<description>.*)$/iu;
const BULLET = /^(?:(?:[-*•]|\d+[.)]) )+/;

/** A secret that runs over several lines becomes one on each. */
const linesOf = (text: string) =>
  spansOf(text.replace(/\r\n?/g, '\n'))
    .map(({ secret, words }) => (secret ? words.split('\n').map(asSecret).join('\n') : words))
    .join('')
    .split('\n');

/** `restore` gives each of its two texts the marks that it should have. */
function readAbility(line: string, restore: (part: string) => string): Ability | undefined {
  const found = NOTATION.exec(line.replace(BULLET, ''))?.groups ?? {};
  const { name, letter, sign = '', rank, description = '' } = found;
  if (!name || BULLET.test(`${name} `)) return undefined;
  const suit = letter?.toUpperCase() ?? SUIT_LETTERS[sign] ?? 'X';
  const parts = { name: restore(name), suit, rank: Number(rank), description: restore(description) };
  return validated(ability, parts, { rank: `The rank of ${parts.name}` });
}

/**
 * Reads `NAME S[n] - description`, one to a line. A line that begins in lower case, or is a secret and no ability,
 * runs on from the one before. If a secret takes in the suit or the rank, the whole ability is secret.
 */
export function readAbilities(text: string): Ability[] {
  const abilities: Ability[] = [];
  for (const typed of linesOf(text)) {
    const line = typed
      .replace(/[\ufe0e\ufe0f]/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(BULLET, '');
    if (!line) continue;
    const { text: masked, restore } = setSecretsAside(line);
    const read =
      readAbility(masked, restore) ?? (hasSecrets(line) && readAbility(withoutMarks(line).trim(), asSecret));
    const last = abilities.at(-1);
    if (read) {
      abilities.push(read);
    } else if (last && (!publicText(line) || (last.description && /^\p{Ll}[^[\]]*$/u.test(line)))) {
      last.description = `${last.description} ${line}`.trim();
    } else {
      throw new Refusal(
        'invalid',
        `“${line.slice(0, 80)}” is not a Suit Ability. Write its name, its suit (S, H, D, C or X) and its rank: Climber S[3] - never slips.`,
      );
    }
  }
  return abilities;
}

/** With its secrets cut, the line shows no trace of them. */
function writeAbility(one: Ability): string {
  const dash = publicText(one.description) || !publicText(one.name) ? ' - ' : ' ';
  const line = [abilityLabel(one), withPairedMarks(one.description)].filter(Boolean).join(dash);
  return publicText(one.name) ? line : asSecret(line);
}

export const writeAbilities = (abilities: Ability[]) => abilities.map(writeAbility).join('\n');

export const abilitiesOf = ({ sheet }: Pick<CastMember, 'sheet'>) => (sheet.abilities ?? []) as Ability[];

/** The total is agreed at the table, so missing it is never refused. */
export function rankWarnings(who: CastMember, agreed: number): string[] {
  const total = sum(abilitiesOf(who).map(({ rank }) => rank));
  if (total === 0) return [`${who.name} has no Suit Abilities.`];
  return total === agreed ? [] : [`The ranks of ${who.name} add up to ${total}, not the agreed ${agreed}.`];
}
