import type { Scene, Turn } from '#shared/table/scenes';
import type { Reader } from './context';
import { isHidden } from './roster';

/** The turn as the players know it: as it last stood while someone in sight was on. */
export function knownTurn(ctx: Reader, { turn, seenTurn }: Pick<Scene, 'turn' | 'seenTurn'>): Turn {
  return isHidden(ctx, turn.current) ? seenTurn : turn;
}
