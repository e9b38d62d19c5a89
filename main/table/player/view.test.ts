import { describe, expect, test } from 'vitest';
import { newList } from '../../testing/lists';
import { enter, make, passes, portrait, seat } from '../../testing/play';
import { newTable } from '../../testing/table';

const viewOf = async (table) =>
  (await table.dispatcher.dispatch({ name: 'player.view' }, 'player')).reply.value;
const turns = async (table) => (await viewOf(table)).cast.map(({ name, turn }) => `${name} ${turn}`);

test('a marker planted in every secret never reaches the players, nor does any id', async () => {
  const table = newTable();
  const { call } = table;
  const stage = (await call('scenes.get')).id;
  await call('sessions.start', { title: 'SECRET title' });
  await call('scenes.update', { id: stage, notes: 'SECRET notes', readAloud: 'SECRET until read' });
  const later = await make(table, 'scenes.add', { name: 'SECRET scene' });
  await call('notes.add', { name: 'SECRET note', text: 'SECRET', handout: true });
  await call('cast.add', { name: 'SECRET off stage', kind: 'npc', scene: later });

  await enter(table, { name: 'Ash', kind: 'pc', secret: 'SECRET past', description: 'Tall' });
  const moss = await enter(table, { name: 'Moss', secret: 'SECRET aim' });
  await call('cast.addField', { id: moss, label: 'SECRET label', value: 'SECRET value' });
  const counter = await make(table, 'cast.addCounter', { id: moss, label: 'SECRET counter' });
  await call('cast.setCounter', { id: moss, counter, by: 1 });
  const hidden = { hidden: true, tags: ['SECRET tag'], description: 'SECRET look' };
  const lurker = await enter(table, { name: 'SECRET lurker', ...hidden });
  await call('dice.roll', { expression: 'd6', label: 'SECRET sneak', actor: lurker });
  await call('dice.roll', { expression: 'd6', label: 'SECRET roll', gmOnly: true });
  await call('log.note', { text: 'SECRET line', gmOnly: true });

  const rats = await enter(table, { name: 'Rats x4', kind: 'group' });
  const cult = await enter(table, { name: 'SECRET cult x5', kind: 'group', ...hidden });
  const { ids } = await call('cast.addMember', { id: cult, name: 'SECRET priest x2' });
  for (const id of ids) await call('spotlight.join', { id });
  await call('cast.update', { id: cult, countBy: -1 });
  await passes(table, 7);
  await call('cast.merge', { id: ids[0], into: rats });
  await call('cast.merge', { id: cult, into: rats });

  await call('clocks.tick', { id: await make(table, 'clocks.add', { name: 'SECRET clock', hidden: true }) });
  await call('clocks.tick', { id: await make(table, 'clocks.add', { name: 'SECRET later', scene: later }) });
  const list = await newList(table, 'SECRET list', 'd2', 'SECRET row\nSECRET ambush');
  await call('scenes.include', { id: stage, part: list.id });
  await call('lists.setRow', { ...(await list.at(1)), cast: lurker });
  await list.draw({ total: 1, gmOnly: true });
  await list.draw({ total: 2 });
  await call('cast.remove', { id: lurker });

  const view = await viewOf(table);
  expect(view.cast).toMatchObject([{ name: 'Ash', description: 'Tall' }, { name: 'Moss' }, { name: 'Rats' }]);
  expect(view.log[0].title).toBe('Session 1 begins');
  expect(JSON.stringify(view)).not.toMatch(/SECRET|[0-9a-f]{16}|"id"/);
});

describe('a hidden turn changes nothing that the players are sent', () => {
  test.each([
    ['in the middle of the round', 1, 0, '1 Lurker'],
    ['at its end', 2, 1, '1 Lurker'],
    ['at the head of the next', 0, 2, '2 Lurker'],
  ])('%s', async (_, to, before, turn) => {
    const table = newTable();
    await seat(table, 'Ash', 'Birch');
    const id = await enter(table, { name: 'Lurker', hidden: true });
    await table.call('spotlight.move', { id, to });
    await passes(table, before);
    const view = await viewOf(table);
    expect(await passes(table, 1)).toEqual([turn]);
    expect(await viewOf(table)).toEqual(view);
  });

  test('a round that someone hidden opened is announced with its first turn in sight', async () => {
    const table = newTable();
    await enter(table, { name: 'Lurker', hidden: true });
    await seat(table, 'Ash');
    expect(await passes(table, 3)).toEqual(['1 Ash', '2 Lurker', '2 Ash']);
    const { round, log } = await viewOf(table);
    expect([round, ...log.slice(-2).map(({ title }) => title)]).toEqual([2, 'Round 2', 'Spotlight']);
  });

  test('a scene that opens on someone hidden shows no empty spotlight', async () => {
    const table = newTable();
    await enter(table, { name: 'Lurker', hidden: true });
    await seat(table, 'Ash', 'Birch');
    expect(await turns(table)).toEqual(['Ash on', 'Birch next']);
  });

  test('nor does an exit that hands the spotlight to someone hidden', async () => {
    const table = newTable();
    const [id] = await seat(table, 'Ash');
    await enter(table, { name: 'Lurker', hidden: true });
    await seat(table, 'Birch', 'Cedar');
    await table.call('spotlight.leave', { id });
    expect(await turns(table)).toEqual(['Birch on', 'Cedar next']);
  });
});

test('hidden members come, multiply and go without moving the head count that players see', async () => {
  const table = newTable();
  const into = await enter(table, { name: 'Rats x4', kind: 'group' });
  const view = await viewOf(table);
  const id = await make(table, 'cast.add', { name: 'Rat king', kind: 'npc', hidden: true });
  for (const [command, input] of [
    ['cast.merge', { id, into }],
    ['cast.duplicate', { id }],
    ['cast.remove', { id }],
  ]) {
    await table.call(command, input);
    expect(await viewOf(table), command).toEqual(view);
  }
  expect((await table.call('cast.get', { id: into })).count).toBe(5);
});

test('a player gets the picture of someone only while they are in sight', async () => {
  const table = newTable();
  const id = await enter(table, { name: 'Lurker', hidden: true });
  await table.call('cast.setPortrait', { id, base64: portrait() });
  const hash = (await table.call('cast.get', { id })).portrait;
  const served = () => table.dispatcher.picture(hash, 'player') !== undefined;
  expect(served()).toBe(false);
  await table.call('cast.update', { id, hidden: false });
  expect(served()).toBe(true);
  await table.call('spotlight.leave', { id });
  expect(served()).toBe(false);
});
