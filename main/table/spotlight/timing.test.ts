import { expect, test } from 'vitest';
import { enter, make, seat } from '../../testing/play';
import { newTable } from '../../testing/table';

const MINUTE = 60_000;

async function evening() {
  const table = newTable();
  const ids = await seat(table, 'Ash', 'Birch', 'Cedar');
  table.wait(30);
  await table.call('sessions.start');
  return { table, ids };
}

async function playFor(table, ...turns) {
  for (const minutes of turns) {
    table.wait(minutes);
    await table.call('spotlight.next');
  }
}

/** The timers in minutes, each share as `[time, waiting]`. */
async function timers(table) {
  const { played, turn, shares } = await table.call('spotlight.timing');
  const each = shares.map(({ name, time, waiting }) => [name, [time / MINUTE, waiting / MINUTE]]);
  return { played: played / MINUTE, turn: turn / MINUTE, ...Object.fromEntries(each) };
}

test('each player has their time and their wait, from the start of the session', async () => {
  const { table, ids } = await evening();
  await playFor(table, 5, 3);
  table.wait(2);
  expect(await timers(table)).toEqual({ played: 10, turn: 2, Ash: [5, 5], Birch: [3, 2], Cedar: [2, 0] });
  expect((await table.call('spotlight.timing')).longestWait).toEqual([ids[0]]);
});

test('someone who was never on has waited longest, but only while in the scene', async () => {
  const { table, ids } = await evening();
  const longest = async () => (await table.call('spotlight.timing')).longestWait;
  await playFor(table, 5);
  table.wait(1);
  expect(await longest()).toEqual([ids[2]]);
  await playFor(table, 1, 1);
  await table.call('spotlight.leave', { id: ids[1] });
  expect(await longest()).toEqual([ids[2]]);
  expect(await timers(table)).toMatchObject({ Birch: [2, 1] });
});

test("one player's characters share a timer, and an NPC has none", async () => {
  const table = newTable();
  await enter(table, { name: 'Ash', kind: 'pc', player: 'Zoë' });
  await enter(table, { name: 'Birch', kind: 'pc', player: 'zoe' });
  await enter(table, { name: 'Moss' });
  await table.call('sessions.start');
  await playFor(table, 2, 3);
  table.wait(4);
  expect(await timers(table)).toEqual({ played: 9, turn: 4, Zoë: [5, 4] });
});

test('a break counts for nobody, whatever is done in it', async () => {
  const { table } = await evening();
  table.wait(5);
  await table.call('sessions.pause');
  table.wait(10);
  await table.call('log.note', { text: 'Pizza' });
  table.restart({ minutes: 10 });
  table.wait(10);
  expect(await table.call('spotlight.timing')).toMatchObject({ running: false, played: 5 * MINUTE });
  await table.call('sessions.resume');
  table.wait(2);
  expect(await timers(table)).toEqual({ played: 7, turn: 7, Ash: [7, 0], Birch: [0, 7], Cedar: [0, 7] });
});

test('time counts up to a quit, and not while the app is closed', async () => {
  const { table } = await evening();
  table.wait(5);
  table.restart({ minutes: 600 });
  table.wait(2);
  expect(await timers(table)).toMatchObject({ played: 7, Ash: [7, 0] });
});

test('after a crash, the count ends at the last write', async () => {
  const { table } = await evening();
  await playFor(table, 5);
  table.wait(3);
  table.restart({ crash: true, minutes: 600 });
  table.wait(1);
  expect(await timers(table)).toMatchObject({ played: 6, Ash: [5, 1], Birch: [1, 0] });
});

test('time asleep is not counted', async () => {
  const { table } = await evening();
  table.wait(5);
  table.dispatcher.watch();
  table.wait(600);
  expect(await timers(table)).toMatchObject({ played: 5 });
  table.wait(1);
  expect(await timers(table)).toMatchObject({ played: 6 });
});

test('a session started from an earlier line has its shares from that line', async () => {
  const table = newTable();
  await seat(table, 'Ash', 'Birch');
  table.wait(30);
  const from = await make(table, 'log.note', { text: 'We begin' });
  await playFor(table, 4);
  table.wait(6);
  await table.call('sessions.start', { from });
  expect(await timers(table)).toEqual({ played: 10, turn: 6, Ash: [4, 6], Birch: [6, 0] });
});

test('undoing a pass does not give the minutes back', async () => {
  const { table } = await evening();
  await playFor(table, 5);
  table.wait(3);
  await table.call('history.undo');
  table.wait(1);
  expect(await timers(table)).toMatchObject({ played: 9, Ash: [6, 0], Birch: [3, 1] });
});

test('an ended session keeps its length, and the next starts from nothing', async () => {
  const { table } = await evening();
  table.wait(5);
  await table.call('sessions.end');
  table.wait(60);
  expect(await timers(table)).toEqual({ played: 0, turn: 0 });
  await table.call('sessions.start');
  table.wait(2);
  expect((await table.call('sessions.all')).map(({ played }) => played / MINUTE)).toEqual([5, 2]);
});

test("setting the machine's clock back takes no time away, and counts none twice", async () => {
  const { table } = await evening();
  await playFor(table, 10);
  await playFor(table, -4);
  expect(await timers(table)).toMatchObject({ played: 10, Ash: [10, 0] });
  table.wait(6);
  expect(await timers(table)).toMatchObject({ played: 12 });
});
