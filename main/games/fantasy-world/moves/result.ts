import type { Result } from '#shared/games/fantasy-world/records';
import type { Reaction } from '#shared/games/fantasy-world/terms';
import type { Blow, Move, MoveOption, ResultView } from '#shared/games/fantasy-world/views';
import type { Reader } from '../../../core/context';
import { sizeGap } from '../harm-rules';
import { bodyOf, person, sheetOf } from '../people';
import { actsAt, groupLedBy } from '../situation';
import { against, allMoves, getMove } from './book';

const optionsOf = (move: Move, last: Result) => move.options.filter(({ id }) => last.options.includes(id));

export function choicesOf(ctx: Reader, last: Result) {
  const move = against(getMove(ctx, last.move), last.target ? person(ctx, last.target).kind : undefined);
  const known = last.actor ? sheetOf(person(ctx, last.actor)).moves : [];
  const choices = (move.outcomes[last.tier].choices ?? []).filter(
    ({ id, needs }) =>
      (!needs || known.includes(needs)) && !optionsOf(move, last).some(({ bars }) => bars === id),
  );
  return { move, choices };
}

export const barredBy = (last: Result | null): Reaction[] =>
  last?.move === 'brawl' && last.reaction === 'owed' ? ['harm', 'turn'] : [];

/** The harm that a move leads to. A leader's share of it lands on their group, and so on them. */
function blowsOf(ctx: Reader, last: Result, style: MoveOption | undefined): Blow[] {
  if (!last.actor || last.harm !== 'owed') return [];
  const actor = person(ctx, last.actor);
  const target = last.target ? person(ctx, last.target) : undefined;
  const took = (choices: string[] | null, id: string) => Number(choices?.includes(id) ?? false);
  const size = style?.size && sizeGap(style.size, actsAt(ctx, actor)) > 0 ? style.size : undefined;
  const dealt: Blow[] = target
    ? [
        {
          target: target.id,
          from: actor.id,
          level: bodyOf(actor).deals,
          terrible: took(last.chosen, 'terrible') + Number(style?.deals === 'terrible'),
          little: took(last.answered, 'little') + Number(style?.deals === 'little'),
          attackerSize: size,
        },
      ]
    : [];
  if (last.move !== 'brawl') return dealt;
  const group = groupLedBy(ctx, actor);
  const taken: Blow = {
    target: (group && group.id !== target?.id ? group : actor).id,
    from: target?.id,
    level: target ? bodyOf(target).deals : 'temp',
    terrible: took(last.answered, 'terrible'),
    little: took(last.chosen, 'little'),
    ignoreTemp: !group && style?.ignoreTemp,
    targetSize: size,
  };
  return [taken, ...dealt];
}

export function resultView(ctx: Reader, last: Result | null): ResultView | null {
  // A move of the GM's own may have been removed since.
  if (!last || !allMoves(ctx).some(({ id }) => id === last.move)) return null;
  const { move, choices } = choicesOf(ctx, last);
  return {
    ...last,
    name: move.name,
    text: last.total === null ? move.text : move[last.tier],
    choices: choices.map(({ id, text, effects = [] }) => {
      const who = effects.some(({ to }) => to === 'anyone' || (to === 'target' && !last.target));
      return { id, text, asks: who ? 'who' : effects.some(({ wound }) => wound) ? 'box' : null };
    }),
    barred: barredBy(last),
    blows: blowsOf(ctx, last, optionsOf(move, last)[0]),
  };
}
