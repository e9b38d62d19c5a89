import { expect, test } from 'vitest';
import { z } from 'zod';
import { ref } from '#shared/records';
import { enter, make } from '../testing/play';
import { newTable } from '../testing/table';
import { GONE, mapReferences } from './references';

const who = ref('cast');
const held = z.object({ by: who });

test.each([
  ['an array drops it', z.array(who), ['x', 'y'], ['y']],
  ['a nullable becomes null', who.nullable().default(null), 'x', null],
  ['an optional becomes undefined', who.describe('Who').optional(), 'x', undefined],
  ['an object that needs it goes', held, { by: 'x' }, GONE],
  ['an array drops the object that needs it', z.array(held), [{ by: 'x' }, { by: 'y' }], [{ by: 'y' }]],
  ['a record drops the key', z.record(who, z.int()), { x: 1, y: 2 }, { y: 2 }],
  ['a record drops the value', z.record(z.string(), who), { a: 'x', b: 'y' }, { b: 'y' }],
  ['a union follows the option that fits', z.array(z.union([z.int(), held])), [1, { by: 'x' }], [1]],
  [
    'a pair goes with either half',
    z.array(z.tuple([who, who])),
    [
      ['y', 'x'],
      ['y', 'z'],
    ],
    [['y', 'z']],
  ],
  ['a wrapper hides nothing', z.lazy(() => z.array(who).readonly()), ['x', 'y'], ['y']],
  ['text that only looks like it stays', z.array(z.string()), ['x'], ['x']],
])('when a reference goes, %s', (_, schema, value, cleared) => {
  expect(mapReferences(schema, value, (id) => (id === 'x' ? GONE : id))).toEqual(cleared);
});

test('removing a record clears it from scenes, turns and rows in one action', async () => {
  const table = newTable();
  const moss = await enter(table, { name: 'Moss' });
  const { stage } = await table.call('campaign.status');
  const cellar = await make(table, 'scenes.add', { name: 'Cellar' });
  await table.call('scenes.include', { id: cellar, part: moss });
  const list = await make(table, 'lists.add', { name: 'Visitors', dice: 'd4', scene: stage });
  const clock = await make(table, 'clocks.add', { name: 'Dawn' });
  const firstRow = async () => (await table.call('lists.get', { id: list })).rows[0];
  await table.call('lists.setRow', { id: list, row: (await firstRow()).id, cast: moss });

  await table.call('cast.remove', { id: moss });
  expect((await firstRow()).cast).toBeNull();
  expect((await table.call('scenes.get', { id: cellar })).cast).toEqual([]);
  expect(await table.call('spotlight.show')).toMatchObject({ current: null, order: [] });
  await table.call('history.undo');
  expect((await firstRow()).cast).toEqual({ id: moss, name: 'Moss' });

  await table.call('lists.remove', { id: list });
  await table.call('clocks.remove', { id: clock });
  expect(await table.call('scenes.get')).toMatchObject({ lists: [], clocks: [] });
  expect((await table.call('campaign.check')).problems).toEqual([]);
});

test('a reference to a record that is missing, or of another kind, is refused', async () => {
  const table = newTable();
  const id = await make(table, 'lists.add', { name: 'Visitors', dice: 'd4' });
  const row = (await table.call('lists.get', { id })).rows[0].id;
  for (const cast of ['nobody', id]) {
    expect((await table.refusal('lists.setRow', { id, row, cast })).code).toBe('not-found');
  }
});
