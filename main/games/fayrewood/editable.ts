import type { PoolChoice } from '#shared/games/fayrewood/conflict';
import type { Editable } from '../../core/game';
import { commitmentOf, fightOf } from './rules/battlefield';
import { readState } from './storage';

/** The pillar and the skill are left out, since to name one is also to make it the usual one. */
const addedDice = ({ boons, banes, extra }: PoolChoice, usual: number[]) => ({
  boons,
  banes,
  extra: extra ?? usual,
});

export const editable: Editable = {
  'fayrewood.amend': (ctx, { id }) => {
    const fight = fightOf(readState(ctx));
    const { pool, resist } = commitmentOf(fight, id);
    return {
      pool: addedDice(pool, []),
      resist: addedDice(resist, [fight.rules.defence.die].filter(Boolean)),
    };
  },
};
