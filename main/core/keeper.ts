import type { BackupReason } from '#shared/backups';
import type { Backups } from '../campaign/backups';
import type { CampaignFile } from '../campaign/file';
import { isDamage } from '../campaign/storage-errors';

/** The Run screen is painted first. */
const AFTER_OPENING = 2000;
const IN_PLAY = 10 * 60_000;

/** Decides when one open campaign is backed up. */
export class Keeper {
  /** Why the last backup failed, if it did. */
  failure: string | null = null;
  private owed?: { reason: BackupReason; at: number };
  private making?: Promise<void>;
  private tended = false;

  constructor(
    private readonly file: CampaignFile,
    private readonly backups: Backups,
    private readonly now: () => number,
    private readonly onNews: () => void,
  ) {
    this.owed = { reason: 'opening', at: now() + AFTER_OPENING };
  }

  written(endedSession: boolean): void {
    if (endedSession) this.owed = { reason: 'session', at: this.now() };
    else this.owed ??= { reason: 'play', at: this.now() + IN_PLAY };
  }

  /** Starts a backup if one is due. A console calls this every second, and a script never. Never rejects. */
  tend(): Promise<void> | undefined {
    this.tended = true;
    const { owed, file } = this;
    if (this.making || !owed || owed.at > this.now()) return this.making;
    if (file.trouble && file.trouble.cause !== 'unwritable') return undefined;
    this.owed = undefined;
    const verdict = file.awaitVerdict();
    return (this.making = this.backups
      .make(file.path, owed.reason)
      .then(() => verdict(true))
      .then(
        () => this.settle(null),
        (error: unknown) => (isDamage(error) ? verdict(false) : this.settle(error)),
      )
      .catch((error: unknown) => this.settle(error))
      .finally(() => (this.making = undefined)));
  }

  /** Makes one at once, from the open handle, and says whether that worked. */
  attempt(reason: BackupReason): boolean {
    try {
      this.backups.makeNow(this.file.path, reason, (copy) => this.file.copyTo(copy));
      this.owed = undefined;
      this.settle(null);
      return true;
    } catch (error) {
      this.settle(error);
      return false;
    }
  }

  /** Pays what is owed before the file is closed. A script owes only for the end of a session. */
  leave(): void {
    if (this.file.trouble || this.file.isStale()) return;
    if (this.owed?.reason === 'session') this.attempt('session');
    else if (this.owed?.reason === 'play' && this.tended) this.attempt('closing');
  }

  private settle(error: unknown): void {
    const failure = error instanceof Error ? `The last backup failed. ${error.message}` : null;
    if (failure) this.written(false);
    if (failure === this.failure) return;
    this.failure = failure;
    this.onNews();
  }
}
