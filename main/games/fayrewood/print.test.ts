import { expect, test } from 'vitest';
import { enter } from '../../testing/play';
import { newTable } from '../../testing/table';

test('a printed sheet has the campaign’s pillars, and users’ text stays text', async () => {
  const table = newTable({ game: 'fayrewood' });
  const id = await enter(table, { name: '<b>Ash</b>', kind: 'pc', secret: 'A changeling' });
  await table.call('fayrewood.addSkills', { id, text: '<i>Spear 3' });
  await table.call('rules.set', { table: 'pools', values: { body: 'Brawn' } });
  const printed = async (players) => (await table.call('print.document', { what: 'sheets', players })).text;
  for (const part of ['Brawn', '&lt;b&gt;Ash', '&lt;i&gt;Spear', 'changeling'])
    expect(await printed(false)).toContain(part);
  expect(await printed(true)).not.toContain('changeling');
});
