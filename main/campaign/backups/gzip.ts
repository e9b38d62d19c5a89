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
import { createGunzip, createGzip, gunzipSync } from 'node:zlib';
import { Gzip } from 'minizlib';

// Each of these reads one file and writes another. Only `gunzipNow()` holds a whole file in memory.

const QUICKEST = { level: 1 };
const PIECE_BYTES = 2 ** 20;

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

/** Node's own streams are not synchronous, and this one is. */
export const gzipNow = (from: string, to: string) =>
  withOpen(from, 'r', (source) =>
    withOpen(to, 'w', (target) => {
      const gzip = new Gzip(QUICKEST).on('data', (bytes) => writeFileSync(target, bytes));
      const piece = Buffer.alloc(PIECE_BYTES);
      for (let read; (read = readSync(source, piece)) > 0;) gzip.write(piece.subarray(0, read));
      gzip.end();
      fsyncSync(target);
    }),
  );
