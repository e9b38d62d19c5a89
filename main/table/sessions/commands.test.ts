import { expect, test } from 'vitest';
import { logOf, make } from '../../testing/play';
import { newTable } from '../../testing/table';

const note = (table, text) => make(table, 'log.note', { text });

test('lines belong to their session, and the rest go between sessions', async () => {
  const table = newTable();
  await note(table, 'Prep');
  await table.call('sessions.start');
  await note(table, 'First');
  await table.call('sessions.end');
  await note(table, 'Midweek');
  await table.call('sessions.start');
  await note(table, 'Second');

  expect(await logOf(table, { session: 0 })).toEqual(['Note: Prep', 'Note: Midweek']);
  expect(await logOf(table, { session: 0, limit: 1 })).toEqual(['Note: Midweek']);
  expect(await logOf(table, { session: 1 })).toEqual(['Session 1 begins', 'Note: First', 'Session 1 ends']);
  expect(await logOf(table, { session: 2 })).toEqual(['Session 2 begins', 'Note: Second']);
  const { lines } = await table.call('log.page', { kinds: ['note'] });
  expect(lines.map(({ session }) => session)).toEqual([null, 1, null, 2]);
  expect((await table.refusal('log.page', { session: 3 })).message).toMatch(/The last is session 2/);
});

test('only one session runs at a time, and none can be paused or ended before it starts', async () => {
  const table = newTable();
  for (const command of ['sessions.pause', 'sessions.resume', 'sessions.end']) {
    expect((await table.refusal(command)).message).toMatch(/No session is running/);
  }
  await table.call('sessions.start');
  expect((await table.refusal('sessions.start')).message).toMatch(/Session 1 is still running/);
});

test('a session started from an earlier line takes that line and those after it', async () => {
  const table = newTable();
  await note(table, 'Prep');
  await table.call('sessions.start', { from: await note(table, 'We begin') });
  expect(await logOf(table, { session: 1, kinds: ['note'] })).toEqual(['Note: We begin']);
  await table.call('history.undo');
  expect(await logOf(table, { session: 0 })).toEqual(['Note: Prep', 'Note: We begin']);
});

test('a session cannot start from before the last one ended, or from no line', async () => {
  const table = newTable();
  await table.call('sessions.start');
  const inside = await note(table, 'First');
  await table.call('sessions.end');
  for (const from of [inside, 999]) {
    expect((await table.refusal('sessions.start', { from })).message).toMatch(/since the last one ended/);
  }
});

test('a break is logged once, and a session can be ended in it and titled later', async () => {
  const table = newTable();
  const id = await make(table, 'sessions.start', {});
  for (const command of ['pause', 'pause', 'end']) await table.call(`sessions.${command}`);
  await table.call('sessions.rename', { id, title: 'Short' });
  expect(await logOf(table)).toEqual(['Session 1 begins', 'Break', 'Session 1 ends']);
  expect(await table.call('sessions.all')).toMatchObject([{ number: 1, title: 'Short', paused: false }]);
});
