import { conflictKind } from '#shared/games/fayrewood/conflict';
import { commands, info } from '#shared/games/fayrewood/index';
import { groupSheet, personSheet } from '#shared/games/fayrewood/sheet';
import { routes } from '../../core/context';
import type { Game } from '../../core/game';
import { board, playerView } from './board';
import { declaringHandlers } from './declaring';
import { demo } from './demo';
import { disclosures, publicSheet } from './disclosures';
import { editable } from './editable';
import { conflictOnStage } from './field';
import { fields } from './fields';
import { byTrack, writeSheet } from './people';
import { characterSheets } from './print';
import { lineUp, turnOrder } from './queue';
import { reference } from './reference';
import { resolvingHandlers } from './resolving';
import { rosters } from './roster';
import { sheetHandlers } from './sheets';
import { ruleTables } from './tables';
import { tossHandlers } from './tosses';
import { turnHandlers } from './turns';

export const fayrewoodGame: Game = {
  info,
  editable,
  routes: routes(commands, {
    ...sheetHandlers,
    ...tossHandlers,
    ...turnHandlers,
    ...declaringHandlers,
    ...resolvingHandlers,
    'fayrewood.board': board,
  }),
  records: [conflictKind],
  disclosures,
  publicSheet,
  sheets: { pc: personSheet, npc: personSheet, member: personSheet, group: groupSheet },
  fields,
  ruleTables,
  reference,
  turnOrder,
  nextIsChosen: (ctx) => conflictOnStage(ctx) !== undefined,
  playerView,
  printSheets: [...rosters, characterSheets],
  demo,
  hooks: {
    arrival: lineUp,
    // Another of someone comes in fresh.
    copy(ctx, copy) {
      if (copy.kind !== 'group') writeSheet(ctx, copy.id, { ...byTrack(() => 0), dead: false });
    },
  },
};
