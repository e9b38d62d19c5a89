import type { Move } from '#shared/games/fantasy-world/moves';
import { moveKind } from '#shared/games/fantasy-world/records';
import type { Tier } from '#shared/games/fantasy-world/terms';
import type { Reader } from '../../../core/context';
import { COMMON_MOVES } from './common';
import { define } from './define';
import { GROWTH_MOVES } from './growth';
import { STARTING_MOVES } from './starting';

const WRITTEN = [...COMMON_MOVES, ...STARTING_MOVES, ...GROWTH_MOVES];

/** A move with the options and choices that others lend it, and with the moves that bring it along. */
function withLoans(move: Move): Move {
  const lenders = WRITTEN.filter(({ adds }) => adds?.to === move.id);
  const options = lenders.flatMap(
    ({ id, adds }) => adds?.options?.map((one) => ({ ...one, needs: id })) ?? [],
  );
  const choices = lenders.flatMap(
    ({ id, adds }) => adds?.choices?.map((one) => ({ ...one, needs: id })) ?? [],
  );
  const outcome = (tier: Tier) => ({
    ...move.outcomes[tier],
    choices: [...(move.outcomes[tier].choices ?? []), ...choices],
  });
  return {
    ...move,
    options: [...move.options, ...options],
    outcomes:
      choices.length > 0
        ? { major: outcome('major'), minor: outcome('minor'), snag: outcome('snag') }
        : move.outcomes,
    grantedBy: WRITTEN.filter(({ grants }) => grants === move.id).map(({ id }) => id),
  };
}

export const GAME_MOVES = WRITTEN.map(withLoans);

/** The game's moves as this campaign has edited them, then the GM's own. */
export function allMoves(ctx: Reader): Move[] {
  const moves = new Map(GAME_MOVES.map((move) => [move.id, move]));
  for (const { id: record, base, ...fields } of ctx.records.all(moveKind)) {
    const id = base ?? record;
    const blank =
      base === null
        ? define(fields.name, { type: 'own', roll: 'choose', snag: '', common: true, clash: true })
        : moves.get(id);
    if (blank) moves.set(id, { ...blank, ...fields, id, record });
  }
  return [...moves.values()];
}
