import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commonCommands } from '#shared/contract';
import { logOf, make, pushes, seat } from '../testing/play';
import { newTable } from '../testing/table';

test('the fixed commands keep their fields', async () => {
  const table = newTable();
  const add = (input) => make(table, 'cast.add', input);
  const ash = await add({ name: 'Ash', kind: 'pc' });
  const rats = await add({ name: 'Rats', kind: 'group', count: 9 });
  const moss = await add({ name: 'Moss', kind: 'npc', hidden: true, secret: 'A spy' });
  await table.call('cast.remove', { id: moss });
  expect(await table.call('cast.all')).toMatchObject([
    { id: ash, name: 'Ash', kind: 'pc' },
    { id: rats, name: 'Rats', kind: 'group' },
  ]);

  const rows = (count) =>
    Array.from({ length: count }, (_, at) => ({ from: at + 1, to: at + 1, text: `Row ${at + 1}` }));
  await table.call('import.commit', {
    lists: [
      { name: 'Weather', dice: 'd4', rows: rows(4) },
      { name: 'Trouble', dice: null, rows: rows(10) },
    ],
  });
  const [weather, trouble] = await table.call('lists.all');
  expect(weather).toMatchObject({ name: 'Weather', rows: rows(4).map(({ text }) => ({ text })) });
  expect(await table.call('lists.draw', { id: weather.id, total: 3 })).toMatchObject({
    rows: [{ text: 'Row 3' }],
  });
  expect(await table.call('lists.draw', { id: trouble.id, card: 'QD' })).toMatchObject({
    rows: [{ text: 'Row 10' }],
  });
  expect(await table.call('dice.roll', { expression: '2d8-3', label: 'Climb', dice: [5, 2] })).toMatchObject({
    total: 4,
  });
  await table.call('log.note', { text: 'Hush', gmOnly: true });

  for (const id of [ash, rats]) await table.call('spotlight.join', { id });
  expect(await table.call('spotlight.show')).toMatchObject({ round: 1, current: ash, order: [ash, rats] });
  expect(await table.call('spotlight.next')).toMatchObject({ round: 1, current: rats, order: [ash, rats] });
  await table.call('spotlight.leave', { id: ash });
  await table.call('history.undo');
  await table.call('history.redo');
  expect((await table.call('search', { text: 'rats' }))[0].name).toBe('Rats');
  expect((await table.call('player.view')).cast).toMatchObject([{ name: 'Rats', count: 9, turn: 'on' }]);
});

test.each([
  [{ name: 'cast.fly' }, 'unknown-command', /“cast.fly”/],
  [{ name: 'constructor' }, 'unknown-command', /no command/],
  ['cast.all', 'invalid', /object/],
  [{ name: 'log.note', input: { text: 'Hi' }, id: '' }, 'invalid', /^id:/],
  [{ name: 'cast.add', input: { name: 'Moss' } }, 'invalid', /^kind:/],
  [{ name: 'cast.add', input: { name: '  ', kind: 'npc' } }, 'invalid', /Give it a name/],
  [{ name: 'cast.add', input: { name: 'Moss', kind: 'npc', hiden: true } }, 'invalid', /hiden/],
  [{ name: 'clocks.add', input: { name: 'Dawn', segments: 2.5 } }, 'invalid', /whole number/],
  [{ name: 'clocks.add', input: { name: 'Dawn', segments: 25 } }, 'invalid', /at most 24/],
  [{ name: 'cast.get', input: { id: 'gone' } }, 'not-found', /cast member is not in this campaign/],
])('%j is answered with its cause', async (request, code, message) => {
  const { reply } = await newTable().dispatcher.dispatch(request, 'gm');
  expect(reply).toEqual({ ok: false, error: { code, message: expect.stringMatching(message) } });
});

test('a command refused half way changes no byte, and pushes nothing', async () => {
  const table = newTable();
  await seat(table, 'Ash');
  await table.call('history.undo');
  const [bytes, changes] = [readFileSync(table.file), pushes(table)];
  table.wait(5);
  await table.refusal('cast.add', { name: 'Guard x4', kind: 'npc', scene: 'nowhere' });
  expect(readFileSync(table.file).equals(bytes)).toBe(true);
  expect(changes).toEqual([]);
});

