import { anyScreens } from './any';
import type { GameScreens } from './screens';

export const GAMES: Record<string, GameScreens> = {
  any: anyScreens,
};

export function screensOf(game: string): GameScreens {
  return GAMES[game] ?? anyScreens;
}
