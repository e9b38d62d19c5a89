import { conflictKind } from '#shared/games/fayrewood/conflict';
import type { commands } from '#shared/games/fayrewood/index';
import { MOST_HEADS } from '#shared/games/fayrewood/terms';
import type { Handlers } from '../../core/context';
import { Refusal } from '../../core/refusal';
import { tell } from '../../table/log/old-tell';
import { type Forbid, referee } from '../../table/rules/rulings';
import { setByHand } from '../../table/log/old-tell';
import { type Fight, fieldOf, fightOf, openNames, saveConflict } from './field';
import { muster } from './people';
import { carryOver } from './plan';
import { checkDeclared, waitingBlows } from './resolving';

function checkApplied(fight: Fight, forbid: Forbid): void {
  const victims = waitingBlows(fight).map(({ id }) => fight.person(id));
  if (victims.length > 0)
    forbid(`Damage to ${openNames(victims)} is not on a sheet yet. Apply it or waive it.`);
}

type Turning = `fayrewood.${'begin' | 'setFirst' | 'nextTurn' | 'end'}`;

export const turnHandlers: Pick<Handlers<typeof commands>, Turning> = {
  'fayrewood.begin': (ctx, { first }) => {
    const { scene, conflict, parties } = fieldOf(ctx);
    if (conflict) throw new Refusal('refused', 'This scene has a conflict already. End it first.');
    if (parties.length === 0) throw new Refusal('refused', 'Nobody is in this scene yet. Add someone first.');
    ctx.action('begin conflict');
    for (const { who } of parties) if (who.side !== 'apart' && who.count <= MOST_HEADS) muster(ctx, who);
    const begun = ctx.records.add(conflictKind, { scene: scene.id, first });
    tell(ctx, 'round', { title: `The ${first} begin a conflict · Turn 1` }, 'everyone');
    saveConflict(ctx, begun, {});
  },

  'fayrewood.setFirst': (ctx, { first }) => {
    const { conflict } = fightOf(ctx);
    if (conflict.first === first) return;
    ctx.action('change who is first');
    setByHand(ctx, `The ${first} declare first`);
    saveConflict(ctx, conflict, { first });
  },

  'fayrewood.nextTurn': (ctx, { anyway }) => {
    const [fight, forbid] = [fightOf(ctx), referee(ctx, anyway)];
    const { conflict, plan } = fight;
    checkApplied(fight, forbid);
    checkDeclared(fight, forbid);
    const owed = plan.filter(({ state }) => state === 'open').map(({ lead }) => fight.person(lead.actor));
    if (owed.length > 0) {
      forbid(`A turn lasts until everyone has acted. Resolve or withdraw what ${openNames(owed)} declared.`);
    }
    const turn = conflict.turn + 1;
    ctx.action(`turn ${turn}`);
    tell(ctx, 'round', { title: `Turn ${turn}` }, 'everyone');
    saveConflict(ctx, conflict, { turn, declared: [], ...carryOver(conflict, fight.isActive, fight.rules) });
  },

  'fayrewood.end': (ctx, { anyway }) => {
    const fight = fightOf(ctx);
    checkApplied(fight, referee(ctx, anyway));
    ctx.action('end conflict');
    ctx.records.remove(fight.conflict.id);
    tell(ctx, 'round', { title: `The conflict ends in turn ${fight.conflict.turn}` }, 'everyone');
  },
};
