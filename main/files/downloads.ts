import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Download } from '#shared/export';
import { Waiting } from './waiting';

export interface Outgoing extends Omit<Download, 'download'> {
  content: () => AsyncIterable<Uint8Array>;
}

const offered = new Waiting<Outgoing>('That file is no longer waiting. Save it again.');

/** A file too large for a reply. A host takes it by the id in the reply, and it is made as the host reads it. */
export function offerDownload(file: Outgoing): Download {
  // The id is all that a browser's download can carry, so it must not be guessed.
  const download = randomBytes(24).toString('hex');
  offered.findOrAdd(download, () => file);
  return { name: file.name, type: file.type, download };
}

/** An id is good once. */
export function takeDownload(id: string): Outgoing {
  const file = offered.get(id);
  offered.drop(id);
  return file;
}

/** The body of a response, which is made no faster than it is read. */
export const bodyOf = (content: Iterable<string> | AsyncIterable<Uint8Array>) =>
  Readable.toWeb(Readable.from(content, { objectMode: false }), {
    // Left to itself, this counts pieces and not bytes, and reads thousands ahead.
    strategy: { highWaterMark: 1 },
  }) as ReadableStream<Uint8Array>;
