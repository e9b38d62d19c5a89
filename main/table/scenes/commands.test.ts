import { expect, test } from 'vitest';
import { logOf, make, namesOf, passes, seat, turnOf } from '../../testing/play';
import { newTable } from '../../testing/table';

const stageOf = (table) =>
  Promise.all(['scenes.get', 'spotlight.show', 'cards.show'].map((read) => table.call(read)));

test('a scene is as it was left: order, turn, skips, cards and clocks', async () => {
  const table = newTable();
  const [, , cedar] = await seat(table, 'Ash', 'Birch', 'Cedar');
  await passes(table, 4);
  await table.call('spotlight.skip', { id: cedar });
  await table.call('cards.deal', { count: 3 });
  await table.call('clocks.tick', { id: await make(table, 'clocks.add', { name: 'Dawn' }) });
  const left = await stageOf(table);

  await table.call('scenes.add', { name: 'Cellar', party: true, stage: true });
  expect(await stageOf(table)).toMatchObject([{ clocks: [] }, { round: 1 }, { cards: [], stock: 52 }]);
  await passes(table, 2);
  await table.call('cards.deal', { count: 5 });
  table.restart();
  await table.call('scenes.stage', { id: left[0].id });
  expect(await stageOf(table)).toEqual(left);
});

test('preparing a scene logs nothing, and it opens with whoever was put first', async () => {
  const table = newTable();
  const id = await make(table, 'scenes.add', { name: 'Cellar', readAloud: 'It drips.' });
  await table.call('cast.add', { name: 'Ash', kind: 'pc' });
  await table.call('scenes.includeParty', { id });
  const moss = await make(table, 'cast.add', { name: 'Moss', kind: 'npc', scene: id });
  await table.call('spotlight.move', { id: moss, to: 0, scene: id });
  expect(await logOf(table)).toEqual([]);

  await table.call('scenes.stage', { id });
  await table.call('scenes.stage', { id });
  await table.call('scenes.narrate');
  expect(await logOf(table)).toEqual(['Cellar', 'Read aloud: It drips.']);
  expect([await turnOf(table), ...(await passes(table, 2))]).toEqual(['1 Moss', '1 Ash', '2 Moss']);
});

test('a list is in a scene once, can be put first, and stays in the campaign when taken out', async () => {
  const table = newTable();
  const { id } = await table.call('scenes.get');
  const one = await make(table, 'lists.add', { name: 'One', scene: id });
  const two = await make(table, 'lists.add', { name: 'Two', scene: id });
  await table.call('scenes.include', { id, part: two, first: true });
  await table.call('scenes.include', { id, part: two });
  expect(namesOf((await table.call('scenes.get')).lists)).toEqual(['Two', 'One']);
  await table.call('scenes.exclude', { id, part: two });
  expect((await table.call('cards.show')).list.id).toBe(one);
  expect(await table.call('lists.all')).toHaveLength(2);
});

test('a copy starts afresh, with the same cast and clocks of its own', async () => {
  const table = newTable();
  await seat(table, 'Ash', 'Birch');
  await passes(table, 3);
  const clock = await make(table, 'clocks.add', { name: 'Dawn' });
  await table.call('clocks.tick', { id: clock, by: 2 });
  const id = await make(table, 'scenes.duplicate', { id: (await table.call('scenes.get')).id });
  await table.call('scenes.stage', { id });
  expect(await table.call('scenes.get')).toMatchObject({ name: 'Opening scene 2', clocks: [{ filled: 0 }] });
  expect(await table.call('clocks.all')).toMatchObject([{ id: clock, filled: 2 }, { filled: 0 }]);
  expect([await turnOf(table), ...(await passes(table, 1))]).toEqual(['1 Ash', '1 Birch']);
});

test('the scene on stage cannot be removed; another takes its deck and leaves its cast', async () => {
  const table = newTable();
  await seat(table, 'Ash');
  await table.call('cards.deal');
  const { id } = await table.call('scenes.get');
  expect((await table.refusal('scenes.remove', { id })).message).toMatch(/is on stage/);
  await table.call('scenes.add', { name: 'Cellar', stage: true });
  await table.call('scenes.remove', { id });
  // The campaign, the cellar and Ash.
  expect(await table.call('campaign.check')).toMatchObject({ records: 3, problems: [] });
});

test('with no read-aloud text or no party, the refusal says what to make', async () => {
  const table = newTable();
  const { id } = await table.call('scenes.get');
  expect((await table.refusal('scenes.narrate')).message).toMatch(/no read-aloud text/);
  expect((await table.refusal('scenes.includeParty', { id })).message).toMatch(/no player characters/);
});
