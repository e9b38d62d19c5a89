import type { Reader } from '../../core/context';
import { onStage } from '../../core/stage';
import { battlefieldOf, isDeclaring, isFight } from './rules/battlefield';
import { waitingBlows } from './rules/resolving';
import { readState } from './storage';

/** The next step, for someone who is trying the demo. */
export function hint(ctx: Reader): string {
  const fight = battlefieldOf(readState(ctx));
  if (!isFight(fight))
    return 'Press [Enter] to toss for whoever is on, or [J] to have the troupe begin a conflict.';
  if (waitingBlows(fight).length > 0)
    return 'The margin has made a wound or stress. Press [Enter] to mark it on the sheet.';
  const { current } = onStage(ctx).turn;
  if (isDeclaring(fight)) {
    const who = current === null ? 'the next' : fight.person(current).name;
    return `Everyone declares first. For ${who}, press [M] for melee and [Enter] for the likeliest target, or [N] to move on.`;
  }
  return fight.plan.some(({ state }) => state === 'open')
    ? 'Everyone has declared, and the next clash is on the card with its odds. Press [Enter] to toss it.'
    : 'That was the last clash. Press [Enter] to begin the next turn.';
}
