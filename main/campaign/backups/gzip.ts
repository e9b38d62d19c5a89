import {
  closeSync,
  createReadStream,
  createWriteStream,
  fsyncSync,
  openSync,
  readFileSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { constants, crc32, createGunzip, createGzip, deflateRawSync, gunzipSync, gzipSync } from 'node:zlib';

// Each of these reads one file and writes another. Only `gunzipNow()` holds a whole file in memory.

const QUICKEST = { level: 1 };
const PIECE_BYTES = 2 ** 20;
const HEADER_BYTES = 10;

export const gzipInBackground = (from: string, to: string) =>
  pipeline(createReadStream(from), createGzip(QUICKEST), createWriteStream(to, { flush: true }));

export const gunzipInBackground = (from: string, to: string) =>
  pipeline(createReadStream(from), createGunzip(), createWriteStream(to));

export const gunzipNow = (from: string, to: string) => writeFileSync(to, gunzipSync(readFileSync(from)));

function withOpen(file: string, flag: 'r' | 'w', work: (descriptor: number) => void): void {
  const descriptor = openSync(file, flag);
  try {
    work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Node has no synchronous stream, so the pieces are deflated apart and joined as RFC 1952 lays a file out. Whole
 * gzip files can be joined too, but then no checksum would notice that the last of them was missing.
 */
function* gzipped(source: number): Generator<Buffer> {
  yield gzipSync('', QUICKEST).subarray(0, HEADER_BYTES);
  const piece = Buffer.alloc(PIECE_BYTES);
  let [checksum, length] = [0, 0];
  for (let read; (read = readSync(source, piece)) > 0; length += read) {
    checksum = crc32(piece.subarray(0, read), checksum);
    yield deflateRawSync(piece.subarray(0, read), { ...QUICKEST, finishFlush: constants.Z_SYNC_FLUSH });
  }
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum, 0);
  trailer.writeUInt32LE(length % 2 ** 32, 4);
  yield Buffer.concat([deflateRawSync(''), trailer]);
}

export const gzipNow = (from: string, to: string) =>
  withOpen(from, 'r', (source) =>
    withOpen(to, 'w', (target) => {
      for (const bytes of gzipped(source)) writeFileSync(target, bytes);
      fsyncSync(target);
    }),
  );
