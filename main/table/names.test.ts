import { expect, test } from 'vitest';
import { publicText } from '#shared/text/secrets';
import { make } from '../testing/play';
import { newTable } from '../testing/table';

test.each(['Guard', 'Guard %%a spy%%', 'Guard %%a spy'])('copies of %s are numbered from 2', async (name) => {
  const table = newTable();
  const id = await make(table, 'cast.add', { name, kind: 'npc' });
  await table.call('cast.duplicate', { id });
  await table.call('cast.duplicate', { id });
  const names = (await table.call('cast.all')).map((who) => publicText(who.name));
  expect(names.sort()).toEqual(['Guard', 'Guard 2', 'Guard 3']);
});
