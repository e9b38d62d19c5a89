import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Download } from '#shared/export';
import { PendingWork } from './pending-work';

export interface Outgoing extends Omit<Download, 'download'> {
  content: () => AsyncIterable<Uint8Array>;
  /** Frees what the content would have been made from, if no host ever takes the file. */
  release?: () => void;
}

const offered = new PendingWork<Outgoing>('That file is no longer waiting. Save it again.', (file) =>
  file.release?.(),
);

/**
 * Offers a file that is too large for a reply. The reply carries an id, by which a host takes the file. Its
 * content is made as the host reads it.
 */
export function offerDownload(file: Outgoing): Download {
  // A browser's download can carry no key but this id, so it must be impossible to guess.
  const download = randomBytes(24).toString('hex');
  offered.findOrAdd(download, () => file);
  return { name: file.name, type: file.type, download };
}

/** Takes the file with this id. Each id works only once. */
export const takeDownload = (id: string): Outgoing => offered.take(id);

/** The body of a response, which is made no faster than it is read. */
export const bodyOf = (content: Iterable<string> | AsyncIterable<Uint8Array>) =>
  Readable.toWeb(Readable.from(content, { objectMode: false }), {
    // By default the stream counts pieces and not bytes, and so reads thousands of pieces ahead.
    strategy: { highWaterMark: 1 },
  }) as ReadableStream<Uint8Array>;
