import { actionPoints } from '../games/action-points';
import { anyGame } from '../games/any';
import { carringtonGame } from '../games/carrington';
import { fantasyWorld } from '../games/fantasy-world';
import { fayrewoodGame } from '../games/fayrewood';
import { worldVsHero } from '../games/world-vs-hero';
import type { Game } from './game';

/** In the order that the welcome screen offers them. */
export const GAMES: Game[] = [
  fantasyWorld,
  worldVsHero,
  fayrewoodGame,
  carringtonGame,
  actionPoints,
  anyGame,
];
