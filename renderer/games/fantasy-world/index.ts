import { BookOpen, Hourglass, Shield } from '@lucide/vue';
import type { GameScreens } from '../screens';
import { offerGameActions } from './actions';
import './game.css';
import FantasySpotlight from './run/FantasySpotlight.vue';
import FantasyStage from './run/FantasyStage.vue';
import AgentsScreen from './screens/AgentsScreen.vue';
import FellowshipScreen from './screens/FellowshipScreen.vue';
import MovesScreen from './screens/MovesScreen.vue';
import GameSheet from './sheet/GameSheet.vue';

export const fantasyWorldScreens: GameScreens = {
  stage: FantasyStage,
  spotlight: FantasySpotlight,
  sheet: GameSheet,
  screens: [
    {
      name: 'fellowship',
      label: 'Fellowship',
      icon: Shield,
      keys: 'Shift F',
      kinds: [],
      component: FellowshipScreen,
    },
    {
      name: 'agents',
      label: 'Agents',
      icon: Hourglass,
      keys: 'Shift A',
      kinds: ['agent'],
      component: AgentsScreen,
    },
    {
      name: 'moves',
      label: 'Moves',
      icon: BookOpen,
      keys: 'Shift M',
      kinds: ['move'],
      component: MovesScreen,
    },
  ],
  offerActions: offerGameActions,
};
