import type { Adventure } from '#shared/games/world-vs-hero/records';
import { castKind } from '#shared/table/cast';
import { listKind } from '#shared/table/lists';
import { firstTurn, sceneKind } from '#shared/table/scenes';
import { publicText } from '#shared/text/secrets';
import type { Reader, Writer } from '../../core/context';
import type { Seating } from '../../core/game';
import { onStage } from '../../core/stage';
import { stage } from '../../table/scenes/staging';
import { join, setTurn } from '../../table/spotlight/queue';
import { seatOf } from '../../table/spotlight/timing';
import { fold } from '../../text/fold';
import { activeHeroes, findOnTable, heroPlayers, isOver, ownerNow, worldPlayers } from './adventure';
import type { Way } from './declaration';

/** How an adventure shows on the shared table: as scenes, and as shares of the evening. */

/** A location is played in the first scene that holds its list. If none does, one is made. */
export function stageLocation(ctx: Writer, adventure: Adventure, list: string): void {
  const homes = ctx.records.referring(sceneKind, list);
  const scene =
    homes.find(({ id }) => id === onStage(ctx).id) ??
    homes[0] ??
    ctx.records.add(sceneKind, { name: ctx.records.get(listKind, list).name, lists: [list] });
  join(ctx, scene.id, activeHeroes(ctx, adventure));
  stage(ctx, scene);
}

/** Whoever a scene was made by or from comes on stage. Someone who comes of a secret entry comes on hidden. */
export function bringOn(ctx: Writer, { hero, entry }: Way): void {
  const scene = onStage(ctx);
  const who = entry?.cast ? ctx.records.get(castKind, entry.cast.id) : hero;
  if (!who || who.archived || scene.cast.includes(who.id)) return;
  const secret = entry?.text && !publicText(entry.text) && who.kind !== 'pc';
  join(ctx, scene.id, [secret ? ctx.records.update(castKind, who.id, { hidden: true }) : who]);
}

/** The game's own lines tell of rounds and turns, so this logs neither. */
export function lightUp(ctx: Writer, round: number, hero: string | null): void {
  const scene = onStage(ctx);
  const current = hero !== null && scene.cast.includes(hero) ? hero : null;
  setTurn(ctx, scene, { ...firstTurn(), round, current });
}

const worldSeat = (owner = '') => `world ${fold(publicText(owner))}`;

/** A scene is told after its roll, so the time goes to whoever made the last one. */
export function seating(ctx: Reader): Seating | null {
  const adventure = findOnTable(ctx);
  if (!adventure?.play) return null;
  const owners = worldPlayers(adventure);
  const several = owners.length > 1;
  const active = activeHeroes(ctx, adventure).map(({ id }) => id);
  const heroes = adventure.heroes.map(({ hero }) => ctx.records.get(castKind, hero));
  const last = adventure.play.scenes.at(-1);
  const world = worldSeat(several ? ownerNow(adventure) : '');
  return {
    holder: isOver(adventure)
      ? null
      : last?.side === 'world'
        ? world
        : (last?.hero ?? onStage(ctx).turn.current),
    seats: [
      ...(several ? owners : ['']).map((owner) => ({
        name: owner || 'World',
        holders: [worldSeat(owner)],
        present: worldSeat(owner) === world,
      })),
      ...heroPlayers(adventure, heroes).map((theirs) => seatOf(theirs, active)),
    ],
  };
}
