import { castKind } from '#shared/table/cast';
import { clockKind } from '#shared/table/clocks';
import type { playerCommands, PlayerView } from '#shared/table/player';
import type { Handlers, Reader } from '../../core/context';
import { sheetRole } from '../../core/game';
import { stageDeck } from '../cards/stage-deck';
import { isSecret, seenCount } from '../cast/roster';
import { onStage, theCampaign } from '../scenes/stage';
import { knownTurn } from '../spotlight/queue';
import { pass } from '../spotlight/turns';

const LOG_LINES = 30;

/** An allow-list: nothing of the GM's is spread into it, and it holds no ids, whose gaps could be read. */
export function playerView(ctx: Reader): PlayerView {
  const scene = onStage(ctx);
  const seen = scene.cast.map((id) => ctx.records.get(castKind, id)).filter((who) => !isSecret(ctx, who));
  const order = seen.map(({ id }) => id);
  const follows = ctx.game.turnOrder(ctx);
  const known = knownTurn(ctx, scene);
  // Someone hidden is on, and nobody in sight was on before. An empty spotlight would give that away.
  const gap = scene.turn.current !== null && !order.includes(known.current ?? '');
  const turn = gap ? pass(follows, order, known) : known;
  const next = ctx.game.nextIsChosen ? null : pass(follows, order, turn).current;
  return {
    campaign: theCampaign(ctx).name,
    scene: scene.name,
    round: turn.round,
    cast: seen.map((who) => ({
      name: who.name,
      kind: who.kind,
      portrait: who.portrait,
      tags: who.tags,
      description: who.description,
      count: seenCount(ctx, who),
      turn: who.id === turn.current ? 'on' : who.id === next ? 'next' : null,
      fields: ctx.game.fields
        .filter((field) => field.public && field.roles.includes(sheetRole(who)))
        .map((field) => ({ label: field.label, value: field.read(who.sheet) })),
    })),
    cards: (stageDeck(ctx)?.table ?? []).map(({ card, faceUp, marked }) => ({
      card: faceUp ? card : null,
      marked,
    })),
    clocks: scene.clocks
      .map((id) => ctx.records.get(clockKind, id))
      .filter(({ hidden }) => !hidden)
      .map(({ name, segments, filled }) => ({ name, segments, filled })),
    log: ctx.log
      .lines({ public: true, limit: LOG_LINES })
      .flatMap(({ at, kind, players }) => (players ? [{ at, kind, ...players }] : [])),
    game: ctx.game.playerView(ctx),
  };
}

export const playerHandlers: Handlers<typeof playerCommands> = { 'player.view': playerView };
