import { goalKind, type KeptRoll, pickKind, rollKind } from '#shared/games/carrington/records';
import { sceneKind } from '#shared/table/scenes';
import type { Reader } from '../../core/context';
import { disclose, pick } from '../../core/gate/disclosure';
import { publicReader } from '../../core/gate/public-reader';
import { isHidden } from '../../core/roster';
import { openRolls } from './rules/improving';
import { readState } from './storage';

/** Whether a roll can still be improved, and was made in the open with nobody in it hidden since. */
function isInTheOpen(gm: Reader, { id, against, hands, targets }: KeptRoll): boolean {
  if (against?.secret || !openRolls(readState(gm)).some((open) => open.id === id)) return false;
  const seen = publicReader(gm);
  const involved = [against?.id, ...hands.map(({ who }) => who), ...targets.map((target) => target.id)];
  return involved.every((one) => one === undefined || seen.records.identify(one));
}

export const disclosures = [
  // They can tell a goal from a plain clock, and learn how hard it is by rolling.
  disclose(goalKind, { fields: (_, { clock }) => ({ clock, difficulty: 0 }) }),

  disclose(pickKind, {
    fields(gm, picked) {
      const { turn, seenTurn } = gm.records.get(sceneKind, picked.scene);
      const last = seenTurn.current;
      const hidden = isHidden(gm, picked.who);
      // While someone hidden is on, the players still see the turn with whoever had it before, and now done.
      if (hidden && last !== null && (turn.acted.includes(last) || turn.round > seenTurn.round))
        return { scene: picked.scene, who: last, spent: true };
      return pick(picked, 'scene', 'who', 'spent');
    },
  }),

  // It holds no more than its log line told them.
  disclose(rollKind, {
    isVisible: isInTheOpen,
    fields: (_, roll) => ({
      ...pick(roll, 'scene', 'diceKind', 'kind', 'difficulty', 'hands'),
      targets: roll.targets.map(({ id }) => ({ id, before: {}, after: {} })),
      condition: '',
      lines: [],
    }),
  }),
];
