import { commands, info } from '#shared/games/carrington/index';
import { goalKind, pickKind, rollKind } from '#shared/games/carrington/records';
import { characterFields, threatFields } from '#shared/games/carrington/sheet';
import { sheetOf } from '#shared/sheets/fields';
import { castKind } from '#shared/table/cast';
import { clockKind } from '#shared/table/clocks';
import { absentIds } from '../../core/away';
import { routes, type Writer } from '../../core/context';
import type { Game } from '../../core/game';
import { party } from '../../core/roster';
import { castLine, tell } from '../../core/tell';
import { sceneSheet } from '../../print/scenes';
import { aroundTheTable } from '../../rules/turns';
import { writeSheet } from '../../table/cast/sheets';
import { fledMonsters, playerView } from './board';
import { handlers } from './commands';
import { demo } from './demo';
import { disclosures } from './disclosures';
import { copyGoal, goalCaption, goalOf } from './goals';
import { reference } from './reference';
import { rehearsal } from './rehearsal';
import { endSession } from './rules/growth';
import { hasRested } from './rules/monsters';
import { ruleTables } from './rules/tables';
import { printedSheets, sheets } from './sheets';
import { asPerson, pickOnStage, play, readState, rulesIn } from './storage';

function offerReturns(ctx: Writer): void {
  const state = readState(ctx);
  for (const who of fledMonsters(ctx, state).filter((one) => hasRested(state, one))) {
    writeSheet(ctx, threatFields, who.id, { offered: true });
    const title = who.mayRecover ? 'May return with its shield' : 'May return, but has no recovery left';
    tell(ctx, ...castLine(who, title, { gmOnly: true }));
  }
}

/** Gives back the uses of aspects and Powers. */
function refresh(ctx: Writer): void {
  for (const who of ctx.records.having(castKind, 'kind', 'pc')) {
    const eldritchPowers = sheetOf(characterFields, who).eldritchPowers.map((power) => ({
      ...power,
      used: 0,
    }));
    writeSheet(ctx, characterFields, who.id, { spent: [], eldritchPowers, lasting: null });
  }
}

export const carringtonGame: Game = {
  info,
  editable: { 'carrington.setGoal': (ctx, { id }) => goalOf(ctx, ctx.records.get(clockKind, id)) },
  routes: routes(commands, handlers),
  records: [goalKind, pickKind, rollKind],
  sheets,
  ruleTables,
  reference,
  // This only says where the spotlight rests when the table moves it, as when whoever is on leaves.
  turnOrder: (ctx) => (order, turn) => {
    const rules = rulesIn(ctx);
    const actors = order.filter((id) => !asPerson(ctx, ctx.records.get(castKind, id), rules).out);
    return aroundTheTable(actors.some((id) => id !== turn.current) ? actors : order, turn);
  },
  disclosures,
  rehearsal,
  playerView,
  printSheets: [sceneSheet(goalCaption), ...printedSheets],
  demo,
  roundName: 'Turn',
  nextIsChosen: () => true,
  hooks: {
    clockCopy: copyGoal,
    turn(ctx) {
      const picked = pickOnStage(ctx);
      if (picked) ctx.records.remove(picked.id);
    },
    session(ctx, event, { startedAt }) {
      // A session started from an earlier line is already under way, and what was spent in it stays spent.
      if (event === 'end' || startedAt === ctx.now) refresh(ctx);
      for (const { id } of ctx.records.all(rollKind)) ctx.records.remove(id);
      const ids = party(ctx).map(({ id }) => id);
      const played = ids.filter((id) => !absentIds(ctx).includes(id));
      if (event === 'end') play(ctx, endSession, { ids: played });
      else {
        for (const id of ids) writeSheet(ctx, characterFields, id, { advanced: false });
        offerReturns(ctx);
      }
    },
    // A copy starts unhurt.
    copy(ctx, { id, kind }) {
      const unhurt = { stress: 0, takenOut: false };
      const shielded = { shieldStress: 0, shieldGone: false, fledAt: null, recoveries: 0, offered: false };
      if (kind !== 'pc') writeSheet(ctx, threatFields, id, { ...unhurt, ...shielded });
      else writeSheet(ctx, characterFields, id, { ...unhurt, conditions: [], reeling: false, spent: [] });
    },
  },
};
