import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptedRoll, seededRoll } from '../../testing/rollers';
import { deal, dealNamed, discard, freshDeck, parseCard, reshuffle, shuffled } from './deck';

test.each([
  ['5h', '5H'],
  [' 10 s', '10S'],
  ['TS', '10S'],
  ['1c', 'AC'],
  ['Q♦\ufe0f', 'QD'],
  ['k♤', 'KS'],
])('%j is %s', (typed, card) => {
  expect(parseCard(typed)).toBe(card);
});

test.each(['', '5', '11H', 'H5', 'Joker'])('%j is no card', (typed) => {
  expect(() => parseCard(typed)).toThrow(/is not a card. Give its rank/);
});

test('each run of faces gives another order, so a shuffle is as fair as its dice', () => {
  const orders = [1, 2, 3].flatMap((a) =>
    [1, 2].map((b) => shuffled([...'abc'], scriptedRoll(a, b, 1)).join('')),
  );
  expect(orders.toSorted()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('whatever is done, the deck is 52 different cards', async () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom('deal', 'name', 'discard', 'shuffle'), fc.integer({ min: 1, max: 52 })),
    {
      maxLength: 30,
      size: 'max',
    },
  );
  await fc.assert(
    fc.property(fc.nat(), steps, (seed, script) => {
      const roll = seededRoll(seed);
      let piles = freshDeck(roll);
      for (const [step, count] of script) {
        if (step === 'deal' && piles.table.length < 52) {
          const dealt = deal(piles, count, true, roll);
          expect(dealt.cards).toHaveLength(Math.min(count, 52 - piles.table.length));
          piles = dealt.piles;
        }
        if (step === 'name') piles = dealNamed(piles, piles.stock.slice(-count), false).piles;
        if (step === 'discard') piles = discard(piles, piles.table.slice(0, count));
        if (step === 'shuffle') piles = reshuffle(piles, roll);
        const all = [...piles.stock, ...piles.discards, ...piles.table.map(({ card }) => card)];
        expect([all.length, new Set(all).size]).toEqual([52, 52]);
      }
    }),
  );
});
