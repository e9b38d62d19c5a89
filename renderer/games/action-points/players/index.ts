import { duration } from '#shared/games/action-points/terms';
import type { PublicView } from '#shared/games/action-points/views';
import type { GameBoard } from '../../../player/game-board';
import PoolVitals from './PoolVitals.vue';

export const actionPoints: GameBoard<PublicView> = {
  vitals: PoolVitals,
  phase: ({ fightSeconds }, { round }) =>
    fightSeconds === null ? '' : `Fight · round ${round} · ${duration(fightSeconds)} gone`,
};
