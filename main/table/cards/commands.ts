import type { cardCommands, LaidCard } from '#shared/table/cards';
import type { Handlers, Writer } from '../../core/context';
import { tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { alter, deal, dealNamed, discard, freshDeck, laidCard, parseCard, reshuffle } from './deck';
import { saveDeck, stageDeck } from './stage-deck';

const pilesOf = (ctx: Writer) => stageDeck(ctx) ?? freshDeck(ctx.roll);

/** The players are told how many cards lie face down, and never which. */
function tellCards(
  ctx: Writer,
  title: string,
  laid: Pick<LaidCard, 'card' | 'faceUp'>[],
  steps?: string[],
): void {
  const seen = laid.filter(({ faceUp }) => faceUp);
  const text = seen.length < laid.length ? `${laid.length - seen.length} face down` : undefined;
  const wording = (some: typeof laid) => ({
    about: [],
    title,
    cards: some.map(({ card }) => card),
    text,
    steps,
  });
  tell(ctx, 'cards', { ...wording(laid), gmOnly: true }, wording(seen));
}

export const cardHandlers: Omit<Handlers<typeof cardCommands>, 'cards.show'> = {
  'cards.deal': (ctx, { count, cards: named, faceDown = false, replace }) => {
    if (named && count !== undefined && count !== named.length) {
      throw new Refusal(
        'invalid',
        `${named.length} cards are named, but ${count} are asked for. Give one or the other.`,
      );
    }
    ctx.action('deal');
    const before = pilesOf(ctx);
    const from = replace ? discard(before, before.table) : before;
    const { piles, cards, notice } = named
      ? dealNamed(from, named.map(parseCard), !faceDown)
      : deal(from, count ?? 1, !faceDown, ctx.roll);
    saveDeck(ctx, piles);
    tellCards(ctx, 'Dealt', piles.table.slice(-cards.length), notice ? [notice] : undefined);
    return { cards, notice };
  },
  'cards.turn': (ctx, input) => {
    const piles = pilesOf(ctx);
    const { card, faceUp } = laidCard(piles, input.card);
    ctx.action('turn card');
    saveDeck(ctx, alter(piles, card, { faceUp: !faceUp }));
    tellCards(ctx, faceUp ? 'Turned down' : 'Turned up', [{ card, faceUp: !faceUp }]);
  },
  'cards.mark': (ctx, input) => {
    const piles = pilesOf(ctx);
    const laid = laidCard(piles, input.card);
    if (laid.marked === input.marked) return;
    ctx.action('marker');
    saveDeck(ctx, alter(piles, laid.card, { marked: input.marked }));
    tellCards(ctx, input.marked ? 'Marked' : 'Marker taken off', [laid]);
  },
  'cards.discard': (ctx, { card }) => {
    const piles = pilesOf(ctx);
    const going = card === undefined ? piles.table : [laidCard(piles, parseCard(card))];
    if (going.length === 0) throw new Refusal('refused', 'There are no cards on the table to discard.');
    ctx.action('discard');
    saveDeck(ctx, discard(piles, going));
    tellCards(ctx, 'Discarded', going);
  },
  'cards.shuffle': (ctx, { all }) => {
    ctx.action('shuffle');
    saveDeck(ctx, all ? freshDeck(ctx.roll) : reshuffle(pilesOf(ctx), ctx.roll));
    tell(ctx, 'cards', { about: [], title: all ? 'Gathered and shuffled' : 'Shuffled' });
  },
};
