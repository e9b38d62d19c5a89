import { expect, test } from 'vitest';
import { make } from '../../testing/play';
import { newTable } from '../../testing/table';

const piles = async (table) => {
  const { stock, cards, discards } = await table.call('cards.show');
  return [stock, cards.length, discards];
};

test('with 49 on the table and 2 discarded, a deal of 4 gives 3 and says so', async () => {
  const table = newTable();
  const { cards } = await table.call('cards.deal', { count: 51 });
  for (const card of cards.slice(0, 2)) await table.call('cards.discard', { card });
  const dealt = await table.call('cards.deal', { count: 4 });
  expect(dealt.cards).toHaveLength(3);
  expect(dealt.notice).toMatch(/discards were shuffled in. Only 3 of 4/);
  expect(new Set((await table.call('cards.show')).cards.map(({ card }) => card)).size).toBe(52);
  expect((await table.refusal('cards.deal')).message).toMatch(/All 52 cards are on the table/);
});

test('a card from a real deck cannot be laid twice', async () => {
  const table = newTable();
  await table.call('cards.deal', { cards: ['5h', 'Q♦'] });
  await table.call('cards.discard', { card: 'QD' });
  const refusal = async (input) => (await table.refusal('cards.deal', input)).message;
  expect(await refusal({ cards: ['2S', '5H'] })).toMatch(/5♥ is already on the table/);
  expect(await refusal({ cards: ['QD'] })).toMatch(/Q♦ is among the discards/);
  expect(await refusal({ cards: ['AS', '1s'] })).toMatch(/A♠ is named twice/);
  expect(await refusal({ cards: ['AS'], count: 2 })).toMatch(/2 are asked for/);
  expect(await piles(table)).toEqual([50, 1, 1]);
});

test('replacing discards the table, a shuffle takes back the discards, and gathering takes all', async () => {
  const table = newTable();
  await table.call('cards.deal', { count: 5 });
  await table.call('cards.deal', { count: 3, replace: true });
  expect(await piles(table)).toEqual([44, 3, 5]);
  await table.call('cards.shuffle');
  expect(await piles(table)).toEqual([49, 3, 0]);
  await table.call('cards.shuffle', { all: true });
  expect(await piles(table)).toEqual([52, 0, 0]);
  expect((await table.refusal('cards.discard')).message).toMatch(/no cards on the table/);
  expect((await table.refusal('cards.turn', { card: '5H' })).message).toMatch(/not on the table/);
});

test("each card shows the entry that it picks on the scene's conflict list", async () => {
  const table = newTable();
  const scene = (await table.call('scenes.get')).id;
  await table.call('lists.add', { name: 'Weather', dice: 'd6', scene });
  const id = await make(table, 'lists.add', { name: 'Trouble', scene });
  await table.call('lists.split', { id, row: (await table.call('lists.get', { id })).rows[4].id });
  await table.call('cards.deal', { cards: ['AS', '5C', '5D', '10H', 'KS'] });
  const { cards } = await table.call('cards.show');
  expect(cards.map(({ entry }) => entry.key)).toEqual(['1', '5B', '5R', '10', '10']);
});

test('a face-down card has no rank or suit for the players, whatever is done with it', async () => {
  const table = newTable();
  const id = await make(table, 'lists.add', { name: 'Trouble' });
  const play = async (card) => {
    await table.call('cards.deal', { cards: [card], faceDown: true });
    await table.call('cards.mark', { card });
    await table.call('lists.draw', { id, card });
    const laid = await table.call('player.view');
    await table.call('cards.discard', { card });
    const seen = [laid, await table.call('player.view')];
    for (let step = 0; step < 4; step++) await table.call('history.undo');
    return seen;
  };
  const seen = await play('7C');
  expect(seen[0].cards).toEqual([{ card: null, marked: true }]);
  expect(JSON.stringify(seen)).not.toMatch(/7C|♣|clubs/);
  expect(await play('QH')).toEqual(seen);
});

test('a card turned up is shown and logged', async () => {
  const table = newTable();
  await table.call('cards.deal', { cards: ['7C'], faceDown: true });
  await table.call('cards.turn', { card: '7C' });
  expect(await table.call('player.view')).toMatchObject({
    cards: [{ card: '7C' }],
    log: [
      { cards: [], text: '1 face down' },
      { title: 'Turned up', cards: ['7C'] },
    ],
  });
});
