import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/table';
import { gunzipNow, gzipNow, isWholeGzip } from './gzip';

function gzipped(bytes) {
  const file = path.join(scratchFolder(), 'plain');
  writeFileSync(file, bytes);
  gzipNow(file, `${file}.gz`);
  return `${file}.gz`;
}

/** Bytes that do not compress, and so are read in many pieces. */
const noise = (length) => createHash('shake256', { outputLength: length }).digest();

test.each([
  ['nothing', Buffer.alloc(0)],
  ['a few words', Buffer.from('The ferry is late.')],
  ['exactly one piece', Buffer.alloc(2 ** 16, 'The ferry is late. ')],
  ['much text', Buffer.alloc(2 ** 21 + 5, 'The ferry is late. ')],
  ['noise', noise(300_000)],
])('a file of %s comes back whole', (_, bytes) => {
  const file = gzipped(bytes);
  expect(gunzipSync(readFileSync(file)).equals(bytes)).toBe(true);
  gunzipNow(file, `${file}.back`);
  expect(readFileSync(`${file}.back`).equals(bytes)).toBe(true);
  expect(isWholeGzip(file)).toBe(bytes.length > 0);
});

test.each([
  ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['cut before its checksum', (bytes) => bytes.subarray(0, -8)],
  ['changed in one byte', (bytes) => bytes.with(200_000, bytes[200_000] ^ 1)],
  ['emptied', () => ''],
  ['overwritten', () => 'Eggs, rope, lamp oil'],
])('a file that was %s is not taken for whole, and is not unpacked', (_, spoil) => {
  const file = gzipped(noise(300_000));
  writeFileSync(file, spoil(readFileSync(file)));
  expect(isWholeGzip(file)).toBe(false);
  expect(() => gunzipNow(file, `${file}.back`)).toThrow(
    expect.objectContaining({ code: expect.stringMatching(/^Z_/) }),
  );
});

test.skipIf(!existsSync('/dev/full'))('a full disk is reported', () => {
  expect(() => gzipNow(import.meta.filename, '/dev/full')).toThrow('ENOSPC');
});
