// Lantern is no real game. It uses every part that a game can have, and docs/architecture.md teaches from it.
import type { CommandName } from '#shared/contract';
import type { CastMember } from '#shared/table/cast';
import { type Reader, routes } from '../../core/context';
import type { Editable, Game, PrintSheet } from '../../core/game';
import { disclose, pick } from '../../core/gate/disclosure';
import { gameSheet } from '../../core/sheets/define';
import { onStage } from '../../core/stage';
import { tell } from '../../core/tell';
import { sheetPages } from '../../print/character-sheets';
import { html } from '../../text/html';
import { handlers, play, readState } from './commands';
import {
  characterFields,
  commands,
  groupFields,
  info,
  lampKind,
  memberFields,
  npcFields,
} from './declarations';
import { forTheGm } from './lines';
import { rehearsal } from './rehearsal';
import { bearersFirst, burn, burning } from './rules';

const lampsOf = (ctx: Reader, who: CastMember) => ctx.records.referring(lampKind, who.id);
const isDark = (ctx: Reader) => ctx.records.all(lampKind).every(({ oil }) => oil === 0);

const characterSheet = gameSheet(characterFields, {
  describe: (_, { nerve }) => (nerve === 0 ? { status: { text: 'fled', tone: 'bad', out: true } } : {}),
});

const lampPages: PrintSheet = {
  what: 'lamps',
  title: 'Lamps',
  items: (ctx) => ctx.records.all(lampKind).map(({ id, name }) => ({ id, name })),
  render: (ctx, ids) =>
    html`${ids.map((id) => html`<p class="lamp">${ctx.records.get(lampKind, id).name}</p>`)}`.toString(),
  css: '.lamp { font-style: italic }',
};

/** A part that is added to `Game` must be added here too. `campaignRules` stand in for a game's code, so it has none. */
type WholeGame = Required<Omit<Game, 'campaignRules'>> & {
  hooks: Required<Game['hooks']>;
  demo: Required<Game['demo']>;
};

// Lantern's commands are not in the contract, so they need the two casts below. A real game's need none.
export const lanternGame: WholeGame = {
  info,
  routes: routes(commands, handlers),
  editable: {
    'lantern.update': (ctx: Reader, { id }: { id: string }) => ctx.records.get(lampKind, id),
  } as Editable,
  records: [lampKind],
  sheets: {
    pc: characterSheet,
    npc: gameSheet(npcFields),
    group: gameSheet(groupFields),
    member: gameSheet(memberFields),
  },
  // Only named members have sheets.
  mostHeads: 0,
  ruleTables: [burning],
  reference: {
    printed: { Lamps: 'Each bearer has one lamp, which burns oil on their turn.' },
    screenOnly: { Fear: 'Only the GM knows what anyone fears.' },
  },
  moreRules: () => [{ title: 'Trim the wick', text: 'It takes a turn, and makes no more light.' }],
  turnOrder: (ctx) => bearersFirst(readState(ctx)),
  roundName: 'Watch',
  rehearsal,
  // In the dark, nobody can tell who is next.
  nextIsChosen: isDark,
  // The dark has its time counted too, while nobody is there.
  seating: (ctx) =>
    onStage(ctx).cast.length > 0
      ? null
      : { holder: 'dark', seats: [{ name: 'The dark', holders: ['dark'], present: true }] },
  // A lamp whose bearer is hidden goes with them, since it cannot do without its reference.
  disclosures: [disclose(lampKind, { fields: (_, lamp) => pick(lamp, 'name', 'bearer', 'oil') })],
  playerView: (ctx) => ({ lamps: ctx.records.all(lampKind).map(({ name }) => name) }),
  printSheets: [sheetPages({ what: 'sheets', title: 'Sheets', prints: (_, who) => !who.group }), lampPages],
  demo: {
    name: 'Down the well',
    minutes: 10,
    play(gm) {
      const { id } = gm.play('cast.add', { name: 'Wick', kind: 'pc' });
      gm.play('spotlight.join', { id });
      gm.play('sessions.start', {});
      gm.wait(10);
      gm.play('lantern.light' as CommandName, { name: 'Tin lamp', bearer: id } as never);
    },
    hint: (ctx) => (isDark(ctx) ? 'Light a lamp.' : 'Press [N] to pass the turn, and burn some oil.'),
  },
  hooks: {
    turn: (ctx, who, round) => void play(ctx, burn, { bearer: who.id, round }),
    nobodyOn: (ctx) => void tell(ctx, ...forTheGm('The last light leaves')),
    arrival(ctx) {
      if (!isDark(ctx)) tell(ctx, 'cast', { about: [], title: 'Shadows move', gmOnly: true });
    },
    session(ctx, event, { number }) {
      tell(ctx, 'ruling', { title: `${event === 'start' ? 'Dusk' : 'Dawn'} ${number}`, about: [] });
    },
    copy(ctx, copy, original) {
      for (const lamp of lampsOf(ctx, original)) ctx.records.add(lampKind, { ...lamp, bearer: copy.id });
    },
    inheritance: () => () => undefined,
    clockCopy: (ctx, copy) => void tell(ctx, ...forTheGm(`${copy.name} is wound`)),
    removal(ctx, who) {
      for (const { name } of lampsOf(ctx, who)) tell(ctx, ...forTheGm(`${name} goes out`));
    },
  },
};
