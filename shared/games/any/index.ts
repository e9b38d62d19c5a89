import type { GameInfo } from '../../campaign';

export const info: GameInfo = {
  id: 'any',
  name: 'Any game',
  blurb: 'Cast, scenes, spotlight, lists, cards, dice and clocks, for whatever you play.',
};

export const commands = {};
