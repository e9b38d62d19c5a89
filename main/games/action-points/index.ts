import { commands, info } from '#shared/games/action-points/index';
import { fightKind, templateKind, timeKind } from '#shared/games/action-points/schemas';
import { creatureFields, packFields } from '#shared/games/action-points/sheet';
import { castKind } from '#shared/table/cast';
import { routes } from '../../core/context';
import type { Game } from '../../core/game';
import { aroundTheTable } from '../../rules/turns';
import { writeSheet } from '../../table/cast/sheets';
import { handlers, LABELS } from './commands';
import { demo } from './demo';
import { disclosures } from './disclosures';
import { keepingPools } from './maxima';
import { creatureSheet, templateSheet } from './print';
import { reference } from './reference';
import { rehearsal } from './rehearsal';
import { templateIn } from './rules/actions';
import { pure } from './rules/encounter';
import { beginTurn } from './rules/fight';
import { TABLES } from './rules/tables';
import { sheets } from './sheets';
import { play, trial } from './storage';
import { allTemplates } from './templates';
import { publicView } from './views';

export const actionPoints: Game = {
  info,
  editable: {
    'action-points.watch': (ctx, { id }) => ({ attackers: trial(ctx, { id }).play.one(id).fighter.watching }),
    'action-points.updateTemplate': (ctx, { id }) => templateIn(allTemplates(ctx), id),
  },
  routes: routes(commands, handlers, LABELS),
  records: [templateKind, fightKind, timeKind],
  disclosures,
  sheets,
  mostHeads: 20,
  ruleTables: Object.values(TABLES),
  reference,
  turnOrder: () => aroundTheTable,
  rehearsal,
  playerView: publicView,
  printSheets: [creatureSheet, templateSheet],
  demo,
  hooks: {
    turn: (ctx) => void play(ctx, pure(beginTurn), {}),
    inheritance: (ctx) => keepingPools(ctx, ctx.records.all(castKind)),
    // A copy is another of the same kind, unhurt.
    copy(ctx, copy) {
      const sheet = Object.fromEntries(Object.entries(copy.sheet).filter(([key]) => key in packFields));
      ctx.records.update(castKind, copy.id, { sheet });
    },
    removal(ctx, who) {
      for (const { id, sheet } of ctx.records.referring(castKind, who.id))
        if (sheet.subduer === who.id) writeSheet(ctx, creatureFields, id, { subdued: 0 });
      // Its head goes with it, or a fresh one would take its place. The table does this for the hidden.
      if (who.group === null || who.hidden) return;
      ctx.records.update(castKind, who.group, { count: ctx.records.get(castKind, who.group).count - 1 });
    },
  },
};
