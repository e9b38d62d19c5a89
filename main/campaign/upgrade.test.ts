import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { withFile } from '../testing/inspect';
import { damage, keptTable } from '../testing/safety';

// A later version of Followspot, with one more format.
const later = vi.hoisted(() => ({ by: 0 }));
vi.mock('./migrations', async (original) => {
  const real = await original();
  return {
    ...real,
    get FORMAT_VERSION() {
      return real.FORMAT_VERSION + later.by;
    },
    migrate(db) {
      real.migrate(db);
      if (later.by) db.exec(`CREATE TABLE added (id); PRAGMA user_version = ${real.FORMAT_VERSION + 1}`);
    },
  };
});

const versionOf = (file) => withFile(file, (db) => db.pragma('user_version', { simple: true }));

async function older() {
  later.by = 0;
  const table = keptTable({ demo: true });
  await table.call('campaign.close');
  later.by = 1;
  return table;
}

test('a file is backed up in its old format before it is migrated', async () => {
  const table = await older();
  const was = versionOf(table.file);
  await table.call('campaign.open', { path: table.file });
  const backup = (await table.backups()).find(({ reason }) => reason === 'migration');
  expect(versionOf(table.backupFile(backup))).toBe(was);
  expect(versionOf(table.file)).toBe(was + 1);
});

test.each([
  ['cannot be backed up', (table) => table.blockBackups(), /backups/],
  ['is damaged', (table) => damage(table.file, 'pictures'), /is damaged/],
])('a file that %s is not migrated', async (_, spoil, message) => {
  const table = await older();
  spoil(table);
  const bytes = readFileSync(table.file);
  expect((await table.refusal('campaign.open', { path: table.file })).message).toMatch(message);
  expect(readFileSync(table.file).equals(bytes)).toBe(true);
});
