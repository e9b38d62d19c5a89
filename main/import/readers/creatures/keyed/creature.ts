import type { CreatureDraft } from '#shared/table/bestiary';
import { capital } from '#shared/words';
import { quoted, type Warn } from '../../../drafts/limits';
import { type Attack, attacksInActions, attacksInLine, DICE, tidyDice, withPlainSigns } from '../attacks';
import { readAdversary } from '../daggerheart';
import { CreatureMaker } from '../draft';
import { ABILITIES, labelFor } from '../labels';
import { asRead, withoutLinksToFiles } from '../text/lines';
import {
  at,
  BOOKKEEPING,
  headingOf,
  inWords,
  isKeyed,
  itemsOf,
  type Keyed,
  numberOf,
  withSign,
  wordsOf,
} from './values';

/** Keys that stat blocks in print do not have. */
const OTHER_KEYS = new Map(
  Object.entries({
    skillsaves: 'Skills',
    modifier: 'Initiative',
    'document title': 'Source',
    'xp in lair': 'XP in lair',
    'special abilities': 'Traits',
    'abilities top': 'Traits',
    'abilities mid': 'Defences',
    'abilities bot': 'Abilities',
  }),
);
const PROSE =
  /^(?:desc|description|text|notes?|lore|flavou?r|.* desc(?:ription)?|traits|(?:\w+ )?(?:re)?actions|special abilities|abilities|spells)$/i;
const LONGEST_FIELD = 200;

const isEntry = (value: unknown): value is Keyed =>
  isKeyed(value) && ('desc' in value || 'description' in value || 'text' in value);

/** `(3/Day)` or `(Recharge 5–6)`, where the JSON gives that apart from the name. */
function usageOf(usage: unknown): string {
  const [times, inLair, least] = ['times', 'times_in_lair', 'min_value'].map((key) =>
    numberOf(at(usage, key)),
  );
  if (times) return ` (${times}/Day${inLair ? `, or ${inLair}/Day in Lair` : ''})`;
  if (least) return ` (Recharge ${least < 6 ? `${least}–6` : least})`;
  const words = [inWords(at(usage, 'type')), inWords(at(usage, 'rest_types'))].filter(Boolean).join(': ');
  return words && ` (${words})`;
}

const STRIKE = new RegExp(
  String.raw`^(?:(?:melee|ranged)(?: strike)?\P{L}*)?(?<name>\p{L}[^+]{0,60}?) (?<bonus>[-+]\d+)\b.*?(?:damage:? (?<after>${DICE})|(?<before>${DICE}|\d+)(?: \w+)? damage)`,
  'iu',
);

/** The wording is trusted first, since it is what the GM reads. */
function attacksOf(entry: Keyed, name: string, words: string, label: string): Attack[] {
  const worded = attacksInActions(`${name}. ${words}`);
  if (worded.length > 0) return worded;
  if (!/actions|attacks/i.test(label)) return [];
  const dice = [entry, ...itemsOf(entry.damage)]
    .map((one) => inWords(at(one, 'damage_dice')))
    .filter(Boolean);
  const bonus = numberOf(entry.attack_bonus);
  if (bonus && dice.length > 0)
    return [
      { name, bonus, damage: tidyDice([...dice, numberOf(entry.damage_bonus) ?? []].flat().join('+')) },
    ];
  const strike = STRIKE.exec(
    withPlainSigns(`${name} ${words}`.replace(/pf2:\w+ ?/g, '')).slice(0, 400),
  )?.groups;
  if (strike?.name)
    return [
      {
        name: strike.name,
        bonus: Number(strike.bonus),
        damage: tidyDice(strike.after ?? strike.before ?? ''),
      },
    ];
  return label === 'Attacks' ? attacksInLine(`${name} (${words})`) : [];
}

function writeEntries(maker: CreatureMaker, label: string, entries: unknown[]): void {
  maker.write(`### ${label}`);
  for (const given of entries) {
    // Older stat blocks give an entry as a pair.
    const entry = Array.isArray(given) ? { name: given[0] as unknown, desc: given.slice(1) } : given;
    if (!isEntry(entry)) {
      maker.write(withoutLinksToFiles(inWords(entry)));
      if (label === 'Attacks') maker.attack(...attacksInLine(asRead(inWords(entry))));
      continue;
    }
    const name = asRead(inWords(entry.name)).replace(/\.$/, '');
    const words = withoutLinksToFiles(inWords(entry.desc ?? entry.description ?? entry.text));
    const spells = itemsOf(at(entry, 'spellcasting.spells'))
      .filter(
        (spell) =>
          !words.toLowerCase().includes(inWords(at(spell, 'name')).toLowerCase()) || words.endsWith(':'),
      )
      .map((spell) => inWords(at(spell, 'name')) + usageOf(at(spell, 'usage')));
    maker.write(
      [name && `***${name}${usageOf(entry.usage)}.***`, words, spells.join(', ')].filter(Boolean).join(' '),
    );
    maker.attack(...attacksOf(entry, name, asRead(words), label));
  }
}

