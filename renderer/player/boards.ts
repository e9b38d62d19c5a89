import type { PlayerView } from '#shared/table/player';
import { actionPoints } from '../games/action-points/players';
import { carrington } from '../games/carrington/players';
import { fantasyWorld } from '../games/fantasy-world/players';
import { fayrewood } from '../games/fayrewood/players';
import { worldVsHero } from '../games/world-vs-hero/players';
import type { GameBoard } from './game-board';

const BOARDS: Record<string, GameBoard<never>> = {
  'action-points': actionPoints,
  carrington,
  'fantasy-world': fantasyWorld,
  fayrewood,
  'world-vs-hero': worldVsHero,
};

/** The parts and the words that a view's game has for it. */
export function boardOf(view: PlayerView) {
  const own = (view.game === null ? undefined : BOARDS[view.gameId]) ?? {};
  const game = view.game as never;
  const lead = own.lead?.(game);
  const whose = (turn: string) =>
    lead === undefined ? view.cast.find((who) => who.turn === turn) : undefined;
  return {
    board: own.board,
    vitals: own.vitals,
    phase: own.phase?.(game, view) ?? (view.cast.length > 0 ? `Round ${view.round}` : ''),
    goals: own.goals?.(game) ?? [],
    lead,
    on: whose('on'),
    next: whose('next'),
  };
}
