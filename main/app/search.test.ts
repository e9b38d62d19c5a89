import { expect, test } from 'vitest';
import { make, namesOf } from '../testing/play';
import { newTable } from '../testing/table';

const find = async (table, text, more = {}) => namesOf(await table.call('search', { text, ...more }));

test.each([
  ['ferry', 'FERRYMAN'],
  ['erry', 'Ferryman'],
  ['eloise', 'Éloïse'],
  ['ÉLOÏSE', 'Eloise'],
  ['E\u0301loi', 'Éloïse'],
  ['狼', '灰色の狼たち'],
  ['늑대', '회색늑대들'],
  ['ВОЛК', 'Серый волк'],
  ['ΟΔΥΣ', 'Οδυσσέας'],
  ['bjorn', 'Bjørn'],
  ['lodz', 'Łódź'],
  ['strasse', 'Straße'],
  ["o'hare", 'O’Hare'],
  ['"gull"', 'The “Gull”'],
  ['  wolf   grey ', 'Grey wolf'],
  ['%', '100% rat'],
  ["' OR 1 --", "Rat' OR 1 --"],
])('%j finds %j, and nothing else', async (text, name) => {
  const table = newTable();
  await table.call('cast.add', { name, kind: 'npc' });
  expect(await find(table, text)).toEqual([name]);
});

test('the whole name comes first, then its start, a word, a part, other text, and the log from the latest', async () => {
  const table = newTable();
  await table.call('log.note', { text: 'An early rat' });
  await table.call('log.note', { text: 'A late rat' });
  await table.call('notes.add', { name: 'Attic', text: 'One rat.' });
  for (const name of ['Pirate', 'Giant rat', 'Ratcatcher', 'Rat']) await table.call('notes.add', { name });
  const best = [
    'Rat',
    'Ratcatcher',
    'Giant rat',
    'Pirate',
    'Attic',
    'Note · A late rat',
    'Note · An early rat',
  ];
  expect(await find(table, 'rat')).toEqual(best);
  for (const limit of [5, 6]) expect(await find(table, 'rat', { limit })).toEqual(best.slice(0, limit));
  expect(await find(table, 'rat', { kinds: ['log'] })).toEqual(best.slice(5));
});

test('secrets, tags, rows, read-aloud text and clocks are searched', async () => {
  const table = newTable();
  await table.call('cast.add', { name: 'A', kind: 'npc', secret: 'amber' });
  await table.call('cast.add', { name: 'B', kind: 'npc', tags: ['amber'] });
  await table.call('lists.addRow', {
    id: await make(table, 'lists.add', { name: 'C', dice: 'd4' }),
    text: 'amber',
  });
  await table.call('scenes.add', { name: 'D', readAloud: 'amber' });
  await table.call('clocks.add', { name: 'Amber sets' });
  expect(await find(table, 'amber')).toEqual(['Amber sets', 'A', 'B', 'C', 'D']);
});

test.each(['The road goes on. ', '길은 계속 이어진다. '])(
  'an excerpt of %j shows the match',
  async (filler) => {
    const table = newTable();
    await table.call('notes.add', {
      name: 'Road',
      text: `${filler.repeat(40)}A Stoat waits. ${filler.repeat(40)}`,
    });
    const [{ excerpt }] = await table.call('search', { text: 'stoat' });
    expect(excerpt).toMatch(/^….*A Stoat waits.*…$/);
    expect(excerpt.length).toBeLessThan(120);
  },
);

test('search follows a rename and its undo', async () => {
  const table = newTable();
  const id = await make(table, 'notes.add', { name: 'Stoat' });
  await table.call('notes.update', { id, name: 'Crane' });
  expect([await find(table, 'stoat'), await find(table, 'crane')]).toEqual([[], ['Crane']]);
  await table.call('history.undo');
  expect([await find(table, 'stoat'), await find(table, 'crane')]).toEqual([['Stoat'], []]);
});

test('no text finds nothing, unless a picker asks for a kind', async () => {
  const table = newTable();
  expect(await find(table, ' ')).toEqual([]);
  expect(await find(table, '', { kinds: ['scene'] })).toEqual(['Opening scene']);
});

test.each(['*', '?', '[', '[a-z]', ']', '%'])('%s is searched for as text', async (mark) => {
  const table = newTable();
  await table.call('notes.add', { name: 'Plain', text: 'moss' });
  await table.call('notes.add', { name: 'Marked', text: `moss${mark}` });
  expect((await table.call('search', { text: `moss${mark}` })).map(({ name }) => name)).toEqual(['Marked']);
});
