import { anyScreens } from './any';
import { carringtonScreens } from './carrington';
import type { GameScreens } from './screens';
import { worldVsHeroScreens } from './world-vs-hero';

export const GAMES: Record<string, GameScreens> = {
  'world-vs-hero': worldVsHeroScreens,
  carrington: carringtonScreens,
  any: anyScreens,
};

export function screensOf(game: string): GameScreens {
  return GAMES[game] ?? anyScreens;
}
