import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/table';
import { gzipNow } from './gzip';

function gzipped(bytes) {
  const file = path.join(scratchFolder(), 'plain');
  writeFileSync(file, bytes);
  gzipNow(file, `${file}.gz`);
  return readFileSync(`${file}.gz`);
}

test.each([0, 5, 2 ** 20, 2 ** 21 + 5])('a file of %i bytes comes back whole', (length) => {
  const bytes = Buffer.alloc(length, 'The ferry is late. ');
  expect(gunzipSync(gzipped(bytes)).equals(bytes)).toBe(true);
});

test.skipIf(!existsSync('/dev/full'))('a full disk is reported', () => {
  expect(() => gzipNow(import.meta.filename, '/dev/full')).toThrow('ENOSPC');
});
