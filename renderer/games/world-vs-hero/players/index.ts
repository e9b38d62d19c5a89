import type { PublicView } from '#shared/games/world-vs-hero/views';
import type { GameBoard } from '../../../player/game-board';
import HeroVitals from './HeroVitals.vue';
import TableauBoard from './TableauBoard.vue';

const TO_PLAY = { world: 'The World', hero: 'The heroes' };

export const worldVsHero: GameBoard<PublicView> = {
  board: TableauBoard,
  vitals: HeroVitals,
  phase: ({ adventure, round, rounds }) => `${adventure} · round ${round} of ${rounds}`,
  lead: ({ turn, round, rounds }) => (turn ? TO_PLAY[turn] : round < rounds ? 'Between rounds' : 'The end'),
};
