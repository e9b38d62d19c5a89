import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/table';
import { type NamedFile, writeFolder, writeWhole } from './whole';

function diskFull(): never {
  throw Object.assign(new Error('No space left'), { code: 'ENOSPC' });
}

test('a write that fails halfway leaves the old file whole, and nothing beside it', async () => {
  const file = path.join(scratchFolder(), 'Log.md');
  writeFileSync(file, 'Last week');
  function* halfway() {
    yield 'This w';
    diskFull();
  }
  await expect(writeWhole(file, halfway())).rejects.toThrow(
    '“Log.md” cannot be written, because the disk is full',
  );
  expect(readFileSync(file, 'utf8')).toBe('Last week');
  expect(readdirSync(path.dirname(file))).toEqual(['Log.md']);
});

test.skipIf(process.platform === 'win32')('a file stays private, and a link stays a link', async () => {
  const folder = scratchFolder();
  const [file, link] = [path.join(folder, 'Log.md'), path.join(folder, 'Link.md')];
  writeFileSync(file, 'Last week', { mode: 0o600 });
  symlinkSync(file, link);
  await writeWhole(link, 'This week');
  expect(readFileSync(file, 'utf8')).toBe('This week');
  expect([statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([0o600, true]);
});

test.each([true, false])('a folder comes whole or not at all (it was there, empty: %s)', async (wasThere) => {
  const home = scratchFolder();
  const [folder, page]: [string, NamedFile] = [
    path.join(home, 'vault'),
    ['Cast/Ash.md', () => Buffer.from('Ash')],
  ];
  const all = () =>
    readdirSync(home, { recursive: true })
      .map((name) => path.basename(name))
      .sort();
  if (wasThere) mkdirSync(folder);
  await expect(writeFolder(folder, [page, ['Ash.png', diskFull]])).rejects.toThrow('the disk is full');
  expect(all()).toEqual(wasThere ? ['vault'] : []);
  await writeFolder(folder, [page]);
  expect(all()).toEqual(['Ash.md', 'Cast', 'vault']);
});
