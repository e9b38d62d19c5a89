import { anyScreens } from './any';
import type { GameScreens } from './screens';
import { worldVsHeroScreens } from './world-vs-hero';

export const GAMES: Record<string, GameScreens> = {
  'world-vs-hero': worldVsHeroScreens,
  any: anyScreens,
};

export function screensOf(game: string): GameScreens {
  return GAMES[game] ?? anyScreens;
}
