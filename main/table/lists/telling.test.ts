import { expect, test } from 'vitest';
import { make, namesOf } from '../../testing/play';
import { allThatPlayersGet } from '../../testing/seen';
import { newTable } from '../../testing/table';

/** A list whose every row reads the same. */
async function listOf(table, name, text, { dice = 'd2', cast, ...fields } = {}) {
  const id = await make(table, 'lists.add', { name, dice: dice ?? undefined });
  await table.call('lists.update', { id, ...fields });
  for (const row of (await table.call('lists.get', { id })).rows)
    await table.call('lists.setRow', { id, row: row.id, text, cast });
  return id;
}
const draws = async (table) => (await table.call('player.view')).log.filter(({ kind }) => kind === 'draw');
const onScreen = async (table) => namesOf((await table.call('player.view')).cast);

test('a draw is the GM’s until it is told, and undo takes the telling back', async () => {
  const table = newTable();
  await table.call('lists.draw', { id: await listOf(table, 'Clues', 'Moss did it. %%With Wren.%%') });
  expect(await allThatPlayersGet(table)).not.toMatch(/Moss|Clues/);
  await table.call('log.note', { text: 'Later' });
  await table.call('log.tell');
  expect(await draws(table)).toMatchObject([{ title: 'Clues', text: 'Moss did it.' }]);
  expect((await table.refusal('log.tell')).message).toMatch(/no draw/);
  await table.call('history.undo');
  expect(await draws(table)).toEqual([]);
});

test('with secrets hidden, Tell tells nothing, and does not show whether a draw is waiting', async () => {
  const table = newTable();
  const tell = async () =>
    (await table.dispatcher.dispatch({ name: 'log.tell', input: {}, secretsHidden: true }, 'gm')).reply;
  const withNone = await tell();
  expect(withNone.error.message).toMatch(/Press H/);
  await table.call('lists.draw', { id: await listOf(table, 'Clues', 'Moss did it.') });
  expect(await tell()).toEqual(withNone);
  expect(await allThatPlayersGet(table)).not.toMatch(/Moss|Clues/);
});

test.each([
  [{ public: true }, {}, 1],
  [{ public: true }, { gmOnly: true }, 0],
  [{}, { gmOnly: false }, 1],
  [{ public: false }, {}, 0],
])('from a list with %j, a draw with %j tells %i', async (fields, input, told) => {
  const table = newTable();
  await table.call('lists.draw', { id: await listOf(table, 'Weather', 'Rain', fields), ...input });
  expect(await draws(table)).toHaveLength(told);
});

test('the entry of a face-up card is told, and that of a face-down one never by itself', async () => {
  const table = newTable();
  const id = await listOf(table, 'Pass', 'Rockfall', { dice: null });
  await table.call('cards.deal', { cards: ['5H'] });
  await table.call('cards.deal', { cards: ['7C'], faceDown: true });
  for (const input of [{ card: '5H' }, { card: '7C' }, { card: '7C', gmOnly: false }, {}])
    await table.call('lists.draw', { id, ...input });
  expect(await draws(table)).toMatchObject([{ cards: ['5H'], text: 'Rockfall' }]);
});

test('a call inside a secret tells neither its list nor its result, even if that has marks of its own', async () => {
  const table = newTable();
  const cast = await make(table, 'cast.add', { name: 'Assassin', kind: 'npc' });
  await listOf(table, 'Killers', 'a poisoner %%and a liar%% for hire', { cast, public: true });
  const id = await listOf(table, 'Road', 'A monk. %%He is [[Killers]]%%');
  const { rows } = await table.call('lists.draw', { id, gmOnly: false });
  expect(rows[0].text).toBe('A monk. %%He is a poisoner and a liar for hire%%');
  expect(await draws(table)).toMatchObject([{ text: 'A monk.' }]);
  expect(JSON.stringify(await table.call('player.phone'))).not.toMatch(/Killers|poisoner|liar|Assassin/);
  expect(namesOf((await table.call('scenes.get')).cast)).toEqual(['Assassin']);
});

test('whoever an untold draw brings on is hidden until it is told', async () => {
  const table = newTable();
  const cast = await make(table, 'cast.add', { name: 'Wolves', kind: 'group', count: 3 });
  await table.call('lists.draw', { id: await listOf(table, 'Road', 'An ambush', { cast }) });
  expect([namesOf((await table.call('scenes.get')).cast), await onScreen(table)]).toEqual([['Wolves'], []]);
  await table.call('log.tell');
  expect(await onScreen(table)).toEqual(['Wolves']);
});

test('the players’ print holds the public lists alone', async () => {
  const table = newTable();
  await listOf(table, 'Murderers', 'Moss');
  const print = { what: 'lists', players: true };
  expect((await table.refusal('print.document', print)).message).toMatch(/mark a list as public/);
  await listOf(table, 'Weather', 'Rain %%Poisoned%%', { public: true });
  const { text } = await table.call('print.document', print);
  expect([/Weather[^]*Rain/.test(text), /Murderers|Poisoned/.test(text)]).toEqual([true, false]);
});
