import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { namesOf } from '../testing/play';
import { newTable } from '../testing/table';

const create = async (table, input) => (await table.call('campaign.create', { game: 'any', ...input })).path;
const recent = async (table) => (await table.call('campaign.welcome')).recent;

test('a new campaign never overwrites a file', async () => {
  const table = newTable();
  const bytes = readFileSync(table.file);
  const error = await table.refusal('campaign.create', { game: 'any', path: table.file });
  expect(error.message).toMatch(/“Test.followspot” already exists/);
  expect(path.basename(await create(table, { name: 'Test' }))).toBe('Test 2.followspot');
  expect(readFileSync(table.file).equals(bytes)).toBe(true);
});

test('a name that no file could have is kept, in a file that every system takes', async () => {
  const table = newTable();
  const name = 'Salt/Iron: "Part 2"?';
  expect(await create(table, { name })).toBe(path.join(table.folder, 'Salt Iron Part 2.followspot'));
  expect((await table.call('campaign.status')).name).toBe(name);
});

test.each(['狼', '🐺'])('a long name of %s fits the bytes that a disk allows', async (letter) => {
  const table = newTable();
  const name = letter.repeat(90);
  const files = [await create(table, { name }), await create(table, { name })];
  expect(files[1]).toBe(files[0].replace(/\.followspot$/, ' 2$&'));
  expect((await table.call('campaign.status')).name).toBe(name);
  expect(Buffer.byteLength((await table.call('export.log', { players: true })).name)).toBeLessThan(255);
});

test('an unknown game is refused with the known ones', async () => {
  expect((await newTable().refusal('campaign.create', { game: 'chess' })).message).toMatch(/“chess”.*any/);
});

test('the recent list is latest first, follows a rename, marks the missing and can forget', async () => {
  const table = newTable();
  const second = await create(table, { name: 'Second' });
  await table.call('campaign.open', { path: table.file });
  await table.call('campaign.rename', { name: 'First' });
  rmSync(second);
  expect(await recent(table)).toMatchObject([
    { name: 'First', path: table.file, missing: false },
    { name: 'Second', missing: true },
  ]);
  await table.call('campaign.forget', { path: second });
  expect(namesOf(await recent(table))).toEqual(['First']);
});

test('a garbled recent list stops nothing', async () => {
  const table = newTable();
  writeFileSync(path.join(table.folder, 'data/recent.json'), '[{"pa');
  expect(await recent(table)).toEqual([]);
  table.restart();
  expect(namesOf(await recent(table))).toEqual(['Test']);
});

test('browsing lists folders and campaigns in counting order, and nothing else', async () => {
  const table = newTable();
  for (const name of ['Year 10', 'Year 9']) await create(table, { name });
  mkdirSync(path.join(table.folder, '.hidden'));
  writeFileSync(path.join(table.folder, 'notes.txt'), '');
  const { folders, campaigns, parent } = await table.call('campaign.browse');
  expect(namesOf(folders)).toEqual(['data']);
  expect(namesOf(campaigns)).toEqual(['Test.followspot', 'Year 9.followspot', 'Year 10.followspot']);
  expect(parent).toBe(path.dirname(table.folder));
});
