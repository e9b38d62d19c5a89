import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Backup, backup, type BackupReason, type FileContents } from '#shared/backups';
import { EXTENSION } from '#shared/limits';
import { Refusal } from '../core/refusal';
import { copyInBackground, examine } from './copies';
import { newId } from './records';
import { damaged, explainStorage, isDamage } from './storage-errors';
import { worthKeeping } from './thinning';

const LABEL = '.json';
/** A copy with no label that is this old was cut short, and is not still being made. */
const ABANDONED_AFTER = 86_400_000;

type Occasion = Pick<Backup, 'id' | 'at' | 'reason' | 'source'>;

/** The backups of every campaign. Each is a campaign file, and a label that is written once the file is checked. */
export class Backups {
  constructor(
    readonly folder: string,
    private readonly now: () => number,
  ) {}

  fileOf(id: string): string {
    return path.join(this.folder, id + EXTENSION);
  }

  private names(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder) : [];
  }

  /** Latest first. */
  all(): Backup[] {
    return this.names()
      .filter((name) => name.endsWith(LABEL))
      .flatMap((name) => {
        try {
          return backup.parse(JSON.parse(readFileSync(path.join(this.folder, name), 'utf8')));
        } catch {
          // A label that was cut short vouches for nothing.
          return [];
        }
      })
      .filter(({ id }) => existsSync(this.fileOf(id)))
      .sort((a, b) => b.at - a.at);
  }

  /** A campaign's backups follow it when it is moved. */
  of(campaign: string | undefined): Backup[] {
    return this.all().filter((one) => one.campaign === campaign);
  }

  /** For a file that cannot be read: those of the campaign that was last there. */
  from(file: string): Backup[] {
    return this.of(this.all().find(({ source }) => source === file)?.campaign);
  }

  get(id: string): Backup {
    const found = this.all().find((one) => one.id === id);
    if (found) return found;
    throw new Refusal('not-found', 'That backup is no longer kept. Choose another from the list.');
  }

  /** Backs a file up while play goes on. */
  async make(source: string, reason: BackupReason): Promise<void> {
    const occasion = this.occasion(source, reason);
    try {
      mkdirSync(this.folder, { recursive: true });
      this.keep(occasion, await copyInBackground(source, this.fileOf(occasion.id)));
    } catch (error) {
      throw this.giveUp(occasion, error);
    }
  }

  /** Makes a backup that cannot wait, through a handle that is open. */
  makeNow(source: string, reason: BackupReason, copyTo: (file: string) => void): void {
    const occasion = this.occasion(source, reason);
    try {
      mkdirSync(this.folder, { recursive: true });
      copyTo(this.fileOf(occasion.id));
      this.keep(occasion, examine(this.fileOf(occasion.id)));
    } catch (error) {
      throw this.giveUp(occasion, error);
    }
  }

  private occasion(source: string, reason: BackupReason): Occasion {
    const at = this.now();
    return { id: `${new Date(at).toISOString().slice(0, 10)}-${newId()}`, at, reason, source };
  }

  private giveUp({ id, source }: Occasion, error: unknown): unknown {
    if (existsSync(this.fileOf(id))) this.remove(id);
    return isDamage(error) ? damaged(source) : explainStorage(error, this.folder);
  }

  private keep(occasion: Occasion, contents: FileContents | null): void {
    if (!contents) throw damaged(occasion.source);
    const earlier = this.of(contents.campaign).filter(({ source }) => source === occasion.source);
    const [last] = earlier;
    const same = last?.mark === contents.mark;
    // With nothing changed, the fresh copy takes the place of the last, in case that one has decayed.
    const { at, reason } = same && last.reason !== 'play' ? last : occasion;
    const { size: bytes } = statSync(this.fileOf(occasion.id));
    const made: Backup = { ...contents, ...occasion, at, reason, bytes };
    writeFileSync(path.join(this.folder, made.id + LABEL), JSON.stringify(made), { flush: true });

    const kept = worthKeeping([made, ...earlier.slice(same ? 1 : 0)]);
    for (const old of earlier) if (!kept.has(old)) this.remove(old.id);
    this.sweep();
  }

  private remove(id: string): void {
    for (const ending of [LABEL, EXTENSION, `${EXTENSION}-journal`]) {
      rmSync(path.join(this.folder, id + ending), { force: true });
    }
  }

  private sweep(): void {
    const names = this.names();
    for (const name of names) {
      const id = /^(\d{4}-\d\d-\d\d-[\da-f]{16})\.followspot$/.exec(name)?.[1];
      if (!id || names.includes(id + LABEL)) continue;
      if (Date.now() - statSync(this.fileOf(id)).mtimeMs > ABANDONED_AFTER) this.remove(id);
    }
  }
}