/** Saves and skills come as `{dex: 4}`, as a list of those, or as a list of names and figures. */
function bonusesOf(value: unknown): string {
  if (typeof value === 'string') return value;
  const pairs = [value].flat().flatMap((one): [string, unknown][] => {
    if (!isKeyed(one)) return [['', one]];
    return 'name' in one ? [[inWords(one.name), one.desc ?? one.value]] : Object.entries(one);
  });
  return pairs
    .map(([key, bonus]) => {
      const [name, number] = [labelFor(key), numberOf(bonus)];
      const words =
        name && ABILITIES.includes(name) ? capital(name.toLowerCase()) : name ? '' : headingOf(key);
      return `${words} ${number === undefined ? inWords(bonus) : withSign(number)}`.trim();
    })
    .join(', ');
}

/** `[{type: 'natural', value: 19}]` gives `19 (natural)`. */
function armourOf(value: unknown): string {
  const ways = [value].flat().map((way) => {
    if (!isKeyed(way)) return inWords(way);
    const { value: points, ac, type, ...rest } = way;
    const why = inWords(Object.values(rest)) || (type === 'dex' ? '' : inWords(type));
    return `${inWords(points ?? ac)}${why && ` (${why})`}`;
  });
  return ways.join(' or ');
}

/** Rewrites the keys that depend on each other, so that each can then be read alone. */
function simplified(given: Keyed): [string, unknown][] {
  const { hit_points_roll, ac_class, armor_desc, proficiencies, stats, ...rest } = given;
  const entries = Object.entries(rest).map(([key, value]): [string, unknown] => {
    if (labelFor(key) === 'HD') return [key, hit_points_roll ?? value];
    if (key === 'speed' && isKeyed(value)) return [key, { walk: undefined, ...value }];
    const why = inWords(ac_class ?? armor_desc);
    return labelFor(key) === 'AC' ? [key, armourOf(value) + (why && ` (${why})`)] : [key, value];
  });
  for (const [label, prefix] of [
    ['Saves', 'Saving Throw: '],
    ['Skills', 'Skill: '],
  ] as const) {
    const own = itemsOf(proficiencies).flatMap((one) => {
      const name = inWords(at(one, 'proficiency.name'));
      return name.startsWith(prefix) ? { name: name.slice(prefix.length), value: at(one, 'value') } : [];
    });
    entries.push([label, own]);
  }
  if (isKeyed(stats)) return [...entries, ...Object.entries(stats)];
  if (!Array.isArray(stats) || stats.length !== ABILITIES.length) return [...entries, ['stats', stats]];
  return [...entries, ...ABILITIES.map((label, nth): [string, unknown] => [label, stats[nth]])];
}

/** A creature from keys and values, as JSON, YAML and a spreadsheet's row all give them. */
export function keyedCreature(name: string, given: Keyed, warn: Warn, about = ''): CreatureDraft {
  const maker = new CreatureMaker(name, warn);
  const adversary = readAdversary(given);
  if (adversary?.attack) maker.attack(adversary.attack);
  for (const [key, value] of simplified(adversary?.keys ?? given)) {
    const words = withoutLinksToFiles(inWords(value));
    if (!words || key === 'name' || BOOKKEEPING.test(key)) continue;
    const label = labelFor(key) ?? OTHER_KEYS.get(wordsOf(key).toLowerCase()) ?? headingOf(key);
    if (/^(?:monster|creature|extends)$/.test(key))
      maker.warn(
        `builds on ${quoted(words)}, which is not in its stat block. Only what it says itself was read.`,
      );
    if (label === 'Saves' || label === 'Skills') maker.set(label, asRead(bonusesOf(value)));
    else if (Array.isArray(value) && (value.some(isEntry) || label === 'Attacks' || PROSE.test(label)))
      writeEntries(maker, label, value);
    else if (label === 'Attacks' && attacksInActions(asRead(words)).length === 0)
      maker.set(label, asRead(words.replace(/\s*\n\s*/g, '; ')));
    else if (
      PROSE.test(label) ||
      label === 'Attacks' ||
      (!labelFor(key) && (words.length > LONGEST_FIELD || words.includes('\n')))
    ) {
      maker.write(
        /^(?:text|.* desc(?:ription)?)$/i.test(label)
          ? words
          : `### ${label === 'Desc' ? 'Description' : label}\n\n${words}`,
      );
      maker.attack(...attacksInActions(words.split('\n').map(asRead).join('\n')));
    } else maker.set(label, label === 'Speed' ? asRead(words).replace(/^walk /, '') : asRead(words));
  }
  maker.write(about);
  return maker.draft();
}

/** Whether an object has a name and hit points, under any of their spellings. */
export const isCreature = (value: Keyed) =>
  inWords(value.name) !== '' && Object.keys(value).some((key) => ['HP', 'HD'].includes(labelFor(key) ?? ''));
