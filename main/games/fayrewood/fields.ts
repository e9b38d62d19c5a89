import { personSheet, type Sheet } from '#shared/games/fayrewood/sheet';
import { TOP_LEVEL, TRACK_NAMES, TRACKS } from '#shared/games/fayrewood/terms';
import { asSecret, spansOf, withoutMarks, withPairedMarks } from '#shared/text/secrets';
import { itemsIn } from '#shared/words';
import type { SheetField, SheetRole } from '../../core/game';
import { Refusal } from '../../errors/refusal';

export function levelOf(die: number, ladder: number[]): number {
  if (die > 0 && ladder.includes(die)) return ladder.indexOf(die);
  const dice = ladder.filter(Boolean).map((sides) => `d${sides}`);
  const way = dice.length > 0 ? `Use one of ${dice.join(', ')}.` : 'Give the level instead.';
  throw new Refusal('invalid', `No level is known to give a d${die}. ${way}`);
}

/** `Spear 3, Herb lore: d6, Riding (2)`. A skill with no level is at level 1. */
export function readSkills(text: string, ladder: number[]): Sheet['skills'] {
  return itemsIn(text).flatMap((part) => {
    const open = spansOf(part).findLast(({ secret, words }) => !secret && words.trim() !== '');
    // A secret may hold whole skills, levels and all.
    if (!open)
      return readSkills(withoutMarks(part), ladder).map((one) => ({ ...one, name: asSecret(one.name) }));
    const start = part.slice(0, open.to).trimEnd();
    const [, name = start, die, number = '1'] = /^(.*[^\s:(])[\s:(]+(d)?(\d+)\)?$/i.exec(start) ?? [];
    const level = die ? levelOf(Number(number), ladder) : Number(number);
    if (level <= TOP_LEVEL) return { name: name + part.slice(start.length), level };
    throw new Refusal('invalid', `Levels run from 0 to ${TOP_LEVEL}. For a die, type “${name} d${number}”.`);
  });
}

type Reading = Pick<SheetField, 'label' | 'read' | 'parse'>;
type NumberKey = { [Key in keyof Sheet]: Sheet[Key] extends number | null ? Key : never }[keyof Sheet];

/** The skills are left out, since two may have one name once their secrets are cut. */
const withoutSkills = (sheet: object): Sheet => personSheet.parse({ ...sheet, skills: [] });

const number = (label: string, key: NumberKey): Reading => ({
  label,
  read: (sheet) => String(withoutSkills(sheet)[key] ?? ''),
  parse: (text) => (text.trim() === '' ? {} : { [key]: Number(text) }),
});

const skills: Reading = {
  label: 'Skills',
  read: (sheet) =>
    ((sheet as Partial<Sheet>).skills ?? [])
      .map(({ name, level }) => `${withPairedMarks(name)} ${level}`)
      .join(', '),
  parse: (text) => ({ skills: readSkills(text, []) }),
};

const dead: Reading = {
  label: 'Dead',
  read: (sheet) => (sheet.dead ? 'yes' : ''),
  parse: (text) => ({ dead: /^(y|yes|true|dead|x|1)$/i.test(text.trim()) }),
};

const side: Reading = {
  label: 'Side',
  read: (sheet) => withoutSkills(sheet).side ?? '',
  parse: (text) => ({ side: text.trim().toLowerCase() || null }),
};

const aspects = [number('Body', 'body'), number('Mind', 'mind'), number('Spirit', 'spirit'), skills];
const marks = TRACKS.map((track) =>
  number(track === 'stress' ? 'Stress' : `${TRACK_NAMES[track]} wounds`, track),
);
const capacities = TRACKS.map((track) => number(`${TRACK_NAMES[track]} capacity`, `${track}Capacity`));

const shown = (readings: Reading[], isPublic: boolean, ...roles: SheetRole[]): SheetField[] =>
  readings.map((reading) => ({ ...reading, roles, public: isPublic }));

/** The players see their own sheets. Of anyone else's, they see only a death. */
export const fields: SheetField[] = [
  ...shown([...aspects, ...marks], true, 'pc'),
  ...shown(aspects, false, 'npc', 'member', 'group'),
  ...shown(marks, false, 'npc', 'member'),
  ...shown([dead], true, 'pc', 'npc', 'member'),
  ...shown([number('Quick level', 'quick'), ...capacities, side], false, 'pc', 'npc', 'member', 'group'),
];
