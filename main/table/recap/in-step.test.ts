import { expect, test } from 'vitest';
import { make, seat } from '../../testing/play';
import { allThatPlayersGet } from '../../testing/seen';
import { newTable } from '../../testing/table';

/** A session that has ended, with its recap on the TV. `edit` is what the GM then does to its text. */
async function afterSession(edit, note = 'Moss poisoned the miller.') {
  const table = newTable();
  await seat(table, 'Ash');
  await table.call('sessions.start');
  await table.call('log.note', { text: 'The miller was found at dawn.' });
  const line = await make(table, 'log.note', { text: note });
  await table.call('sessions.end');
  const [{ id }] = await table.call('notes.all');
  await table.call('notes.update', { id, text: edit((await table.call('notes.get', { id })).text) });
  await table.call('players.show', { id });
  expect(await allThatPlayersGet(table)).toContain('poisoned');
  return { table, line, id };
}

test.each([
  ['is as it was written', (text) => text, 'found at dawn'],
  [
    'has other edits',
    (text) => `A grim night.\n\n${text.replace('at dawn', 'at noon')}`,
    /A grim night[^]*at noon/,
  ],
  [
    'has it in a sentence',
    (text) => text.replace('- Moss poisoned the miller.', '- Alas! Moss poisoned the miller. We wept.'),
    'Alas! We wept.',
  ],
  [
    'has it reworded',
    (text) => text.replace('Moss poisoned the miller', 'The miller? Moss poisoned him'),
    'found at dawn',
  ],
])('a note that is made GM-only leaves a recap that %s, and the rest stays', async (_, edit, kept) => {
  const { table, line, id } = await afterSession(edit);
  await table.call('log.correct', { id: line, gmOnly: true });
  expect(await allThatPlayersGet(table)).not.toContain('poisoned');
  expect((await table.call('player.view')).shown.html).toMatch(kept);
  expect((await table.call('notes.get', { id })).text).toContain('poisoned');
  await table.call('history.undo');
  expect((await table.call('player.view')).shown.html).toContain('poisoned');
});

test.each([
  ['removed', 'log.remove', {}, 'Grim.'],
  ['given a secret', 'log.correct', { text: 'Moss %%poisoned the miller and%% wept.' }, 'Moss wept.'],
])('so does a note that is %s', async (_, command, input, shown) => {
  const { table, line } = await afterSession((text) => `Grim.\n\n${text}`);
  await table.call(command, { id: line, ...input });
  expect(await allThatPlayersGet(table)).not.toContain('poisoned');
  expect((await table.call('player.view')).shown.html).toContain(shown);
});

test('an open thread leaves the later recaps that carried it on', async () => {
  const { table, line } = await afterSession((text) => text, 'Who poisoned the miller?');
  await table.call('sessions.start');
  await table.call('sessions.end');
  const second = async () => (await table.call('recap.export', { session: 2, players: true })).text;
  expect(await second()).toContain('poisoned');
  await table.call('log.correct', { id: line, gmOnly: true });
  expect(await second()).not.toContain('poisoned');
  expect(await allThatPlayersGet(table)).not.toContain('poisoned');
});
