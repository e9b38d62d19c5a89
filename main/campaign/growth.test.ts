import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contents, withFile } from '../testing/inspect';
import { make, portrait } from '../testing/play';
import { newTable } from '../testing/table';
import { HISTORY_LIMIT } from './history';

const one = (table, sql) => withFile(table.file, (db) => db.prepare(sql).pluck().get());

test.each([
  ['a cell edit', 'lists.setRow', (rows) => ({ row: rows[1000].id, text: 'A lost mule' })],
  ['a new row, which also changes the die', 'lists.addRow', () => ({ text: 'A lost mule' })],
])('%s in a long list is stored as the change alone', async (_, name, input) => {
  const table = newTable();
  const rows = Array.from({ length: 2000 }, (_, at) => ({ from: at + 1, to: at + 1, text: `Thing ${at}` }));
  await table.call('import.commit', { lists: [{ name: 'Long', dice: 'd2000', rows }] });
  const [{ id }] = await table.call('lists.index');
  const before = contents(table.file);
  await table.call(name, { id, ...input((await table.call('lists.get', { id })).rows) });
  const after = contents(table.file);
  expect(one(table, 'SELECT length(edits) FROM history ORDER BY id DESC')).toBeLessThan(500);
  await table.call('history.undo');
  expect(contents(table.file)).toEqual(before);
  await table.call('history.redo');
  expect(contents(table.file)).toEqual(after);
});

describe('a picture', () => {
  const large = Buffer.concat([Buffer.from(portrait(), 'base64'), Buffer.alloc(2e6)]).toString('base64');
  const pictures = (table) => one(table, 'SELECT count(*) FROM pictures');
  /** In one transaction, to spare the disk. */
  async function play(table, steps) {
    const replies = [];
    table.dispatcher.library.current.file.write(() => {
      while (replies.length < steps) replies.push(table.reply('log.note', { text: 'Time passes' }));
    });
    await Promise.all(replies);
  }
  async function withPortrait() {
    const table = newTable();
    const id = await make(table, 'cast.add', { name: 'Moss', kind: 'npc' });
    await table.call('cast.setPortrait', { id, base64: large });
    return { table, id };
  }

  test('goes, and gives its room back, with the last step that could bring it back', async () => {
    const { table, id } = await withPortrait();
    await table.call('cast.remove', { id });
    await play(table, HISTORY_LIMIT - 1);
    expect(pictures(table)).toBe(1);
    await play(table, 1);
    expect(pictures(table)).toBe(0);
    expect(statSync(table.file).size).toBeLessThan(1e6);
  });

  test('goes when the step that chose it can no longer be redone', async () => {
    const { table } = await withPortrait();
    await table.call('history.undo');
    expect(pictures(table)).toBe(1);
    await play(table, 1);
    expect(pictures(table)).toBe(0);
  });

  test('stays while an earlier step needs it', async () => {
    const { table, id } = await withPortrait();
    await table.call('cast.setPortrait', { id, base64: null });
    await table.call('cast.setPortrait', { id, base64: large });
    await table.call('history.undo');
    await play(table, 1);
    for (const step of ['note', 'portrait']) expect((await table.call('history.undo')).label).toMatch(step);
    expect([pictures(table), (await table.call('campaign.check')).problems]).toEqual([1, []]);
  });

  test('waits for the note that is being typed, and stays while its text names it', async () => {
    const { table } = await withPortrait();
    const { markdown } = await table.call('notes.addPicture', { base64: portrait() });
    await play(table, 2);
    await table.call('notes.add', { name: 'Map', text: `Here:\n${markdown}` });
    await play(table, HISTORY_LIMIT + 1);
    expect(pictures(table)).toBe(2);
  });

  test('that no note came to name goes in the end', async () => {
    const table = newTable();
    await table.call('notes.addPicture', { base64: portrait() });
    await play(table, HISTORY_LIMIT + 1);
    expect(pictures(table)).toBe(0);
  });
});
