import { expect, test } from 'vitest';
import { logOf, make, seat } from '../../testing/play';
import { newTable } from '../../testing/table';

const told = async (table) => (await table.call('player.view')).log.map(({ text }) => text);

test('pages run back from the latest, with no line missed or repeated', async () => {
  const table = newTable();
  for (const text of '123456') await table.call('log.note', { text });
  const pages = [];
  for (let before, more = true; more;) {
    const page = await table.call('log.page', { limit: 2, before });
    pages.push(page.lines.map(({ gm }) => gm.text).join(''));
    [before, more] = [page.lines[0].id, page.more];
  }
  expect(pages).toEqual(['56', '34', '12']);
});

test('filters by kind, words and audience combine', async () => {
  const table = newTable();
  await table.call('log.note', { text: 'The café burns' });
  await table.call('log.note', { text: 'The cafe was insured', gmOnly: true });
  await table.call('dice.roll', { expression: 'd6', label: 'Flee the café' });
  expect(await logOf(table, { text: 'CAFE' })).toHaveLength(3);
  expect(await logOf(table, { kinds: ['roll'] })).toEqual(['Flee the café (d6)']);
  expect(await logOf(table, { audience: 'gmOnly' })).toEqual(['Note: The cafe was insured']);
  expect(await logOf(table, { audience: 'public', kinds: ['note'], text: 'cafe the' })).toEqual([
    'Note: The café burns',
  ]);
});

test('a corrected note keeps its place, its time and its audience', async () => {
  const table = newTable();
  const id = await make(table, 'log.note', { text: 'Teh end', gmOnly: true });
  await table.call('log.note', { text: 'After' });
  const [{ at }] = (await table.call('log.page')).lines;
  table.wait(5);
  await table.call('log.correct', { id, text: 'The end' });
  expect((await table.call('log.page')).lines[0]).toMatchObject({
    id,
    at,
    gm: { text: 'The end' },
    players: null,
  });
  expect(await logOf(table, { text: 'teh' })).toEqual([]);
  await table.call('history.undo');
  expect(await logOf(table)).toEqual(['Note: Teh end', 'Note: After']);
});

test('a note can be shown to the players, corrected for them, and taken back', async () => {
  const table = newTable();
  const id = await make(table, 'log.note', { text: 'One', gmOnly: true });
  await table.call('log.correct', { id, gmOnly: false });
  await table.call('log.correct', { id, text: 'Two' });
  expect(await told(table)).toEqual(['Two']);
  await table.call('log.correct', { id, gmOnly: true });
  expect(await told(table)).toEqual([]);
});

test('a removed note comes back in its place', async () => {
  const table = newTable();
  const id = await make(table, 'log.note', { text: 'One' });
  await table.call('log.note', { text: 'Two' });
  await table.call('log.remove', { id });
  expect((await table.refusal('log.remove', { id })).code).toBe('not-found');
  await table.call('history.undo');
  expect(await told(table)).toEqual(['One', 'Two']);
});

test('a roll cannot be corrected or removed', async () => {
  const table = newTable();
  await table.call('dice.roll', { expression: 'd6' });
  const [{ id }] = (await table.call('log.page')).lines;
  for (const command of ['log.correct', 'log.remove']) {
    expect((await table.refusal(command, { id })).message).toMatch(/Only typed notes/);
  }
});

test('an old line keeps the names that it was written with', async () => {
  const table = newTable();
  const [actor] = await seat(table, 'Ash');
  await table.call('dice.roll', { expression: 'd6', actor });
  await table.call('cast.update', { id: actor, name: 'Ember' });
  await table.call('scenes.update', { id: (await table.call('scenes.get')).id, name: 'Cellar' });
  expect((await table.call('log.page', { kinds: ['roll'] })).lines).toMatchObject([
    { gm: { actor: 'Ash' }, scene: { name: 'Opening scene' } },
  ]);
});
