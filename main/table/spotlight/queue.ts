import { castKind, type CastMember } from '#shared/table/cast';
import { firstTurn, type Scene, sceneKind, type Turn } from '#shared/table/scenes';
import { listed } from '#shared/words';
import { awayIds } from '../../core/away';
import type { Writer } from '../../core/context';
import { checkNotArchived, isHidden, isSecret } from '../../core/roster';
import { isOnStage } from '../../core/stage';
import { tell } from '../../core/tell';
import { knownTurn } from '../../core/known-turn';
import { jump, without } from '../../rules/turns';
import { dropPlaces, endAway, keepPlaces } from './kept-places';

/** Stores a turn, and an order with it, without anyone's turn beginning. */
export function setTurn(ctx: Writer, scene: Scene, turn: Turn, cast = scene.cast): void {
  const seenTurn = knownTurn(ctx, { turn, seenTurn: knownTurn(ctx, scene) });
  ctx.records.update(sceneKind, scene.id, { cast, turn, seenTurn });
}

/** Stores a turn that has just begun, logs it and tells the game. */
export function beginTurn(ctx: Writer, scene: Scene, next: Turn, order = scene.cast): void {
  const opensRound = next.round > scene.turn.round && isOnStage(ctx, scene);
  const reordered = opensRound ? ctx.game.campaignRules?.hooks.round(ctx, order) : undefined;
  const [turn, cast] = reordered ? [{ ...next, current: reordered.first }, reordered.order] : [next, order];
  const knownRound = knownTurn(ctx, scene).round;
  setTurn(ctx, scene, turn, cast);
  if (!isOnStage(ctx, scene)) return;
  if (turn.current === null) {
    ctx.game.hooks.nobodyOn?.(ctx);
    return;
  }
  const who = ctx.records.get(castKind, turn.current);
  const round = { about: [who], title: `${ctx.game.roundName ?? 'Round'} ${turn.round}` };
  if (turn.round !== scene.turn.round) tell(ctx, 'round', round);
  else if (!isSecret(ctx, who) && turn.round !== knownRound) {
    // Someone hidden opened the round. The players still get a line for the round, since a missing line would
    // give that away.
    tell(ctx, 'round', { ...round, text: 'The players see it begin now.', gmOnly: true }, round);
  }
  tell(ctx, 'turn', { about: [who], actor: who.name, title: 'Spotlight' });
  ctx.game.hooks.turn?.(ctx, who, turn.round);
}

/** Goes back to round 1. The players see that at once, even if whoever is `first` is hidden. */
export function restartRounds(ctx: Writer, scene: Scene, first: string | null, cast = scene.cast): void {
  beginTurn(ctx, scene, { ...firstTurn(), current: first }, cast);
  if (isHidden(ctx, first)) ctx.records.update(sceneKind, scene.id, { seenTurn: firstTurn() });
}

/**
 * Puts people in a scene, at the end of the order unless `after` is given. The first to join gets the
 * spotlight. On stage, someone who is absent or elsewhere only has a place kept.
 */
export function join(ctx: Writer, sceneId: string, people: CastMember[], after?: string): void {
  const scene = ctx.records.get(sceneKind, sceneId);
  const away = isOnStage(ctx, scene) ? awayIds(ctx) : [];
  const coming = people.filter(({ id }) => !scene.cast.includes(id) && !away.includes(id));
  const ids = people.map(({ id }) => id);
  const waiting = ids.filter((id) => away.includes(id));
  keepPlaces(ctx, sceneId, waiting, ids);
  coming.forEach(checkNotArchived);
  const [first] = coming;
  if (!first) return;
  const place = after === undefined ? scene.cast.length : scene.cast.indexOf(after) + 1;
  const cast = scene.cast.toSpliced(place, 0, ...coming.map(({ id }) => id));
  setTurn(ctx, scene, scene.turn.current === null ? jump(scene.turn, first.id) : scene.turn, cast);
  if (!isOnStage(ctx, scene)) return;
  announce(ctx, coming, 'On stage');
  tellGameOfArrival(ctx, coming);
}

export function tellGameOfArrival(ctx: Writer, coming: CastMember[]): void {
  ctx.game.campaignRules?.hooks.arrival(ctx, coming);
  ctx.game.hooks.arrival?.(ctx);
}

export function leave(ctx: Writer, sceneId: string, who: CastMember): void {
  const scene = ctx.records.get(sceneKind, sceneId);
  if (!scene.cast.includes(who.id)) return;
  if (isOnStage(ctx, scene)) announce(ctx, [who], 'Off stage');
  takeOut(ctx, scene, who.id);
}

/** Takes someone out of a scene's order without saying that they left. If they were on, the next turn begins. */
export function takeOut(ctx: Writer, scene: Scene, id: string): void {
  const turn = without(ctx.game.turnOrder(ctx, scene.id), scene.cast, scene.turn, id);
  const cast = scene.cast.filter((other) => other !== id);
  (scene.turn.current === id ? beginTurn : setTurn)(ctx, scene, turn, cast);
}

/** Whoever has the spotlight leaves last, so that it does not pass to someone who is leaving too. */
export function leaveEveryScene(ctx: Writer, people: CastMember[]): void {
  const ids = people.map(({ id }) => id);
  const scenes = ids.flatMap((id) => ctx.records.referring(sceneKind, id));
  endAway(ctx, ids);
  for (const [sceneId, current] of new Map(scenes.map(({ id, turn }) => [id, turn.current]))) {
    const inOrder = people.toSorted((a, b) => Number(a.id === current) - Number(b.id === current));
    for (const who of inOrder) leave(ctx, sceneId, who);
    dropPlaces(ctx, sceneId, ids);
  }
}

/** Hidden people get a line of their own, so that the public line shows no gap. */
export function announce(ctx: Writer, people: CastMember[], title: string): void {
  for (const secret of [false, true]) {
    const some = people.filter((who) => isSecret(ctx, who) === secret);
    if (some.length === 0) continue;
    tell(ctx, 'cast', { about: some, actor: listed(some.map((who) => who.name)), title });
  }
}
