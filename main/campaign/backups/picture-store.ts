import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Connection } from '../connection';
import { free } from '../free';
import { hashOf } from '../pictures';
import { namesIn, removeIfOlder, writeWholeSync } from './disk';

/**
 * A picture newer than this is not removed, as it may belong to a backup that another process is still
 * making.
 */
const SETTLED_AFTER = 10 * 60_000;

/** The pictures of one file's backups and journal, each kept once, under its hash. */
export class PictureStore {
  constructor(private readonly folder: string) {}

  /** Undefined if it is missing or damaged. */
  find(hash: string): Buffer | undefined {
    const file = path.join(this.folder, hash);
    const bytes = existsSync(file) ? readFileSync(file) : undefined;
    return bytes && hashOf(bytes) === hash ? bytes : undefined;
  }

  /** Copies a picture from a campaign, unless it is here already. */
  keep(db: Connection, hash: string): void {
    const file = path.join(this.folder, hash);
    const size = db.get<{ size: number }>(
      'SELECT length(bytes) AS size FROM pictures WHERE hash = ?',
      hash,
    )?.size;
    if (!size || statSync(file, { throwIfNoEntry: false })?.size === size) return;
    const picture = db.get<{ bytes: Buffer }>('SELECT bytes FROM pictures WHERE hash = ?', hash);
    if (!picture) return;
    mkdirSync(this.folder, { recursive: true });
    writeWholeSync(file, picture.bytes, { flush: false });
    free(picture.bytes);
  }

  /** Removes the damaged ones, so that the next backup copies them again. */
  removeDamaged(): void {
    for (const hash of namesIn(this.folder))
      if (!this.find(hash)) rmSync(path.join(this.folder, hash), { force: true });
  }

  removeUnless(needed: (hash: string) => boolean): void {
    for (const hash of namesIn(this.folder).filter((name) => !needed(name))) {
      removeIfOlder(path.join(this.folder, hash), SETTLED_AFTER);
    }
  }
}
