import { z } from 'zod';
import { ailment, growthOption, mark } from '#shared/games/fantasy-world/inputs';
import { knows, tracksOf } from '#shared/games/fantasy-world/moves';
import { type Gear, groupFields, npcFields, pcFields, sheetOf } from '#shared/games/fantasy-world/sheet';
import { type Box, BOXES, boxName, GEAR_TAGS, RANGES, TAINTS } from '#shared/games/fantasy-world/terms';
import { describeMark, optionLabel } from '#shared/games/fantasy-world/wording';
import { id } from '#shared/records';
import type { Description } from '#shared/sheets/description';
import { castKind, type CastMember } from '#shared/table/cast';
import { capital, itemsIn } from '#shared/words';
import type { Reader, Writer } from '../../core/context';
import { gameSheet, type SheetParts } from '../../core/sheets/define';
import { readNumber, readOption } from '../../core/sheets/spelling';
import { isKnownMove } from './disclosures';
import { describeGear, parseGear } from './gear';
import { allMoves, GAME_MOVES } from './moves/all';
import { holderOf } from './protagonists';
import { publicMark } from './rules/dice';
import { setBoxes } from './rules/harm';
import { ailmentsOf } from './rules/healing';
import { asPerson, play, rulesIn } from './storage';

const MOVE_TYPES = { common: 'common', start: 'Starting', growth: 'Growth', own: 'the World’s own' };
const OWN_MOVE = 'a move of the World’s own';
const parts = (text: string) => itemsIn(text, /[;·\n]/).filter((part) => !part.startsWith(OWN_MOVE));
const moveName = (wanted: string) => GAME_MOVES.find((move) => move.id === wanted)?.name ?? OWN_MOVE;
const moveCalled = (ctx: Reader, text: string) =>
  readOption(
    allMoves(ctx).map((move) => [move.id, move.name]),
    text,
  );

function describeBody(ctx: Reader, who: CastMember) {
  const { marks, fate } = sheetOf(who);
  const ailments = ailmentsOf(rulesIn(ctx), asPerson(who));
  const mending = ailments.flatMap(({ name, had, needs }) =>
    had > 0 ? `${name}: ${had} of ${needs} HU` : [],
  );
  const fields = {
    marks: { text: marks.map(describeMark).join('\n') },
    healing: { shown: ailments.length > 0, text: mending.join('\n') },
  };
  const fallen = { text: who.kind === 'group' ? 'routed' : 'dead', tone: 'bad', out: true } as const;
  return { fields, status: fate === 'fallen' ? fallen : undefined };
}

/** The parts that every role's sheet has. */
function bodyParts(kind: CastMember['kind']) {
  const names = BOXES.map((box) => [box, boxName(box, { kind })] as const);
  return {
    schemas: {
      healing: z.partialRecord(ailment, z.int().min(0).max(999)),
      fate: z.enum(['brink', 'fallen']),
      marks: z.array(mark).max(100),
    },
    spellings: {
      harm: {
        write: (harm: Box[]) => harm.map((box) => boxName(box, { kind })).join(' · '),
        read: (text: string) => parts(text).map((part) => readOption(names, part)),
      },
    },
    disclose: (_: Reader, sheet: object) => ({
      marks: sheetOf({ sheet }).marks.flatMap((one) => publicMark(one) ?? []),
    }),
    changed(ctx: Writer, { harm }: { harm: Box[] }, was: { harm: Box[] }, who: CastMember) {
      if (harm.join() !== was.harm.join()) play(ctx, setBoxes, { id: who.id, before: was.harm });
    },
  };
}

