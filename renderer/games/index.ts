import { actionPointsScreens } from './action-points';
import { anyScreens } from './any';
import { carringtonScreens } from './carrington';
import { fantasyWorldScreens } from './fantasy-world';
import type { GameScreens } from './screens';
import { fayrewoodScreens } from './fayrewood';
import { worldVsHeroScreens } from './world-vs-hero';

export const GAMES: Record<string, GameScreens> = {
  'fantasy-world': fantasyWorldScreens,
  'world-vs-hero': worldVsHeroScreens,
  fayrewood: fayrewoodScreens,
  carrington: carringtonScreens,
  'action-points': actionPointsScreens,
  any: anyScreens,
};

export function screensOf(game: string): GameScreens {
  return GAMES[game] ?? anyScreens;
}
