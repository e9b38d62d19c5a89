import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { inTemporaryFolder } from '../campaign/storage-errors';

const CLOSED = -1;

/** Many texts that wait in one temporary file, so that they take no memory until they are read. */
export class Spool {
  private readonly folder = tmpdir();
  private descriptor: number;
  private length = 0;

  constructor() {
    const file = path.join(this.folder, `followspot-${randomUUID()}`);
    this.descriptor = inTemporaryFolder(this.folder, () => openSync(file, 'ax+', 0o600));
    // The open file still works without its name, and so even a kill leaves no secrets behind.
    rmSync(file);
  }

  /** Gives the function that reads the text back, as UTF-8. */
  add(text: string): () => Buffer {
    const [start, length] = [this.length, Buffer.byteLength(text)];
    inTemporaryFolder(this.folder, () => appendFileSync(this.descriptor, text));
    this.length += length;
    return () => {
      const bytes = Buffer.alloc(length);
      readSync(this.descriptor, bytes, 0, length, start);
      return bytes;
    };
  }

  close(): void {
    if (this.descriptor !== CLOSED) closeSync(this.descriptor);
    // The system gives the old number to the next file that is opened, which a late read must not reach.
    this.descriptor = CLOSED;
  }
}
