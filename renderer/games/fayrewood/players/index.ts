import type { PublicView } from '#shared/games/fayrewood/views';
import type { GameBoard } from '../../../player/game-board';
import LaneBoard from './LaneBoard.vue';
import WoundVitals from './WoundVitals.vue';

export const fayrewood: GameBoard<PublicView> = {
  board: LaneBoard,
  vitals: WoundVitals,
  phase: ({ conflict }, { round }) => (conflict ? `Conflict · turn ${conflict.turn}` : `Round ${round}`),
};
