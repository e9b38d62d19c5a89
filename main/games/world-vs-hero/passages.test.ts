import { expect, test } from 'vitest';
import { adventure } from './testing/adventure';

test.each([
  'Smoke %%MARKER%% on the water',
  'Smoke THING, tall; %%MARKER; Physical Abilities - MARKER, MARKER%%',
])('the GM-only part of the entry “%s” is in neither the players’ log nor their print', async (text) => {
  const { table, ids, play } = await adventure();
  const { rows } = await table.call('lists.get', { id: ids.Marsh });
  await table.call('lists.setRow', { id: ids.Marsh, row: rows[1].id, text });
  await table.call('lists.update', { id: ids.Marsh, public: true });
  await play('2D', { dice: [2] });
  const printed = (players) => table.call('print.document', { what: 'lists', players });
  for (const seen of [await table.call('player.view'), await printed(true)]) {
    expect(JSON.stringify(seen)).toContain('Smoke');
    expect(JSON.stringify(seen).includes('MARKER')).toBe(false);
  }
  expect((await printed(false)).text).toContain('MARKER');
});
