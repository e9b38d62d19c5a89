import { GUIDE } from '#shared/games/fantasy-world/guide/index';
import type { Move } from '#shared/games/fantasy-world/moves';
import { LIMITS, STATS, TIER_NAMES, TIERS } from '#shared/games/fantasy-world/terms';
import type { RuleTopic } from '#shared/table/topics';
import { capital, listed } from '#shared/words';
import type { Reader } from '../../core/context';
import { allMoves } from './moves/all';

function moveInWords(move: Move, all: Move[]): string {
  const stat = STATS.find((one) => one === move.roll);
  const needs = all.filter(({ id }) => move.requires?.includes(id)).map(({ name }) => name);
  const facts = [
    move.class && `${capital(move.class)}’s ${move.type === 'start' ? 'Starting' : 'Growth'} move.`,
    needs.length > 0 && `Needs ${listed(needs, 'disjunction')}.`,
    move.limit && `${LIMITS[move.limit]}.`,
    move.roll !== 'none' && `Roll 2d6${stat ? ` + ${capital(stat)}` : ''}.`,
  ];
  const outcomes = move.roll === 'none' ? [] : TIERS.map((tier) => `${TIER_NAMES[tier]}: ${move[tier]}`);
  const choices = new Set(
    TIERS.flatMap((tier) => move.outcomes[tier].choices ?? []).flatMap(({ needs, text }) =>
      needs ? [] : text,
    ),
  );
  const lines = [move.trigger, facts.filter(Boolean).join(' '), move.text, ...outcomes];
  return [...lines, choices.size > 1 && `Choices: ${[...choices].join(' · ')}`].filter(Boolean).join('\n');
}

/** The World's side of the rules, and every move as this campaign has it. */
export function moreRules(ctx: Reader): RuleTopic[] {
  const moves = allMoves(ctx);
  return [
    ...GUIDE.flatMap(({ entries }) => entries),
    ...moves.map((move) => ({ title: move.name, text: moveInWords(move, moves) })),
  ];
}
