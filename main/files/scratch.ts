import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { inTemporaryFolder, onDisk } from '../campaign/storage-errors';

/** Bytes that wait on the disk, so that they take no memory until they are read. */
export interface BytesOnDisk {
  path: string;
  length: number;
}

export type Bytes = Buffer | BytesOnDisk;

export const load = (bytes: Bytes): Buffer =>
  'path' in bytes ? onDisk(bytes.path, () => readFileSync(bytes.path)) : bytes;

const inUse = new Set<Scratch>();
// A worker thread's folders lie inside one that the main thread owns, and must outlast the worker.
if (isMainThread) process.on('exit', () => inUse.forEach((scratch) => scratch.remove()));

/** A temporary folder that only this user can read. It is made when first needed, and goes when the program ends. */
export class Scratch {
  private made?: string;
  private files = 0;

  constructor(private readonly within = tmpdir()) {}

  get folder(): string {
    inUse.add(this);
    return (this.made ??= inTemporaryFolder(this.within, () =>
      mkdtempSync(path.join(this.within, 'followspot-')),
    ));
  }

  /** Writes a new file, or adds to the end of an earlier one. */
  store(bytes: Uint8Array, earlier?: BytesOnDisk): BytesOnDisk {
    const file = earlier?.path ?? path.join(this.folder, String(++this.files));
    inTemporaryFolder(this.within, () => appendFileSync(file, bytes));
    return { path: file, length: (earlier?.length ?? 0) + bytes.length };
  }

  remove(): void {
    inUse.delete(this);
    try {
      if (this.made) rmSync(this.made, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // Another process may still be writing there, and a stray temporary folder is no reason to fail.
    }
    this.made = undefined;
  }
}
