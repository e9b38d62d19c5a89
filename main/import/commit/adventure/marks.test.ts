import { expect, test, vi } from 'vitest';
import { newTable } from '../../../testing/table';
import { Job } from '../../jobs';

const TALE = [
  'A miller has gone missing, and the village wants him back.',
  'The yard is full of carts. Nobody has fed the mule.',
  'The loft is stacked with sacks. One of them snores.',
].join('\n\n');

async function bring(table, text, reading) {
  const { found } = await table.call('import.read', { sources: [{ name: 'Mill.md', text }], ...reading });
  return table.call('import.commit', found);
}

async function marked() {
  const table = newTable();
  const marks = { 'Mill.md:3': 'scene', 'Mill.md:5': 'scene' };
  const first = await bring(table, TALE, { as: 'adventure', marks });
  expect(first.scenes).toHaveLength(2);
  return { table, first };
}

test.each(['adventure', 'auto'])('a second import, as %s, needs no marks and changes nothing', async (as) => {
  const { table, first } = await marked();
  expect(await bring(table, TALE, { as })).toEqual({ ...first, added: 0, unchanged: first.added });
});

test('under Auto it is read once, however often it is previewed, and a namesake is no adventure', async () => {
  const { table } = await marked();
  const reads = vi.spyOn(Job.prototype, 'read');
  async function previewedTwice(job, text) {
    reads.mockClear();
    await table.call('import.hold', { job, sources: [{ name: 'Mill.md', text }] });
    await table.call('import.preview', { job, as: 'auto' });
    const { parts } = await table.call('import.preview', { job, as: 'auto' });
    // A reading that serves again is the same object.
    const readings = new Set(await Promise.all(reads.mock.results.map(({ value }) => value)));
    return { isAdventure: parts.length > 0, readings: readings.size };
  }
  expect(await previewedTwice('same', TALE)).toEqual({ isAdventure: true, readings: 1 });
  expect(await previewedTwice('other', 'Flour is dear this year.')).toEqual({
    isAdventure: false,
    readings: 2,
  });
  reads.mockRestore();
});

test('a mark follows its part when lines are added above it and its text is edited', async () => {
  const { table, first } = await marked();
  const edited = `${TALE.replace('\n\n', '\n\nThey offer a goose.\n\n')} It is the miller.`;
  expect(await bring(table, edited, { as: 'adventure' })).toMatchObject({ added: 0, scenes: first.scenes });
  expect((await table.call('scenes.get', { id: first.scenes[1].id })).notes).toMatch(/It is the miller\.$/);
});

test('the latest mark of a part stands', async () => {
  const { table, first } = await marked();
  await bring(table, TALE, { as: 'adventure', marks: { 'Mill.md:5': 'above' } });
  const third = await bring(table, TALE, { as: 'adventure' });
  expect(third).toMatchObject({ added: 0, updated: 0, scenes: [first.scenes[0]] });
});
