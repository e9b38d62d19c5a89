import type { GameScreens } from '../screens';
import CharacterSheet from './CharacterSheet.vue';
import FayrewoodSpotlight from './FayrewoodSpotlight.vue';
import FayrewoodStage from './FayrewoodStage.vue';

export const fayrewoodScreens: GameScreens = {
  stage: FayrewoodStage,
  spotlight: FayrewoodSpotlight,
  sheet: CharacterSheet,
};