function describeProtagonist(ctx: Reader, _: unknown, who: CastMember): Description<typeof pcFields> {
  const [sheet, all, body] = [sheetOf(who), allMoves(ctx), describeBody(ctx, who)];
  const moves = all.filter((move) => knows(sheet, move));
  const rival = sheet.class && holderOf(ctx, sheet.class, who.id);
  const tracks = new Set([
    ...tracksOf(moves),
    ...Object.keys(sheet.tracks).filter((key) => sheet.tracks[key]),
  ]);
  const holding = moves.filter(({ hold }) => hold);
  const renewing = (key: 'issue' | 'doubt') => ({
    note: sheet.renew.includes(key) ? 'Finished, so write a new one' : undefined,
  });
  const groups = () =>
    ctx.records.having(castKind, 'kind', 'group').filter((one) => !one.archived || one.id === sheet.leads);
  return {
    status: body.status,
    fields: {
      ...body.fields,
      class: { none: 'No Class', note: rival ? `${rival.name} has it too` : undefined },
      leads: {
        // A hidden group reads as none, and a pick would replace it.
        shown: !ctx.forPlayers,
        none: 'No group',
        note: sheet.leads ? 'With it in the scene, they act at its size and share its harm.' : undefined,
        get options() {
          return groups().map((group) => [group.id, group.name] as const);
        },
      },
      xp: { capacity: rulesIn(ctx).xp.cap },
      taint: { shown: sheet.class === 'occultist' || sheet.taint > 0 },
      issue: renewing('issue'),
      doubt: renewing('doubt'),
      gear: { items: sheet.gear.map(() => ({ tags: { suggestions: [...RANGES, ...GEAR_TAGS] } })) },
      moves: {
        caption: 'Class moves',
        text: moves
          .flatMap(({ common, name, type }) => (common ? [] : `${name} (${MOVE_TYPES[type]})`))
          .join(' · '),
      },
      holds: { shown: holding.length > 0, keys: holding.map((move) => [move.id, { caption: move.name }]) },
      tracks: { shown: tracks.size > 0, keys: [...tracks].map((label) => [label, {}]) },
      options: { text: sheet.options.map((option) => optionLabel(option, all)).join('\n') },
      freeOptions: { shown: sheet.freeOptions > 0 },
    },
  };
}

const body = bodyParts('pc');
const protagonistParts: SheetParts<typeof pcFields> = {
  schemas: {
    ...body.schemas,
    renew: z.array(z.enum(['issue', 'doubt'])),
    moves: z.array(id).max(200),
    options: z.array(growthOption).max(50),
    used: z.array(z.string()),
  },
  spellings: {
    ...body.spellings,
    taint: {
      write: (taint) => (taint > 0 ? capital(TAINTS[taint] ?? '') : ''),
      read: (text) => readOption(pcFields.taint.options, text),
    },
    gear: {
      write: (gear: Gear[]) => gear.map(describeGear).join('; '),
      read: (text) => parts(text).map(parseGear),
    },
    moves: {
      write: (moves) => moves.map(moveName).join('; '),
      read: (text, ctx) => parts(text).map((name) => moveCalled(ctx, name)),
    },
    holds: {
      write: (holds) =>
        Object.entries(holds)
          .flatMap(([move, held]) => (held > 0 ? `${moveName(move)}: ${held}` : []))
          .join('; '),
      read(text, ctx) {
        const pairs = parts(text).map((part) => part.split(':'));
        return Object.fromEntries(
          pairs.map(([name = '', held = '']) => [moveCalled(ctx, name), readNumber(held)]),
        );
      },
    },
  },
  columns: [
    {
      label: 'Hardiness',
      public: true,
      write: ({ hp, maxHp }) => `${hp}/${maxHp}`,
      read(text) {
        const [hp = 1, maxHp = hp] = itemsIn(text, /\/|\bof\b/).map(readNumber);
        return { hp, maxHp };
      },
    },
  ],
  describe: describeProtagonist,
  disclose: (gm, sheet) => ({
    ...body.disclose(gm, sheet),
    moves: sheet.moves.filter((move) => isKnownMove(gm, move)),
    used: sheet.used.filter((move) => isKnownMove(gm, move)),
    holds: Object.fromEntries(Object.entries(sheet.holds).filter(([move]) => isKnownMove(gm, move))),
  }),
  changed(ctx, sheet, was, who) {
    // Once an Issue or a Doubt is written anew, it is no longer due.
    const renew = sheet.renew.filter((key) => sheet[key] === was[key] || !was.renew.includes(key));
    ctx.records.update(castKind, who.id, { sheet: { ...sheet, renew } });
    body.changed(ctx, sheet, was, who);
  },
};

const npc = gameSheet(npcFields, {
  ...body,
  describe(ctx, { closure }, who) {
    const { fields, status } = describeBody(ctx, who);
    const note = 'A retired Protagonist. Any great change to them needs their player’s consent.';
    return { status, fields: { ...fields, closure: { shown: closure !== null, note } } };
  },
});

const group = gameSheet(groupFields, {
  ...bodyParts('group'),
  describe(ctx, _, who) {
    const { fields, status } = describeBody(ctx, who);
    return {
      status,
      fields: { ...fields, size: { note: 'Loosely: Small to 10–20, Medium to 30–40, Large from 50.' } },
    };
  },
});

export const sheets = { pc: gameSheet(pcFields, protagonistParts), npc, member: npc, group };
