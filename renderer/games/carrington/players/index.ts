import type { PublicConflict } from '#shared/games/carrington/views';
import type { GameBoard } from '../../../player/game-board';
import PopcornBoard from './PopcornBoard.vue';
import StressVitals from './StressVitals.vue';

export const carrington: GameBoard<PublicConflict> = {
  vitals: StressVitals,
  board: PopcornBoard,
  phase: (_, { round }) => `Turn ${round}`,
  goals: ({ goals }) => goals,
};
