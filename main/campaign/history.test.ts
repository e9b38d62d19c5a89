import { describe, expect, test } from 'vitest';
import { contents } from '../testing/inspect';
import { logOf, make, passes, seat, turnOf } from '../testing/play';
import { scriptedRoll } from '../testing/rollers';
import { newTable } from '../testing/table';

test('a new campaign has nothing to undo or redo', async () => {
  const table = newTable();
  expect(await table.call('campaign.status')).toMatchObject({ undo: null, redo: null });
  expect((await table.refusal('history.undo')).message).toBe('There is nothing to undo.');
  expect((await table.refusal('history.redo')).message).toBe('There is nothing to redo.');
});

test('undo and redo name the action, and a new action ends what can be redone', async () => {
  const table = newTable();
  await table.call('cast.add', { name: 'Moss', kind: 'npc' });
  await table.call('log.note', { text: 'One' });
  expect(await table.call('history.undo')).toEqual({ label: 'note' });
  expect(await table.call('campaign.status')).toMatchObject({ undo: 'add Moss', redo: 'note' });
  await table.call('campaign.rename', { name: 'Salt' });
  expect(await table.call('campaign.status')).toMatchObject({ undo: 'rename campaign', redo: null });
});

test('an action that changes nothing is no step, and keeps the redo', async () => {
  const table = newTable();
  await table.call('log.note', { text: 'One' });
  await table.call('history.undo');
  await table.call('campaign.rename', { name: 'Test' });
  expect(await table.call('campaign.status')).toMatchObject({ undo: null, redo: 'note' });
});

test('undo withdraws a roll, and redo after a restart brings the same dice without rolling', async () => {
  const table = newTable({ roll: scriptedRoll(5, 2) });
  expect(await table.call('dice.roll', { expression: '2d8-3' })).toMatchObject({ total: 4 });
  const rolled = await table.call('log.page');
  table.restart({ crash: true, minutes: 60 });
  await table.call('history.undo');
  expect(await logOf(table)).toEqual([]);
  table.restart({ minutes: 60 });
  await table.call('history.redo');
  expect(await table.call('log.page')).toEqual(rolled);
  expect(rolled.lines[0].gm.dice.map(({ face }) => face)).toEqual([5, 2]);
});

test("undoing a group's removal brings back its member's id, harm, note, membership and place", async () => {
  const table = newTable();
  const [ash] = await seat(table, 'Ash');
  const group = await make(table, 'cast.add', { name: 'Bandits x5', kind: 'group' });
  const id = await make(table, 'cast.addMember', { id: group, name: 'Scar' });
  await table.call('cast.addCounter', { id, label: 'Harm', value: 2 });
  await table.call('cast.update', { id, secret: 'Wants out' });
  await table.call('spotlight.join', { id });
  const [birch] = await seat(table, 'Birch');
  await table.call('spotlight.next');
  const before = contents(table.file);

  await table.call('cast.remove', { id: group });
  expect(await table.call('spotlight.show')).toMatchObject({ order: [ash, birch], current: birch });
  await table.call('history.undo');
  expect((await table.call('cast.get', { id: group })).members).toMatchObject([
    { id, group, secret: 'Wants out', counters: [{ label: 'Harm', value: 2 }] },
  ]);
  expect(await table.call('spotlight.show')).toMatchObject({ order: [ash, id, birch], current: id });
  expect(contents(table.file)).toEqual(before);
});

test('each undo of a pass restores the turn and round before it', async () => {
  const table = newTable();
  await seat(table, 'Ash', 'Birch', 'Cedar');
  expect(await passes(table, 4)).toEqual(['1 Birch', '1 Cedar', '2 Ash', '2 Birch']);
  for (const turn of ['2 Ash', '1 Cedar', '1 Birch', '1 Ash']) {
    await table.call('history.undo');
    expect(await turnOf(table)).toBe(turn);
  }
  expect(await logOf(table, { kinds: ['turn', 'round'] })).toEqual([]);
});

test('undo crosses the end of a session', async () => {
  const table = newTable();
  await table.call('sessions.start');
  await table.call('log.note', { text: 'Late' });
  await table.call('sessions.end');
  await table.call('history.undo');
  await table.call('history.undo');
  expect((await table.call('campaign.status')).session).toMatchObject({ number: 1, endedAt: null });
  expect(await logOf(table)).toEqual(['Session 1 begins']);
});

test('the last 500 actions can be undone, and older ones stay done', async () => {
  const table = newTable();
  // One transaction, to spare the disk a thousand waits.
  const replies = [];
  table.dispatcher.library.current.file.write(() => {
    for (let note = 1; note <= 503; note++) replies.push(table.reply('log.note', { text: `${note}` }));
    for (let undo = 1; undo <= 500; undo++) replies.push(table.reply('history.undo'));
  });
  expect((await Promise.all(replies)).filter(({ ok }) => ok)).toHaveLength(1003);
  expect((await table.refusal('history.undo')).code).toBe('refused');
  expect(await logOf(table)).toEqual(['Note: 1', 'Note: 2', 'Note: 3']);
});

describe('a run of edits', () => {
  async function typing() {
    const table = newTable();
    const id = await make(table, 'notes.add', { name: 'Plot', text: 'start' });
    const step = async (direction) => {
      await table.call(`history.${direction}`);
      return (await table.call('notes.get', { id })).text;
    };
    const type = (text) => table.call('notes.update', { id, text });
    return { table, id, type, undo: () => step('undo'), redo: () => step('redo') };
  }

  test('to one field is one step', async () => {
    const { type, undo, redo } = await typing();
    for (const text of ['a', 'ab', 'abc']) await type(text);
    expect([await undo(), await redo()]).toEqual(['start', 'abc']);
  });

  test('ends at another field', async () => {
    const { table, id, type, undo } = await typing();
    await type('a');
    await table.call('notes.update', { id, name: 'Twist' });
    await type('ab');
    expect([await undo(), await undo(), await undo()]).toEqual(['a', 'a', 'start']);
  });

  test('ends after a long pause', async () => {
    const { table, type, undo } = await typing();
    await type('a');
    table.wait(10);
    await type('ab');
    expect(await undo()).toBe('a');
  });

  test('ends at an undo and redo', async () => {
    const { type, undo, redo } = await typing();
    await type('a');
    await undo();
    await redo();
    await type('ab');
    expect(await undo()).toBe('a');
  });

  test('that ends where it began is no step', async () => {
    const { table, type } = await typing();
    await type('starts');
    await type('start');
    expect((await table.call('campaign.status')).undo).toBe('new note');
  });
});
