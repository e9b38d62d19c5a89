import type { Game } from '../core/game';
import { actionPoints } from '../games/action-points';
import { anyGame } from '../games/any';
import { carringtonGame } from '../games/carrington';
import { fantasyWorld } from '../games/fantasy-world';
import { fayrewoodGame } from '../games/fayrewood';
import { worldVsHero } from '../games/world-vs-hero';

/** In the order that the welcome screen offers them. */
export const GAMES: Game[] = [
  fantasyWorld,
  worldVsHero,
  fayrewoodGame,
  carringtonGame,
  actionPoints,
  anyGame,
];
