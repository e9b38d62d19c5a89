import { expect, test } from 'vitest';
import { passes, seat, withSecretsHidden } from '../../testing/play';
import { newTable } from '../../testing/table';

async function queueOf(...names) {
  const table = newTable();
  const ids = await seat(table, ...names);
  await table.call('cast.update', { id: ids[names.indexOf('Lurker')], hidden: true });
  const { call } = withSecretsHidden(table);
  const name = (id) => names[ids.indexOf(id)];
  const shown = async (command) => {
    await call(command);
    const { round, current } = await call('spotlight.show');
    return `${name(current)} ${round}`;
  };
  return { table, shown, on: async () => name((await table.call('spotlight.show')).current) };
}

test('while secrets are hidden, each pass moves the spotlight that is shown', async () => {
  const { shown } = await queueOf('Lurker', 'Ash', 'Birch');
  const turns = [];
  for (let pass = 0; pass < 3; pass++) turns.push(await shown('spotlight.next'));
  expect(turns).toEqual(['Birch 1', 'Ash 2', 'Birch 2']);
  expect(await shown('spotlight.restart')).toBe('Ash 1');
});

test('someone hidden who was passed over is still owed their turn, and one who had it is not', async () => {
  const { table, shown, on } = await queueOf('Ash', 'Lurker', 'Birch');
  expect(await shown('spotlight.next')).toBe('Birch 1');
  await passes(table, 1);
  expect(await on()).toBe('Lurker');
  await passes(table, 2);
  expect([await on(), await shown('spotlight.next')]).toEqual(['Lurker', 'Birch 2']);
  await passes(table, 1);
  expect(await on()).toBe('Ash');
});

test('rounds that restart with someone hidden restart for the players too', async () => {
  const { table } = await queueOf('Lurker', 'Ash');
  await passes(table, 5);
  await table.call('spotlight.restart');
  expect(await table.call('player.view')).toMatchObject({ round: 1, cast: [{ turn: 'on' }] });
});
