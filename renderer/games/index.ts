import { actionPointsScreens } from './action-points';
import { anyScreens } from './any';
import { carringtonScreens } from './carrington';
import type { GameScreens } from './screens';
import { fayrewoodScreens } from './fayrewood';
import { worldVsHeroScreens } from './world-vs-hero';

export const GAMES: Record<string, GameScreens> = {
  'world-vs-hero': worldVsHeroScreens,
  fayrewood: fayrewoodScreens,
  carrington: carringtonScreens,
  'action-points': actionPointsScreens,
  any: anyScreens,
};

export function screensOf(game: string): GameScreens {
  return GAMES[game] ?? anyScreens;
}
