import { describe, expect, test } from 'vitest';
import { newList } from '../../testing/lists';
import { make } from '../../testing/play';
import { newTable } from '../../testing/table';

test.each([
  [undefined, '1,2,3,4,5,6,7,8,9,10'],
  ['d4', '1,2,3,4'],
  ['2d3', '2,3,4,5,6'],
  ['d100', '1–10,11–20,21–30,31–40,41–50,51–60,61–70,71–80,81–90,91–100'],
])('a new list on %s covers every total', async (dice, keys) => {
  const list = await newList(newTable(), 'New', dice);
  expect((await list.rows()).join()).toBe(keys);
  expect((await list.view()).warnings).toEqual([]);
});

test('a plain die grows and shrinks with its rows', async () => {
  const table = newTable();
  const list = await newList(table, 'Beasts', 'd2', 'Wolf\nBear');
  await table.call('lists.addRow', { id: list.id, text: 'Boar' });
  expect((await list.view()).dice).toBe('d3');
  await table.call('lists.removeRow', await list.at(0));
  expect([(await list.view()).dice, ...(await list.rows())]).toEqual(['d2', '1 Bear', '2 Boar']);
});

test('a plain die of 66 sides does not turn into d66', async () => {
  const list = await newList(newTable(), 'Beasts', 'd2', 'Wolf\n'.repeat(66));
  const { rows, warnings } = await list.view();
  expect(warnings).toEqual([]);
  expect(rows[0].chance).toBeCloseTo(1 / 66);
});

test('new dice keep the rows and warn of gaps, until the totals are shared out', async () => {
  const table = newTable();
  const list = await newList(table, 'Beasts', 'd2', 'Wolf\nBear');
  await table.call('lists.update', { id: list.id, dice: 'd6' });
  expect((await list.view()).warnings).toEqual([expect.stringMatching(/No row covers a roll of 3–6/)]);
  await table.call('lists.spread', { id: list.id });
  expect(await list.rows()).toEqual(['1–3 Wolf', '4–6 Bear']);
});

test.each([
  ['d100', '91-00', '91–100'],
  ['d100', ' 01 – 04', '1–4'],
  ['4dF', '-4 to -2', '-4 to -2'],
])('on %s the key %j reads %j, and can be typed back', async (dice, typed, key) => {
  const table = newTable();
  const list = await newList(table, 'Odds', dice);
  for (const text of [typed, key]) {
    await table.call('lists.setRow', { ...(await list.at(0)), key: text });
    expect((await list.rows())[0]).toBe(key);
  }
  expect((await table.refusal('lists.setRow', { ...(await list.at(0)), key: '9-2' })).code).toBe('invalid');
});

test("a row's chance is that of its totals, or of its cards in a full deck", async () => {
  const table = newTable();
  const outOf = async (list, ways) =>
    (await list.view()).rows.map(({ chance }) => Number((chance * ways).toFixed(6)));
  expect(await outOf(await newList(table, 'Sky', '2d6', '2d6\n2-6 Fog\n7 Rain\n8-12 Sun'), 36)).toEqual([
    15, 6, 15,
  ]);
  const trouble = await newList(table, 'Trouble');
  await table.call('lists.split', await trouble.at(0));
  expect(await outOf(trouble, 52)).toEqual([2, 2, 4, 4, 4, 4, 4, 4, 4, 4, 16]);
});

