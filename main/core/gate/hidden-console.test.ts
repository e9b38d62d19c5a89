import { expect, test } from 'vitest';
import { enter, make, namesOf, seat } from '../../testing/play';
import { withSecretsHidden } from '../../testing/seen';
import { newTable } from '../../testing/table';

test('no picker or search finds a future scene, a private list or note, or a secret word', async () => {
  const table = newTable();
  await enter(table, { name: 'Moss %%the dragon%%', secret: 'A dragon' });
  await table.call('scenes.add', { name: 'The dragon’s lair' });
  await table.call('lists.add', { name: 'Dragon’s hoard' });
  await table.call('notes.add', { name: 'The dragon’s letter', handout: true });
  await table.call('log.note', { text: 'Dusk %%and a dragon%%' });
  const found = async (name, input?) => (await withSecretsHidden(table, name, input)).value;
  expect(namesOf(await found('scenes.all'))).toEqual(['Opening scene']);
  expect([await found('lists.index'), await found('notes.all')]).toEqual([[], []]);
  expect(await found('search', { text: 'dragon' })).toEqual([]);
  expect((await found('cast.page', { text: 'dragon' })).items).toEqual([]);
  expect(namesOf(await found('search', { text: 'moss', kinds: ['cast'] }))).toEqual(['Moss']);
});

test('a face-down card has no name, and can still be turned up', async () => {
  const table = newTable();
  await table.call('cards.deal', { cards: ['7C'], faceDown: true });
  const [{ card }] = (await withSecretsHidden(table, 'cards.show')).value.cards;
  expect(card).toBe('?1');
  await withSecretsHidden(table, 'cards.turn', { card });
  expect((await table.call('player.view')).cards).toMatchObject([{ card: '7C' }]);
});

test('a refusal names nobody hidden and no secret', async () => {
  const table = newTable();
  await seat(table, 'Ash');
  const refusal = async (name, hidden) => {
    const id = await make(table, 'cast.add', { name, kind: 'npc', hidden });
    return (await withSecretsHidden(table, 'spotlight.jump', { id })).error.message;
  };
  expect(await refusal('Lurker', true)).toMatch(/^That cannot be done just now\. Press H/);
  expect(await refusal('Moss %%the traitor%%', false)).toMatch(/^Moss is not in/);
});

test('an item is edited by the part of its name that the console shows', async () => {
  const table = newTable();
  const id = await enter(table, { name: 'Moss', tags: ['%%Spy%%', 'Calm %%drugged%%', 'Tall'] });
  const edits = [{ op: 'remove', path: ['tags', { is: ['Calm'], at: 0 }] }];
  await withSecretsHidden(table, 'edit', { command: 'cast.update', input: { id }, edits });
  expect((await table.call('cast.get', { id })).tags).toEqual(['%%Spy%%', 'Tall']);
});

test('a name or an item that is retyped keeps the secret that the console does not show', async () => {
  const table = newTable();
  const id = await enter(table, { name: 'Moss %%the traitor%%', tags: ['Tall', 'Calm %%drugged%%'] });
  await withSecretsHidden(table, 'cast.update', { id, name: 'Mossback' });
  const edits = [{ op: 'set', path: ['tags', { is: ['Calm'], at: 1 }], to: 'Sleepy' }];
  await withSecretsHidden(table, 'edit', { command: 'cast.update', input: { id }, edits });
  expect(await table.call('cast.get', { id })).toMatchObject({
    name: 'Mossback %%the traitor%%',
    tags: ['Tall', 'Sleepy %%drugged%%'],
  });
  await table.call('cast.update', { id, name: 'Moss' });
  expect((await table.call('cast.get', { id })).name).toBe('Moss');
});
