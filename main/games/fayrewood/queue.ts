import type { Writer } from '../../core/context';
import type { TurnOrder } from '../../core/game';
import { onStage } from '../../core/stage';
import { aroundTheTable } from '../../rules/turns';
import { setTurn } from '../../table/spotlight/queue';
import {
  type Fight,
  inSight,
  inState,
  isConcealed,
  isDeclaring,
  isFight,
  wholeBattlefield,
} from './rules/battlefield';
import type { State } from './rules/state';
import { readState } from './storage';

/** How a conflict orders the queue, and moves the spotlight. */

/** The id of whoever the table waits for. A clash is a player's moment, whoever began it. */
function dueIn(fight: Fight): string | undefined {
  if (isDeclaring(fight)) return inState(fight, 'waiting', 'standing')[0]?.who.id;
  const { lead } =
    fight.plan.find(({ state }) => state === 'harm') ??
    fight.plan.find(({ state }) => state === 'open') ??
    {};
  const ids = lead && !isConcealed(fight, lead) ? [lead.actor, lead.target] : [];
  const involved = ids.flatMap((id) => fight.partyOf(id ?? '') ?? []);
  return (involved.find(({ who }) => who.kind === 'pc') ?? involved[0])?.who.id;
}

/** Lines the queue up by side, and gives the spotlight to whoever the table now waits for. */
export function moveSpotlight(ctx: Writer, state: State = readState(ctx)): void {
  const whole = wholeBattlefield(state);
  if (!isFight(whole)) return;
  const order = whole.parties.map(({ who }) => who.id);
  // It first moves as if nobody were hidden, and that is what the players see while someone hidden is on.
  for (const fight of ctx.secretsHidden ? [inSight(whole)] : [inSight(whole), whole]) {
    const scene = onStage(ctx);
    const current = dueIn(fight) ?? scene.turn.current;
    setTurn(ctx, scene, { ...scene.turn, current, acted: [], skipped: [] }, order);
  }
}

/** Whoever comes in during a conflict joins their side. */
export function lineUp(ctx: Writer): void {
  const [scene, { conflict, parties }] = [onStage(ctx), wholeBattlefield(readState(ctx))];
  const order = parties.map(({ who }) => who.id);
  if (conflict) setTurn(ctx, scene, scene.turn, order);
}

/** The dead are passed over. In a conflict the order is by side, and only the board begins a new turn. */
export const turnOrder: TurnOrder = (ctx) => {
  const { parties, conflict } = wholeBattlefield(readState(ctx));
  return (order, turn) => {
    const seated = parties.filter(({ who }) => order.includes(who.id));
    const others = seated.some(({ who, dead }) => !dead && who.id !== turn.current);
    const ids = seated
      .filter(({ who, dead }) => !others || !dead || who.id === turn.current)
      .map(({ who }) => who.id);
    const next = aroundTheTable(ids, conflict ? { ...turn, acted: [] } : turn);
    if (!next) return null;
    const buried = others && seated.some(({ who, dead }) => dead && who.id === next.id);
    return { id: buried ? (ids[1] ?? next.id) : next.id, newRound: next.newRound && !conflict };
  };
};
