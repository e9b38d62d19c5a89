import { anyGame } from '../games/any';
import type { Game } from './game';

/** In the order that the welcome screen offers them. */
export const GAMES: Game[] = [anyGame];
