import { z } from 'zod';
import { read, write } from '../command';
import { id, recordKind, ref } from '../records';

/** Rank, then suit: `AS`, `5H`, `10C`, `QD`. */
export const card = z.string().regex(/^(?:[2-9AJQK]|10)[SHDC]$/);
export type Card = string;
export type Colour = 'black' | 'red';

/** As a person types it: `5h`, `Q♦`, `TS`. */
export const typedCard = z.string().max(30);

const laidCard = z.object({ card, faceUp: z.boolean(), marked: z.boolean() });
export type LaidCard = z.infer<typeof laidCard>;

const piles = z.object({
  /** Top card first. */
  stock: z.array(card),
  table: z.array(laidCard),
  discards: z.array(card),
});
export type Piles = z.infer<typeof piles>;

/** Each scene has a deck of its own, so its cards lie as they were left. */
export const deckKind = recordKind({
  kind: 'deck',
  noun: 'deck',
  schema: piles
    .extend({ id, scene: ref('scene') })
    .refine(
      ({ stock, table, discards }) =>
        [...stock, ...discards, ...table.map((laid) => laid.card)].length === 52 &&
        new Set([...stock, ...discards, ...table.map((laid) => laid.card)]).size === 52,
      'A deck holds 52 different cards',
    ),
});

export interface Tableau {
  cards: (LaidCard & { entry: { key: string; text: string } | null })[];
  stock: number;
  discards: number;
  /** The scene's first conflict list, which the cards pick from. */
  list: { id: string; name: string } | null;
}

export interface Dealt {
  cards: Card[];
  notice?: string;
}

export const cardCommands = {
  'cards.show': read('Shows the cards on the table, and the entry that each picks.', {}).returns<Tableau>(),
  'cards.deal': write('Deals cards from the deck, or lays the cards named from a real one.', {
    count: z.int().min(1).max(52).optional(),
    cards: z.array(typedCard).min(1).max(52).optional(),
    faceDown: z.boolean().optional(),
    replace: z.boolean().optional().describe('Discard the cards on the table first'),
  }).returns<Dealt>(),
  'cards.turn': write('Turns a card on the table over.', { card: typedCard }).returns<null>(),
  'cards.mark': write('Puts a marker on a card, or takes it off.', {
    card: typedCard,
    marked: z.boolean().default(true),
  }).returns<null>(),
  'cards.discard': write('Discards one card from the table, or all of them.', {
    card: typedCard.optional(),
  }).returns<null>(),
  'cards.shuffle': write('Shuffles the discards back into the deck.', {
    all: z.boolean().optional().describe('Gather the cards on the table too'),
  }).returns<null>(),
};
