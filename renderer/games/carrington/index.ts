import type { GameScreens } from '../screens';
import ConflictStage from './ConflictStage.vue';
import GameSheet from './GameSheet.vue';
import PopcornPanel from './PopcornPanel.vue';

export const carringtonScreens: GameScreens = {
  stage: ConflictStage,
  spotlight: PopcornPanel,
  sheet: GameSheet,
};
