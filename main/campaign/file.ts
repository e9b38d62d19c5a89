import { closeSync, openSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '../core/refusal';
import { Connection } from './connection';
import { checkHeader } from './header';
import { onDisk } from './storage-errors';

/** A campaign on disk. It notices when something else changes the file. */
export class CampaignFile {
  private connection: Connection;
  private seen: string | null;

  private constructor(readonly path: string) {
    this.connection = new Connection(path);
    this.seen = this.fingerprint();
  }

  static open(file: string): CampaignFile {
    return onDisk(file, () => {
      checkHeader(file);
      return new CampaignFile(file);
    });
  }

  /** Makes the file and hands it to `fill`. If that fails, no file is left behind. */
  static create<T>(file: string, fill: (made: CampaignFile) => T): T {
    onDisk(path.dirname(file), () => statSync(path.dirname(file)));
    onDisk(file, () => closeSync(openSync(file, 'wx')));
    let made: CampaignFile | undefined;
    try {
      made = onDisk(file, () => new CampaignFile(file));
      return fill(made);
    } catch (error) {
      made?.close();
      rmSync(file, { force: true });
      throw error;
    }
  }

  private fingerprint(): string | null {
    const stat = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    return stat ? `${stat.ino} ${stat.size} ${stat.mtimeNs}` : null;
  }

  /** Whether something else has changed the file since we last saw it. */
  isStale(): boolean {
    const found = onDisk(this.path, () => this.fingerprint());
    return found !== this.seen && found !== null;
  }

  /**
   * Takes a new handle, once `inspect` has read through it without objecting. A sync client that
   * overwrites the file in place raises no error, and writing on from the old handle corrupts it.
   */
  reopen<T>(inspect: (db: Connection) => T): T {
    return onDisk(this.path, () => {
      const found = this.fingerprint();
      checkHeader(this.path);
      const fresh = new Connection(this.path);
      try {
        const finding = fresh.reading(() => inspect(fresh));
        this.connection.close();
        this.connection = fresh;
        this.seen = found;
        return finding;
      } catch (error) {
        fresh.close();
        throw error;
      }
    });
  }

  read<T>(work: (db: Connection) => T): T {
    return onDisk(this.path, () => this.connection.reading(() => work(this.connection)));
  }

  /** When this returns, the work is on disk. If it throws, none of it is. */
  write<T>(work: (db: Connection) => T): T {
    return onDisk(this.path, () => {
      if (this.fingerprint() === null) {
        throw new Refusal(
          'storage',
          `“${path.basename(this.path)}” was moved or deleted while open, so this was not saved. Put it back, or open it from its new place.`,
        );
      }
      const result = this.connection.writing(() => work(this.connection));
      this.seen = this.fingerprint();
      return result;
    });
  }

  close(): void {
    this.connection.close();
  }
}