test('a fault of our own is a reply, and changes nothing', async () => {
  const table = newTable({
    roll: () => {
      throw new Error('The dice fell off the table');
    },
  });
  expect(await table.refusal('cards.deal')).toEqual({
    code: 'internal',
    message: expect.stringContaining('The dice fell off the table'),
  });
  expect(await logOf(table)).toEqual([]);
});

describe('a write sent again with the same id', () => {
  const send = async (table, id, name, input) =>
    (await table.dispatcher.dispatch({ name, input, id }, 'gm')).reply;
  const roll = (table, id) => send(table, id, 'dice.roll', { expression: '10d100' });

  test('happens once and gets its first reply, also after a crash', async () => {
    const table = newTable();
    const first = await roll(table, 'one');
    await roll(table, 'two');
    table.restart({ crash: true });
    expect(await roll(table, 'one')).toEqual(first);
    expect(await logOf(table)).toHaveLength(2);
  });

  test('undoes only once', async () => {
    const table = newTable();
    await roll(table, 'one');
    await roll(table, 'two');
    await send(table, 'back', 'history.undo');
    await send(table, 'back', 'history.undo');
    expect(await logOf(table)).toHaveLength(1);
  });

  test('runs if it was refused the first time', async () => {
    const table = newTable();
    expect((await send(table, 'pass', 'spotlight.next')).ok).toBe(false);
    await seat(table, 'Ash');
    expect((await send(table, 'pass', 'spotlight.next')).value.round).toBe(2);
  });
});

test('a player may look and raise a hand, and nothing else', async () => {
  const { dispatcher } = newTable();
  const allowed = [];
  for (const name of Object.keys(commonCommands)) {
    const { reply } = await dispatcher.dispatch({ name }, 'player');
    if (reply.error?.code !== 'forbidden') allowed.push(name);
  }
  expect(allowed).toEqual(['player.view', 'player.phone', 'player.own', 'player.hand']);
});

describe('pushes', () => {
  test('a write names what it changed, a read what it used, and revisions count by one', async () => {
    const table = newTable();
    const changes = pushes(table);
    await table.call('notes.add', { name: 'Plot' });
    const { reads } = await table.dispatcher.dispatch({ name: 'notes.all' }, 'gm');
    await table.call('log.note', { text: 'Hi' });
    await table.call('history.undo');
    expect(reads).toEqual(['note outline']);
    expect(changes.map(({ topics }) => topics.toSorted().join())).toEqual([
      'history,note,note outline',
      'history,log',
      'history,log',
    ]);
    expect(changes.map(({ revision }) => revision - changes[0].revision)).toEqual([0, 1, 2]);
  });

  test('a window that fails neither makes a saved action look refused nor silences the others', async () => {
    const table = newTable();
    table.dispatcher.subscribe(() => {
      throw new Error('This window is gone');
    });
    const changes = pushes(table);
    expect((await table.reply('log.note', { text: 'Hi' })).ok).toBe(true);
    expect(changes).toHaveLength(1);
  });
});

test('with no campaign open, only the commands that need none work', async () => {
  const table = newTable();
  await table.call('campaign.close');
  expect((await table.refusal('cast.all')).code).toBe('no-campaign');
  expect((await table.call('dice.try', { expression: 'd6', dice: [4] })).total).toBe(4);
});

test('reads that ride with a write are answered after it, and only if it touched them', async () => {
  const table = newTable();
  const also = [
    { name: 'cast.all', after: ['cast'] },
    { name: 'notes.all', after: ['note'] },
    { name: 'lists.all' },
  ];
  const add = { name: 'cast.add', input: { name: 'Moss', kind: 'npc' } };
  const answer = await table.dispatcher.dispatch({ ...add, also }, 'gm');
  expect(answer.also).toMatchObject([
    { reply: { value: [{ name: 'Moss' }] }, reads: ['cast'] },
    null,
    { reply: { value: [] } },
  ]);

  const codeOf = async (request, role) => (await table.dispatcher.dispatch(request, role)).reply.error?.code;
  expect(await codeOf({ ...add, also: [add] }, 'gm')).toBe('invalid');
  expect(await codeOf({ name: 'player.view', also }, 'player')).toBe('forbidden');
  expect(await table.call('cast.all')).toHaveLength(1);
});
