import { describe, expect, test } from 'vitest';
import { enter, logOf, make, namesOf, portrait, seat } from '../../testing/play';
import { newTable } from '../../testing/table';

const castOf = async (table) => namesOf(await table.call('cast.all'));
const npc = (table, name, more = {}) => make(table, 'cast.add', { name, kind: 'npc', ...more });

describe('names', () => {
  test.each([
    ['Guard x2', ['Guard 1', 'Guard 2']],
    ['Guard×2', ['Guard 1', 'Guard 2']],
    ['2x Guard', ['Guard 1', 'Guard 2']],
    ['Guard x1', ['Guard']],
    ['Rex 2', ['Rex 2']],
    ['Unit X 23', ['Unit X 23']],
  ])('%j makes %j', async (name, names) => {
    const table = newTable();
    await npc(table, name);
    expect(await castOf(table)).toEqual(names);
  });

  test('from one template, only the several are numbered, and each goes its own way', async () => {
    const table = newTable();
    const id = await npc(table, 'Template');
    await table.call('cast.addCounter', { id, label: 'Harm' });
    for (const name of ['Moss', 'Flint']) await table.call('cast.duplicate', { id, name });
    const { ids } = await table.call('cast.duplicate', { id, name: 'Guard x2' });
    const [counter] = (await table.call('cast.get', { id: ids[1] })).counters;
    await table.call('cast.setCounter', { id: ids[1], counter: counter.id, by: 1 });
    const { items } = await table.call('cast.page');
    expect(items.map(({ name, counters }) => `${name}: ${counters[0].value}`)).toEqual([
      'Flint: 0',
      'Guard 1: 0',
      'Guard 2: 1',
      'Moss: 0',
      'Template: 0',
    ]);
  });

  test('numbers carry on from those in use', async () => {
    const table = newTable();
    await npc(table, 'Guard');
    await table.call('cast.duplicate', { id: await npc(table, 'Guard x2') });
    expect(await castOf(table)).toEqual(['Guard', 'Guard 2', 'Guard 3', 'Guard 4']);
  });

  test.each(['Rat x101', 'Rat x0'])('%j is refused, and a group is suggested', async (name) => {
    expect((await newTable().refusal('cast.add', { name, kind: 'npc' })).message).toMatch(/1 to 100.*group/);
  });
});

test('an edit changes only the fields that it gives', async () => {
  const table = newTable();
  const id = await npc(table, 'Moss', { secret: 'A spy', hidden: true });
  await table.call('cast.update', { id, tags: ['sly', 'old', 'sly'] });
  expect(await table.call('cast.get', { id })).toMatchObject({
    secret: 'A spy',
    hidden: true,
    tags: ['sly', 'old'],
  });
});

test('a page has characters, groups, then NPCs, and its filters combine', async () => {
  const table = newTable();
  await npc(table, 'Guard 10', { tags: ['sleepy'] });
  await npc(table, 'Guard 9');
  await npc(table, 'Cook', { description: 'Sleepy, feeds the guard' });
  const id = await make(table, 'cast.add', { name: 'Rats', kind: 'group' });
  await table.call('cast.addMember', { id, name: 'Whisker' });
  await seat(table, 'Zed');
  const page = async (filter) => namesOf((await table.call('cast.page', filter)).items);

  expect(await page({})).toEqual(['Zed', 'Rats', 'Cook', 'Guard 9', 'Guard 10']);
  expect(await table.call('cast.page', { offset: 1, limit: 1 })).toMatchObject({ items: [{ id }], total: 5 });
  expect(await page({ kind: 'group' })).toEqual(['Rats']);
  expect(await page({ name: 'guard' })).toEqual(['Guard 9', 'Guard 10']);
  expect(await page({ name: 'whisk' })).toEqual(['Whisker']);
  expect(await page({ name: '', text: 'sleepy' })).toEqual(['Cook', 'Guard 10']);
  expect(await page({ name: 'guard', text: 'sleepy' })).toEqual(['Guard 10']);
});

test('the archived leave the stage and the page, until they are brought back', async () => {
  const table = newTable();
  const id = await enter(table, { name: 'Moss' });
  await table.call('cast.update', { id, archived: true });
  expect((await table.call('spotlight.show')).order).toEqual([]);
  expect((await table.call('cast.page')).total).toBe(0);
  expect((await table.call('cast.page', { archived: true })).total).toBe(1);
  expect((await table.refusal('spotlight.join', { id })).message).toMatch(/Moss is archived/);
  await table.call('cast.update', { id, archived: false });
  expect((await table.call('spotlight.join', { id })).current).toBe(id);
});

describe('counters and fields', () => {
  test('a counter with a maximum stops at its ends, refuses a value past them, and is logged on stage', async () => {
    const table = newTable();
    const [id] = await seat(table, 'Ash');
    const counter = await make(table, 'cast.addCounter', { id, label: 'Harm', max: 4 });
    for (const by of [3, 3, 1, -9]) await table.call('cast.setCounter', { id, counter, by });
    expect((await table.refusal('cast.setCounter', { id, counter, value: 5 })).message).toMatch(/0 to 4/);
    expect(await logOf(table, { text: 'harm' })).toEqual([
      'Ash: Harm: 0 → 3 of 4',
      'Ash: Harm: 3 → 4 of 4',
      'Ash: Harm: 4 → 0 of 4',
    ]);
  });

  test('a counter with none may go below 0, and prep off stage is not logged', async () => {
    const table = newTable();
    const id = await npc(table, 'Moss');
    const counter = await make(table, 'cast.addCounter', { id, label: 'Coin' });
    await table.call('cast.setCounter', { id, counter, by: -7 });
    expect((await table.call('cast.get', { id })).counters).toMatchObject([{ value: -7 }]);
    expect(await logOf(table)).toEqual([]);
  });

  test('a field is changed and removed by its id', async () => {
    const table = newTable();
    const id = await npc(table, 'Moss');
    const field = await make(table, 'cast.addField', { id, label: 'Wants', value: 'Gold' });
    const detail = await make(table, 'cast.addField', { id, label: 'Wants' });
    await table.call('cast.setField', { id, field, value: 'Sleep' });
    await table.call('cast.removeDetail', { id, detail });
    expect((await table.call('cast.get', { id })).fields).toEqual([
      { id: field, label: 'Wants', value: 'Sleep' },
    ]);
    expect((await table.refusal('cast.removeDetail', { id, detail })).code).toBe('not-found');
  });
});

describe('a portrait', () => {
  test('that was cleared comes back with undo', async () => {
    const table = newTable();
    const id = await npc(table, 'Moss');
    for (const base64 of [portrait(), null]) await table.call('cast.setPortrait', { id, base64 });
    await table.call('history.undo');
    const { type, bytes } = table.dispatcher.picture((await table.call('cast.get', { id })).portrait, 'gm');
    expect([type, bytes.toString('base64')]).toEqual(['image/png', portrait()]);
  });

  test.each([
    ['an SVG', 'invalid', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
    ['nothing', 'invalid', Buffer.alloc(0)],
    ['the first bytes of a PNG', 'invalid', Buffer.from(portrait(), 'base64').subarray(0, 14)],
    ['the first bytes of a JPEG', 'invalid', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16])],
    ['over 10 MB', 'too-large', Buffer.alloc(10 * 1024 * 1024 + 1)],
  ])('cannot be %s', async (_, code, bytes) => {
    const table = newTable();
    const input = { id: await npc(table, 'Moss'), base64: bytes.toString('base64') };
    expect((await table.refusal('cast.setPortrait', input)).code).toBe(code);
  });
});
