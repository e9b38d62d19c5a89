import type { Card, Colour } from './cards';

/** How a card is written and spoken, on screen and on paper alike. */

const SUITS = {
  S: { symbol: '♠', name: 'spades', colour: 'black' },
  H: { symbol: '♥', name: 'hearts', colour: 'red' },
  D: { symbol: '♦', name: 'diamonds', colour: 'red' },
  C: { symbol: '♣', name: 'clubs', colour: 'black' },
} as const;
const COURT: Record<string, string> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' };

export interface CardFace {
  rank: string;
  symbol: string;
  colour: Colour;
  /** `Q♦` */
  short: string;
  /** `Queen of diamonds` */
  spoken: string;
}

export function cardFace(card: Card): CardFace {
  const rank = card.slice(0, -1);
  const { symbol, name, colour } = SUITS[card.slice(-1) as keyof typeof SUITS];
  return { rank, symbol, colour, short: rank + symbol, spoken: `${COURT[rank] ?? rank} of ${name}` };
}

/** Stands for a face-down card while secrets are hidden. `?1` is the first on the table. */
export const faceDownAt = (place: number) => `?${place + 1}`;
export const isStandIn = (card: string) => card.startsWith('?');
