import { copyFileSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import type { BackupReason, FileContents } from '#shared/backups';
import { EXTENSION } from '#shared/limits';
import type { Connection } from '../connection';
import type { CampaignFile } from '../file';
import type { Mark } from '../marks';
import { newId } from '../records';
import { damaged, explainStorage, isDamage, StorageFault } from '../storage-errors';
import { namesIn, readJson, removeIfOlder, writeWholeSync } from './disk';
import { isWholeGzip } from './gzip';
import { saveImage, unpackImage } from './images';
import { Journal, type JournalContents } from './journal';
import { type Label, label, latestFirst, type Owner } from './labels';
import { PictureStore } from './picture-store';
import { type Replay, replayInBackground, replayNow } from './replay';
import { isRoutine, worthKeeping } from './thinning';

export const OWNER_FILE = 'owner.json';
const LABEL = '.json';
const IMAGE = '.sqlite.gz';
/** What a kill may leave behind: a backup with no label, or a file that was still being written. */
const LEFTOVER = /^(?<id>\d{4}-\d\d-\d\d-[\da-f]{16})\.(sqlite\.gz|followspot)|\.partial/;
const ABANDONED_AFTER = 3_600_000;

type PlannedBackup = Pick<Label, 'id' | 'at' | 'reason' | 'number'>;
type Made = { contents: FileContents } & Pick<Label, 'mark' | 'pictures'>;

export interface FolderContext {
  now(): number;
  /**
   * The folders of other campaigns that were at the same path. Their backups are listed together, and so
   * share one numbering.
   */
  othersAt(folder: BackupFolder): BackupFolder[];
}

/** The backups, the journal and the pictures of one campaign file. */
export class BackupFolder {
  readonly journal: Journal;
  readonly pictures: PictureStore;

  constructor(
    readonly location: string,
    public owner: Owner,
    private readonly context: FolderContext,
  ) {
    this.journal = new Journal(location);
    this.pictures = new PictureStore(path.join(location, 'pictures'));
  }

  exists(): boolean {
    return existsSync(path.join(this.location, OWNER_FILE));
  }

  /** Makes the folder too, if it is not there. */
  setOwner(changes: Partial<Owner>): void {
    this.owner = { ...this.owner, ...changes };
    mkdirSync(this.location, { recursive: true });
    writeWholeSync(path.join(this.location, OWNER_FILE), JSON.stringify(this.owner));
  }

  fileOf({ id, mark }: Pick<Label, 'id' | 'mark'>): string {
    return path.join(this.location, id + (mark === null ? EXTENSION : IMAGE));
  }

  /** Latest first. */
  labels(): Label[] {
    return namesIn(this.location)
      .filter((name) => name.endsWith(LABEL) && name !== OWNER_FILE)
      .flatMap((name) => readJson(path.join(this.location, name), label) ?? [])
      .filter((one) => existsSync(this.fileOf(one)))
      .sort(latestFirst);
  }

  setLabel(one: Label): Label {
    writeWholeSync(path.join(this.location, one.id + LABEL), JSON.stringify(one));
    return one;
  }

  nextNumber(): number {
    const folders = [this, ...this.context.othersAt(this)];
    return Math.max(...folders.map((folder) => folder.labels()[0]?.number ?? 0)) + 1;
  }

  /** Whether this state can be rebuilt from some backup and the journal. */
  reaches(journal: JournalContents, mark: Mark): boolean {
    return this.replaysTo(journal, mark).length > 0;
  }

  /** Each way to rebuild a state from a backup and the journal, shortest first. */
  private replaysTo(journal: JournalContents, mark: Mark): Omit<Replay, 'file'>[] {
    const labels = new Map(this.labels().map((one) => [one.mark, one]));
    const marks = journal.pathTo(mark);
    return marks.flatMap((one, steps) => {
      const base = labels.get(one);
      if (!base) return [];
      const writes = marks.slice(0, steps).flatMap((to) => journal.writes.get(to)?.changes ?? []);
      return { base: this.fileOf(base), writes: writes.reverse(), mark };
    });
  }

  /** Backs up the file as it is, and examines it. Nothing else runs meanwhile. */
  backUp(file: CampaignFile, reason: BackupReason): Label {
    const planned = this.begin(reason);
    const dropOlderParts = this.journal.beginPart();
    const made = this.writing(planned, IMAGE, (image) =>
      file.examineWith((db) => saveImage(db, image, this.pictures)),
    );
    this.journal.addSaved(made.mark, file.fingerprintIn(made.mark));
    return this.keep(planned, made, dropOlderParts);
  }

  /** Keeps a file of an earlier format whole, so that the release which wrote it can still open it. */
  backUpOld(old: Connection, contents: FileContents): void {
    const planned = this.begin('migration');
    this.writing(planned, EXTENSION, (copy) => old.copyTo(copy));
    this.keep(planned, { contents, mark: null, pictures: [] });
  }

  /** Makes a backup from the last one and the journal, while play goes on. False if they do not lead to the file's state. */
  async backUpInBackground(file: CampaignFile, reason: BackupReason): Promise<boolean> {
    const planned = this.begin(reason);
    const dropOlderParts = this.journal.beginPart();
    const mark = file.currentMark();
    const image = path.join(this.location, planned.id + IMAGE);
    const [replay] = this.replaysTo(this.journal.read(), mark);
    const made = replay && (await replayInBackground({ ...replay, file: image }).catch(() => undefined));
    if (made) this.keep(planned, { ...made, mark }, dropOlderParts);
    else rmSync(image, { force: true });
    return Boolean(made);
  }

  /**
   * Rebuilds a state that the file may have lost, and stores it as the latest backup. Gives undefined if the
   * journal does not lead to that state.
   */
  rescue(journal: JournalContents, mark: Mark): Label | undefined {
    const [latest] = this.labels();
    if (latest?.mark === mark && isWholeGzip(this.fileOf(latest))) return latest;
    for (const replay of this.replaysTo(journal, mark)) {
      const planned = this.begin('rescue');
      try {
        const made = this.writing(planned, IMAGE, (file) => replayNow({ ...replay, file }));
        return this.keep(planned, { ...made, mark });
      } catch (error) {
        // A full disk may have room later, so that fault is passed on. A damaged backup stays damaged, so the
        // one before it is tried.
        if (error instanceof StorageFault && error.trouble === 'unwritable') throw error;
      }
    }
    return undefined;
  }

  /** The states that must not be lost: any that only the journal has, and then the latest. */
  statesToKeep(journal: JournalContents): Mark[] {
    const kept = new Set(this.labels().map(({ mark }) => mark));
    const others = journal.ends().filter((mark) => !kept.has(mark) && mark !== journal.latest);
    return journal.latest === undefined ? others : [...others, journal.latest];
  }

  /** For a file that is gone or cannot be read. Gives the backup that has its last action. */
  rescueAll(): Label | undefined {
    const journal = this.journal.read();
    return this.statesToKeep(journal)
      .map((mark) => this.rescue(journal, mark))
      .at(-1);
  }

  /** Writes a backup out as a whole campaign file in this folder, for as long as `use` runs. */
  unpacked<T>(one: Label, use: (file: string) => T): T {
    const file = path.join(this.location, `${newId()}.partial`);
    try {
      if (one.mark === null) copyFileSync(this.fileOf(one), file);
      else unpackImage(this.fileOf(one), file, this.pictures);
      return use(file);
    } finally {
      rmSync(file, { force: true });
    }
  }

  private begin(reason: BackupReason): PlannedBackup {
    if (!this.exists()) this.setOwner({});
    const at = this.context.now();
    return {
      id: `${new Date(at).toISOString().slice(0, 10)}-${newId()}`,
      at,
      reason,
      number: this.nextNumber(),
    };
  }

  private writing<T>({ id }: PlannedBackup, ending: string, write: (file: string) => T): T {
    const file = path.join(this.location, id + ending);
    try {
      return write(file);
    } catch (error) {
      rmSync(file, { force: true });
      throw isDamage(error) ? damaged(this.owner.path) : explainStorage(error, this.location);
    }
  }

  private keep(
    planned: PlannedBackup,
    { contents, mark, pictures }: Made,
    dropOlderParts?: () => void,
  ): Label {
    const earlier = this.labels();
    // A second backup of the same state replaces the first, in case the first has been corrupted. A backup
    // that was made to be restored must be the latest, though, so it gets its own place in the list.
    const standsAlone = planned.reason === 'rescue' || planned.reason === 'restore';
    const twins = earlier.filter(
      (one) => mark !== null && one.mark === mark && (!standsAlone || one.reason === planned.reason),
    );
    const twin = standsAlone ? undefined : twins[0];
    const { at, reason } = twin && !isRoutine(twin) ? twin : planned;
    const { size: bytes } = statSync(this.fileOf({ id: planned.id, mark }));
    const number = twin?.number ?? planned.number;
    const made = this.setLabel({
      ...contents,
      id: planned.id,
      at,
      reason,
      number,
      mark,
      pictures,
      bytes,
      lost: false,
    });
    for (const { id } of twin ? [twin] : twins) this.remove(id);
    dropOlderParts?.();
    this.thin(made);
    return made;
  }

  private thin(made: Label): void {
    const [labels, journal] = [this.labels(), this.journal.read()];
    const worth = worthKeeping(labels);
    const latest = journal.latest === undefined ? [] : journal.pathTo(journal.latest);
    const bases = new Set<Mark | null>(latest);
    const kept = labels.filter(
      (one) => worth.has(one) || one.lost || one.id === made.id || bases.has(one.mark),
    );
    for (const one of labels) if (!kept.includes(one)) this.remove(one.id);

    const pictures = new Set(kept.flatMap((one) => one.pictures));
    const writes = [...journal.writes.values()];
    this.pictures.removeUnless(
      (hash) => pictures.has(hash) || writes.some(({ changes }) => changes.includes(hash)),
    );
    const names = namesIn(this.location);
    for (const name of names) {
      const leftover = LEFTOVER.exec(name);
      if (leftover && !names.includes(`${leftover.groups?.id}${LABEL}`))
        removeIfOlder(path.join(this.location, name), ABANDONED_AFTER);
    }
  }

  private remove(id: string): void {
    for (const ending of [LABEL, IMAGE, EXTENSION])
      rmSync(path.join(this.location, id + ending), { force: true });
  }
}
