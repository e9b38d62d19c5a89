import { expect, test } from 'vitest';
import { rehearsed } from '../../testing/rehearsing';
import { newTable } from '../../testing/table';
import { runResidentCli } from '../testing/resident';

test('rehearse plays a scene by name, for a script or for reading, and says what it cannot play', async () => {
  const table = newTable({ demo: true });
  const run = (...args) => runResidentCli(table.folder, ['rehearse', table.file, '--runs', '200', ...args]);
  const { wins, losses, rounds, cast } = rehearsed(table, 200);
  const json = JSON.parse(
    (await run('--json', '--seed', '1', '--scene', 'the choir climbs the steps')).stdout,
  );
  expect(json).toMatchObject({
    runs: 200,
    wins: wins.mean,
    losses: losses.mean,
    undecided: 0,
    rounds: { mean: rounds.mean, median: rounds.median },
    assumptions: expect.arrayContaining(['Not used. Sling: Wren']),
  });
  expect(json.cast[0]).toMatchObject({ name: 'Wren', down: cast[0].down.mean });
  expect((await run()).stdout).toMatch(/^The party wins .*\n[^]*\nAssumed\n/);

  await table.call('scenes.add', { name: 'Picnic', party: true });
  expect(await run('--scene', 'Picnic')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('no foes'),
  });
});
