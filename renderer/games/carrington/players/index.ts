import type { PublicConflict } from '#shared/games/carrington/views';
import type { GameBoard } from '../../../player/game-board';
import StressVitals from './StressVitals.vue';

export const carrington: GameBoard<PublicConflict> = {
  vitals: StressVitals,
  phase({ cast }, view) {
    const waiting = cast.filter(({ acted, out, place }) => !acted && !out && view.cast[place]?.turn !== 'on');
    return cast.length > 0 ? `Turn ${view.round} · ${waiting.length || 'nobody'} still to be picked` : '';
  },
  goals: ({ goals }) => goals,
};
