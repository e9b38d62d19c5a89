import { type Attack, DICE, tidyDice, withPlainSigns } from './attacks';
import { headingOf, inWords, isKeyed, itemsOf, type Keyed } from './keyed/values';
import { labelFor } from './labels';
import type { Line } from './text/lines';
import type { Stats } from './text/stats';

/**
 * Daggerheart's adversaries. Their labels mean other things than in other games: ATK is only a modifier, and an
 * Experience is no XP.
 */

const MODIFIER = /^[-+]?\d+$/;
const DAMAGE = new RegExp(String.raw`^(${DICE}|\d+) ?(.*)`, 'i');

/** The standard attack of an adversary, and its other keys under labels that no other game's reader takes. */
export function readAdversary(given: Keyed): { keys: Keyed; attack?: Attack } | undefined {
  const lowered = Object.fromEntries(Object.entries(given).map(([key, value]) => [key.toLowerCase(), value]));
  if (!('difficulty' in lowered && 'stress' in lowered)) return undefined;
  const { atk, attack, weapon, damage, experience, xp, features, feats, feature, ...rest } = lowered;
  // One plugin has the modifier under `attack`, and another the weapon.
  const [modifier = '', name = ''] = (weapon ? [atk ?? attack, weapon] : [atk, attack]).map((one) =>
    withPlainSigns(inWords(one)),
  );
  const [, dice, type = ''] = DAMAGE.exec(withPlainSigns(inWords(damage))) ?? [];
  const bonus = MODIFIER.test(modifier) ? Number(modifier) : undefined;
  return {
    attack: dice ? { name, bonus, damage: tidyDice(dice) } : undefined,
    keys: {
      ...rest,
      ...(dice ? { 'Damage type': type } : { Weapon: [name, damage] }),
      ...((!dice || bonus === undefined) && { 'ATK roll': modifier }),
      Experiences: experience ?? xp,
      Features: itemsOf(features ?? feats ?? feature).map((one) => {
        if (!isKeyed(one)) return one;
        const { name, type, ...words } = one;
        const title = [name, type].map((part) => inWords(part)).filter(Boolean);
        return {
          name: title.join(' - '),
          desc: Object.values(words)
            .map((part) => inWords(part))
            .join(' '),
        };
      }),
    },
  };
}

const LABELS = String.raw`(?:Tier|Difficulty|HP|Stress|ATK|Attack):?(?= [-+−–]?\d)|(?:Type|Motives (?:&|and) Tactics|Thresholds|Experiences?):`;
const LABEL = new RegExp(String.raw`(?<!\S)(${LABELS})`, 'i');
const ATTACK =
  /^(?<atk>[^\s,]+)[ |,]+(?<weapon>.+?)[:|( ]+(?<range>Melee|(?:Very )?(?:Close|Far))[ |):]+(?<damage>.+)/i;
const MOST_LINES = 16;
/** How many lines of description may stand between the tier and the next label. */
const LONGEST_DESCRIPTION = 4;

/** The keys in the labelled text of a stat block, as a plugin would have them. */
function keysIn(text: string): Keyed {
  const keys: Partial<Record<string, string>> = {};
  const [, ...parts] = text.split(LABEL);
  for (let at = 0; at < parts.length; at += 2) {
    const key = (parts[at] ?? '')
      .toLowerCase()
      .replace('&', 'and')
      .replace(/(?<=experience)s|:/g, '');
    keys[key] = [keys[key] ?? [], (parts[at + 1] ?? '').replace(/^[\s|]+|[\s|,]+$/g, '')].flat().join(', ');
  }
  const tierAndType = /^(?<tier>\d+)\W+(?<type>.+)/.exec(keys.tier ?? '')?.groups;
  const { atk, attack = atk, ...others } = keys;
  // An attack that is written in some other way is read as any game's is.
  return { ...others, ...tierAndType, ...(ATTACK.exec(attack ?? '')?.groups ?? { attacks: attack }) };
}

/** Reads the stats of an adversary that begin on a line. */
export function adversaryAt(lines: Line[], from: number): Stats | undefined {
  const isLabelled = ({ plain }: Line) => plain.search(LABEL) === 0;
  const first = lines[from];
  if (!first || !isLabelled(first)) return undefined;
  const [labelled, others] = [[first], [] as Line[]];
  for (const line of lines.slice(from + 1, from + MOST_LINES)) {
    if (/^(?:Tier\b|Features:?$)/i.test(line.plain)) break;
    const isDescription = labelled.length === 1 && /^Tier/i.test(first.plain) && !isLabelled(line);
    const wraps = !line.opens && (/^\p{Ll}/u.test(line.plain) || /[,|:]$/.test(labelled.at(-1)?.typed ?? ''));
    if (isDescription && line.heading === 0 && others.length < LONGEST_DESCRIPTION) others.push(line);
    else if (isLabelled(line) || wraps) labelled.push(line);
    else break;
  }
  const read = readAdversary(keysIn(labelled.map(({ plain }) => plain).join(' ')));
  if (!read?.keys.hp) return undefined;
  const values = Object.entries(read.keys).map(([key, value]) => ({
    label: labelFor(key) ?? headingOf(key),
    value: inWords(value),
  }));
  return { from, to: from + labelled.length + others.length, lead: '', values, others, attack: read.attack };
}
