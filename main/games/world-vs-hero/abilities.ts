import { type Ability, TOP_RANK } from '#shared/games/world-vs-hero/sheet';
import { abilityLabel, SUITS } from '#shared/games/world-vs-hero/terms';
import {
  asSecret,
  hasSecrets,
  publicText,
  spansOf,
  withoutMarks,
  withPairedMarks,
} from '#shared/text/secrets';
import { setSecretsAside } from '#shared/text/stand-ins';
import { Refusal } from '../../errors/refusal';
import { SUIT_LETTERS } from '../../table/cards/deck';

// A letter needs a space before it, or the s of "Acrobatics [2]" would be taken for spades.
const NOTATION =
  /^(?<name>.+?)(?: (?<letter>[SHDCX])| ?(?<sign>[♠♤♥♡♦♢♣♧×])) ?[[(] ?(?<rank>\d+) ?[\])] ?(?:[-–—−:] ?)?(?<description>.*)$/iu;
/** One line with nothing in it that could be meant for a suit or a rank. */
const BARE_NAME = /^[^\n\d[\]()♠♤♥♡♦♢♣♧×]*[\p{L}%]$/u;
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
  const suit = SUITS.find((one) => one === (letter?.toUpperCase() ?? SUIT_LETTERS[sign])) ?? 'X';
  const ability = { name: restore(name).trim(), suit, rank: Number(rank), description: restore(description) };
  if (ability.rank >= 1 && ability.rank <= TOP_RANK) return ability;
  throw new Refusal('invalid', `The rank of ${ability.name}: Use a number from 1 to ${TOP_RANK}.`);
}

/**
 * Reads `NAME S[n] - description`, one to a line. A line that begins in lower case, or is a secret and no ability,
 * runs on from the one before. If a secret takes in the suit or the rank, the whole ability is secret.
 * A name by itself is an ability whose suit and rank are still to be picked.
 */
export function readAbilities(text: string): Ability[] {
  if (BARE_NAME.test(text)) return [{ name: text.trim(), suit: 'S', rank: 1, description: '' }];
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
