import {
  closeSync,
  createReadStream,
  createWriteStream,
  fsyncSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Gunzip, Gzip } from 'minizlib';

// None of these holds a whole file in memory.

const QUICKEST = { level: 1 };
/** Small, since a piece of a campaign can unpack to a hundred times its size. */
const PIECE_BYTES = 2 ** 16;

export const gzipInBackground = (from: string, to: string) =>
  pipeline(createReadStream(from), createGzip(QUICKEST), createWriteStream(to, { flush: true }));

export const gunzipInBackground = (from: string, to: string) =>
  pipeline(createReadStream(from), createGunzip(), createWriteStream(to));

function withOpen(file: string, flag: 'r' | 'w', work: (descriptor: number) => void): void {
  const descriptor = openSync(file, flag);
  try {
    work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Passes a file through one of minizlib's streams. They are synchronous, which Node's own are not. */
function passThrough(file: string, stream: Gzip | Gunzip, take: (bytes: Buffer) => void): void {
  stream.on('data', take).on('error', (error) => {
    throw error;
  });
  withOpen(file, 'r', (source) => {
    const piece = Buffer.alloc(PIECE_BYTES);
    for (let read; (read = readSync(source, piece)) > 0;) stream.write(piece.subarray(0, read));
  });
  stream.end();
}

export const gzipNow = (from: string, to: string) =>
  withOpen(to, 'w', (target) => {
    passThrough(from, new Gzip(QUICKEST), (bytes) => writeFileSync(target, bytes));
    fsyncSync(target);
  });

export const gunzipNow = (from: string, to: string) =>
  withOpen(to, 'w', (target) => passThrough(from, new Gunzip({}), (bytes) => writeFileSync(target, bytes)));

/** Whether a gzip file holds something, and its checksum is right. */
export function isWholeGzip(file: string): boolean {
  let length = 0;
  try {
    passThrough(file, new Gunzip({}), (bytes) => (length += bytes.length));
    return length > 0;
  } catch {
    return false;
  }
}
