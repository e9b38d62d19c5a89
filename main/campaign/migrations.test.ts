import { copyFileSync, existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { withFile } from '../testing/inspect';
import { logOf, namesOf, passes, portrait, turnOf } from '../testing/play';
import { newTable } from '../testing/table';
import { FORMAT_VERSION } from './migrations';

const versionOf = (file) => withFile(file, (db) => db.pragma('user_version', { simple: true }));
const layoutOf = (file) =>
  withFile(file, (db) => db.prepare('SELECT sql FROM sqlite_schema ORDER BY name').all());

describe.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))('format %i', (version) => {
  const fixture = path.join(import.meta.dirname, `fixtures/format-${version}.followspot`);

  async function opened() {
    expect(existsSync(fixture), 'Each format needs a fixture: run node scripts/make-fixture.js').toBe(true);
    const table = newTable();
    const copy = path.join(table.folder, 'Old.followspot');
    copyFileSync(fixture, copy);
    expect(versionOf(copy)).toBe(version);
    await table.call('campaign.open', { path: copy });
    return { table, copy };
  }

  test('opens with the tables of a new campaign, and checks clean', async () => {
    const { table, copy } = await opened();
    expect(versionOf(copy)).toBe(FORMAT_VERSION);
    expect(layoutOf(copy)).toEqual(layoutOf(table.file));
    expect((await table.call('campaign.check')).problems).toEqual([]);
  });

  test('opens whole', async () => {
    const { table } = await opened();
    expect((await table.call('campaign.status')).name).toBe('The Bell of Tallow Quay');
    expect(await table.call('cast.all')).toHaveLength(11);
    expect(await table.call('scenes.all')).toHaveLength(3);
    expect(await table.call('notes.all')).toHaveLength(2);
    expect((await table.call('lists.all')).map(({ rows }) => rows.length)).toEqual([14, 6, 5]);
    expect(await table.call('sessions.all')).toMatchObject([{ title: 'Old Patience', played: 46 * 60_000 }]);
    expect((await table.call('cards.show')).cards.map(({ card }) => card).join()).toBe('2D,5C,7H,8S,QH');
    expect(await logOf(table, { kinds: ['note'] })).toHaveLength(3);
    expect(namesOf(await table.call('search', { text: 'BRIBE' }))).toEqual(['Tollmen']);
    expect(await turnOf(table)).toBe('1 Mab');

    const { cast, clocks } = await table.call('scenes.get');
    expect(clocks).toMatchObject([
      { filled: 3, segments: 6 },
      { filled: 1, hidden: true },
    ]);
    expect(cast[1]).toMatchObject({ name: 'Osric', counters: [{ label: 'Wounds', value: 1 }] });
    expect(cast.at(-1)).toMatchObject({ name: 'Tollmen', count: 8, members: [{ name: 'Sergeant Pell' }] });
    expect(table.dispatcher.picture(cast[0].portrait, 'gm').bytes.subarray(0, 24)).toEqual(
      Buffer.from(portrait(), 'base64').subarray(0, 24),
    );
  });

  test('its whole history can be undone and redone', async () => {
    const { table } = await opened();
    const stage = await table.call('scenes.get');
    const log = await logOf(table);
    while ((await table.call('campaign.status')).undo) await table.call('history.undo');
    expect(await table.call('campaign.check')).toEqual({ records: 2, lines: 0, problems: [] });
    while ((await table.call('campaign.status')).redo) await table.call('history.redo');
    expect([await table.call('scenes.get'), await logOf(table)]).toEqual([stage, log]);
  });

  test('play goes on from it', async () => {
    const { table } = await opened();
    expect(await table.call('history.undo')).toEqual({ label: 'portrait' });
    expect(await passes(table, 1)).toEqual(['1 Tobit']);
    await table.call('cast.remove', { id: (await table.call('search', { text: 'Tollmen' }))[0].id });
    await table.call('sessions.end');
    expect(await table.call('sessions.start')).toMatchObject({ number: 2 });
    expect((await table.call('campaign.check')).problems).toEqual([]);
  });
});
