import type { commands } from '#shared/games/fayrewood/index';
import { personSheet, type Sheet } from '#shared/games/fayrewood/sheet';
import { MOST_HEADS, TRACK_NAMES, TRACKS } from '#shared/games/fayrewood/terms';
import type { SheetView } from '#shared/games/fayrewood/views';
import { castKind } from '#shared/table/cast';
import type { Handlers, Reader } from '../../core/context';
import type { SheetField, SheetRole } from '../../core/game';
import { Refusal } from '../../core/refusal';
import { addCast, created } from '../../table/cast/lifecycle';
import { onStage } from '../../table/scenes/stage';
import { join } from '../../table/spotlight/queue';
import { damage } from './damage';
import { byTrack, capacityOf, headsOf, muster, personOf, rowOf } from './people';
import { aspect, pillarsOf } from './pools';
import { houseLine, rulebook } from './tables';
import { land, strike } from './telling';

export function viewSheet(ctx: Reader, id: string): SheetView {
  const [who, rules] = [personOf(ctx, id), rulebook(ctx)];
  const own = personSheet.parse(ctx.records.get(castKind, id).sheet);
  const rows = headsOf(ctx, who).map((head) => rowOf(head, rules));
  return {
    side: who.side,
    ladder: rules.ladder,
    quick: own.quick,
    pillars: pillarsOf(who.sheet, rules).map((pillar) => ({ ...pillar, written: own[pillar.key] !== null })),
    skills: own.skills.map(({ name, level }) => aspect(name, level, rules)),
    capacities: byTrack((track) => capacityOf(who.sheet, track, rules)),
    rows,
    unnamed: who.count - rows.length,
    house: houseLine([...rules.levels.house(), ...rules.pools.house(), ...rules.damage.house()]),
  };
}

type SheetCommand = `fayrewood.${'damage' | 'sheet' | 'quickNpc' | 'muster' | 'harm'}`;

export const sheetHandlers: Pick<Handlers<typeof commands>, SheetCommand> = {
  'fayrewood.damage': (ctx, { kind, margin, room }) => {
    const { stress, wound } = damage(kind, margin, room, rulebook(ctx).damage.values);
    return { stress, wound };
  },
  'fayrewood.sheet': (ctx, { id }) => viewSheet(ctx, id),
  'fayrewood.quickNpc': (ctx, { die, ...fields }) => {
    const { ladder } = rulebook(ctx);
    if (!ladder.includes(die)) {
      const dice = ladder.filter(Boolean).map((sides) => `d${sides}`);
      throw new Refusal('invalid', `No level gives a d${die}. Use one of ${dice.join(', ')}.`);
    }
    ctx.action(`add ${fields.name}`);
    const people = addCast(ctx, { ...fields, sheet: { quick: ladder.indexOf(die) } });
    for (const { id, count } of people) if (count <= MOST_HEADS) muster(ctx, personOf(ctx, id));
    join(ctx, onStage(ctx).id, people);
    return created(people);
  },
  'fayrewood.muster': (ctx, { id }) => {
    const who = personOf(ctx, id);
    if (who.kind !== 'group')
      throw new Refusal('refused', `${who.name} is not a group, and has a row already.`);
    ctx.action(`rows for ${who.name}`);
    muster(ctx, who);
  },
  'fayrewood.harm': (ctx, { id, kind, margin }) => {
    const who = personOf(ctx, id);
    if (who.kind === 'group')
      throw new Refusal('refused', `${who.name} is a group. Pick one of its members.`);
    if (who.sheet.dead)
      throw new Refusal('refused', `${who.name} is dead. Change that on their sheet first.`);
    ctx.action(`damage to ${who.name}`);
    const blow = strike(who, kind, margin, rulebook(ctx));
    land(ctx, id, blow);
    return { stress: blow.stress, wound: blow.wound };
  },
};

type Reading = Pick<SheetField, 'label' | 'read' | 'parse'>;
type NumberKey = { [Key in keyof Sheet]: Sheet[Key] extends number | null ? Key : never }[keyof Sheet];

const number = (label: string, key: NumberKey): Reading => ({
  label,
  read: (sheet) => String(personSheet.parse(sheet)[key] ?? ''),
  parse: (text) => (text.trim() === '' ? {} : { [key]: Number(text) }),
});

/** `Spear 3, Herb lore 2`. A skill with no level is at level 1. */
const skills: Reading = {
  label: 'Skills',
  read: (sheet) =>
    personSheet
      .parse(sheet)
      .skills.map(({ name, level }) => `${name} ${level}`)
      .join(', '),
  parse: (text) => ({
    skills: text
      .split(/[,;\n]/)
      .map((part) => part.trim())
      .filter(Boolean)
      .map((part) => {
        const [, name = part, level = '1'] = /^(.*[^\s:])[\s:]+(\d+)$/.exec(part) ?? [];
        return { name, level: Number(level) };
      }),
  }),
};

const dead: Reading = {
  label: 'Dead',
  read: (sheet) => (sheet.dead ? 'yes' : ''),
  parse: (text) => ({ dead: /^(y|yes|true|dead|x|1)$/i.test(text.trim()) }),
};

const side: Reading = {
  label: 'Side',
  read: (sheet) => personSheet.parse(sheet).side ?? '',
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