describe('a conflict list', () => {
  test('splits an entry, and joins it with the words of both halves', async () => {
    const table = newTable();
    const list = await newList(table, 'Trouble', undefined, 'Fog\nEels');
    await table.call('lists.split', await list.at(0));
    await table.call('lists.setRow', { ...(await list.at(1)), text: 'Fire' });
    expect((await list.rows()).slice(0, 3)).toEqual(['1B Fog', '1R Fire', '2 Eels']);
    await table.call('lists.split', { ...(await list.at(1)), split: false });
    expect((await list.rows()).slice(0, 2)).toEqual(['1 Fog / Fire', '2 Eels']);
  });

  test('keeps its ten entries', async () => {
    const table = newTable();
    const { id, at } = await newList(table, 'Trouble');
    for (const [command, input] of [
      ['lists.addRow', { id }],
      ['lists.removeRow', await at(0)],
      ['lists.setRow', { ...(await at(0)), key: '11' }],
      ['lists.update', { id, dice: 'd10' }],
      ['lists.spread', { id }],
    ]) {
      expect((await table.refusal(command, input)).message).toMatch(/keeps its ten entries/);
    }
  });
});

test('a copy is edited apart from its original', async () => {
  const table = newTable();
  const list = await newList(table, 'Beasts', 'd2', 'Wolf\nBear');
  await table.call('lists.addRow', { id: await make(table, 'lists.duplicate', { id: list.id }) });
  expect(await table.call('lists.index')).toMatchObject([
    { name: 'Beasts', rowCount: 2 },
    { name: 'Beasts 2', rowCount: 3 },
  ]);
});

describe('pasting', () => {
  test('lines fill the rows from one down, and the table grows', async () => {
    const table = newTable();
    const list = await newList(table, 'Beasts', 'd2', 'Wolf\nBear');
    await table.call('lists.fill', { ...(await list.at(1)), text: ' Boar \r\n\r\nLynx\r\n' });
    expect([(await list.view()).dice, ...(await list.rows())]).toEqual(['d3', '1 Wolf', '2 Boar', '3 Lynx']);
  });

  test.each([
    '1. Wolf\n2. Bear',
    '1 Wolf\n2 Bear',
    '\ufeff1 Wolf\r\n2 Bear\r\n',
    '1 Wolf\r2 Bear',
    '1\tWolf\n2\tBear',
    'd2\n1 Wolf\n2 Bear',
    'd2 Beast\r\n1 Wolf\r\n2 Bear',
  ])('%j on the first row replaces the table', async (text) => {
    const list = await newList(newTable(), 'Beasts', 'd6', text);
    expect([(await list.view()).dice, ...(await list.rows())]).toEqual(['d2', '1 Wolf', '2 Bear']);
  });

  test.each([
    ['2d6 wolves', '1d4 bears'],
    ['d4 wolves', 'A bear'],
    ['1.5 tons of salt', 'Rope'],
    ['10:30 bell', 'Noon bell'],
  ])('%j and %j are two rows, and no heading or key', async (first, second) => {
    const list = await newList(newTable(), 'Finds', 'd3', `${first}\n${second}`);
    expect(await list.rows()).toEqual([`1 ${first}`, `2 ${second}`, '3']);
  });

  test('keys on lines of their own, as from a PDF, make rows', async () => {
    const list = await newList(newTable(), 'Road', 'd10', '01–04\nLost mule\n05–10\nToll of 2–3 coins');
    expect(await list.rows()).toEqual(['1–4 Lost mule', '5–10 Toll of 2–3 coins']);
  });

  test('a keyed conflict list brings its splits', async () => {
    const rest = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((entry) => `${entry}. Eels`);
    const list = await newList(newTable(), 'Trouble', undefined, ['1B. Fog', '1R. Fire', ...rest].join('\n'));
    expect((await list.rows()).slice(0, 3)).toEqual(['1B Fog', '1R Fire', '2 Eels']);
  });

  test('what does not fit a conflict list is refused', async () => {
    const table = newTable();
    const { at } = await newList(table, 'Trouble');
    const refusal = async (index, text) =>
      (await table.refusal('lists.fill', { ...(await at(index)), text })).message;
    expect(await refusal(8, 'A\nB\nC')).toMatch(/3 lines, and there is room for 2/);
    expect(await refusal(0, '01-50 Fog\n51-00 Fire')).toMatch(/not one conflict list/);
  });
});
