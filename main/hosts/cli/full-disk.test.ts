import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newTable } from '../../testing/table';
import { checkout } from '../testing/installation';
import { noise } from '../testing/pictures';

// The shell's limit on the size of a file stands in for a disk that fills.
const WITH_SMALL_DISK = `trap '' XFSZ; ulimit -f 64; exec "$@"`;

const LONG = 'Owes. '.repeat(30_000);

// A vault's texts go through the temporary folder, so there it is the picture that fills the disk that was chosen.
test.skipIf(process.platform === 'win32').each([
  { name: 'All.zip', command: 'export-campaign', secret: '' },
  { name: 'vault', command: 'export-campaign', secret: '' },
  { name: 'Long.zip', command: 'export-campaign', blamed: 'The temporary folder “.+” cannot be written' },
  { name: 'All.followpack', command: 'pack' },
  { name: 'Cast.html', command: 'print', what: ['cast'] },
  { name: 'Cast.csv', command: 'export-cast' },
])('a write of $name that fails halfway leaves all as it was', async (given) => {
  const {
    name,
    command,
    what = [],
    secret = LONG,
    blamed = `“${name}” could not be read or written`,
  } = given;
  const table = newTable();
  const { id } = await table.call('cast.add', { name: 'Moss', kind: 'npc', secret });
  await table.call('cast.setPortrait', { id, base64: noise(500).toString('base64') });
  const folder = path.join(table.folder, 'out');
  const out = path.join(folder, name);
  mkdirSync(folder);
  const earlier = name.includes('.') ? [name] : [];
  if (earlier.length > 0) writeFileSync(out, 'Last week');

  const cli = [process.execPath, path.join(checkout, 'bin/followspot.js'), command, table.file, ...what];
  const { status, stderr } = spawnSync('sh', ['-c', WITH_SMALL_DISK, 'sh', ...cli, '--out', out], {
    env: { ...process.env, FOLLOWSPOT_HOME: table.folder, NODE_DISABLE_COMPILE_CACHE: '1' },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(`^${blamed}`)]);
  expect(readdirSync(folder)).toEqual(earlier);
  for (const kept of earlier) expect(readFileSync(path.join(folder, kept), 'utf8')).toBe('Last week');
});
