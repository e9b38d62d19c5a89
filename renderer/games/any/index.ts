import { offerCardActions } from '../../table/cards/actions';
import type { GameScreens } from '../screens';
import AnyStage from './AnyStage.vue';

export const anyScreens: GameScreens = { stage: AnyStage, offerActions: offerCardActions };
