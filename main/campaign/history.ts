import type { Stored } from '#shared/records';
import type { Connection } from './connection';
import { type Edit, type Activity, netEdits, type RecordRow } from './activity';
import type { LogWriter } from './log';
import { applyPatch, makePatch, type Patch, reversed } from './patch';
import { holdPictures, picturesChangedBy, releasePictures, removeIfUnused } from './picture-holds';
import type { RecordWriter } from './records';

export const HISTORY_LIMIT = 500;
/** Edits to one field further apart than this are separate steps. */
const RUN_GAP = 2 * 60_000;

export interface Action {
  /** The words after "Undo" on the button. */
  label: string;
  /** Actions in a row with the same value here are one step. */
  run?: string;
}

interface Entry {
  id: number;
  label: string;
  run: string | null;
  at: number;
  undone: number;
}

/**
 * How a step's edits are stored. For a record that existed both before and after the step, only the change is
 * stored. A record that the step added is in the file, so only its id is stored, until an undo removes it and
 * stores a copy.
 */
type StoredEdit =
  | Edit
  | { table: 'records'; key: string; patch: Patch }
  | { table: 'records'; key: string; added: true };

function toStore(edit: Edit, undone = false): StoredEdit {
  if (edit.table !== 'records' || !edit.after) return edit;
  if (!edit.before) return undone ? edit : { table: edit.table, key: edit.key, added: true };
  return { table: edit.table, key: edit.key, patch: makePatch(edit.before.data, edit.after.data) };
}

export class HistoryReader {
  constructor(
    protected readonly db: Connection,
    protected readonly activity: Activity,
  ) {}

  protected entry(direction: 'undo' | 'redo'): Entry | undefined {
    const which = direction === 'undo' ? 'NOT undone ORDER BY id DESC' : 'undone ORDER BY id';
    return this.db.get<Entry>(`SELECT id, label, run, at, undone FROM history WHERE ${which} LIMIT 1`);
  }

  label(direction: 'undo' | 'redo'): string | null {
    this.activity.read.add('history');
    return this.entry(direction)?.label ?? null;
  }

  /**
   * Those of these records that a step with this label added, each as the last such step left it. It knows only
   * as far back as Undo reaches.
   */
  madeBy(label: string, ids: Set<string>): Stored[] {
    const steps = this.db.all<{ id: number; label: string }>(
      `SELECT id, label FROM history
       WHERE NOT undone AND id >= (SELECT min(id) FROM history WHERE label = ?) ORDER BY id DESC`,
      label,
    );
    const [earlier, left] = [new Map<string, string>(), new Map<string, string>()];
    const made: Stored[] = [];
    for (const step of ids.size > 0 ? steps : []) {
      for (const edit of this.storedEdits(step.id)) {
        if (edit.table !== 'records' || !ids.has(edit.key)) continue;
        const { key } = edit;
        const after = earlier.get(key) ?? this.db.column('SELECT data FROM records WHERE id = ?', key).join();
        if (step.label === label && !left.has(key)) left.set(key, after);
        if ('patch' in edit) earlier.set(key, applyPatch(after, reversed(edit.patch)));
        else if (step.label === label) made.push(JSON.parse(left.get(key) ?? after) as Stored);
      }
    }
    return made;
  }

  protected storedEdits(step: number): StoredEdit[] {
    const stored = this.db.get<{ edits: string }>('SELECT edits FROM history WHERE id = ?', step);
    return JSON.parse(stored?.edits ?? '[]') as StoredEdit[];
  }
}

export class HistoryWriter extends HistoryReader {
  constructor(
    db: Connection,
    activity: Activity,
    private readonly records: RecordWriter,
    private readonly log: LogWriter,
  ) {
    super(db, activity);
  }

  /**
   * Expands a step's stored edits into whole rows. `rowOf` gives a patched record as it stood either before
   * or after the step, whichever is known.
   */
  private editsOf(entry: Entry, rowOf: (id: string) => RecordRow | null): Edit[] {
    return this.storedEdits(entry.id).map((edit) => {
      if ('before' in edit) return edit;
      const { table, key } = edit;
      const row = rowOf(key);
      if (!row) throw new Error('A record that history names is missing.');
      if ('added' in edit) return { table, key, before: null, after: row };
      const { patch } = edit;
      const other = { ...row, data: applyPatch(row.data, entry.undone ? patch : reversed(patch)) };
      return entry.undone
        ? { table, key, before: row, after: other }
        : { table, key, before: other, after: row };
    });
  }

  /** Stores what the command changed as one step of history. If it changed nothing, no step is stored. */
  record({ label, run }: Action, at: number): void {
    let edits = netEdits(this.activity.edits);
    if (edits.length === 0 && this.activity.pictures.length === 0) return;
    const last = this.entry('undo');
    let id = (last?.id ?? 0) + 1;
    if (edits.length === 0) {
      holdPictures(this.db, id, this.activity.pictures, true);
      return;
    }

    const pictures = [...this.activity.pictures, ...picturesChangedBy(edits)];
    const goesOn = last && last.run === run && at - last.at < RUN_GAP && !this.entry('redo');
    const released = goesOn ? [] : releasePictures(this.db, id - HISTORY_LIMIT, id);
    if (goesOn) {
      id = last.id;
      const earlier = new Map(
        edits.flatMap((edit) => (edit.table === 'records' ? [[edit.key, edit.before]] : [])),
      );
      edits = netEdits([...this.editsOf(last, (key) => earlier.get(key) ?? this.records.row(key)), ...edits]);
    }
    this.db.run('DELETE FROM history WHERE id >= ? OR id <= ?', id, id - HISTORY_LIMIT);
    if (edits.length > 0) {
      this.db.run(
        'INSERT INTO history (id, label, run, at, edits) VALUES (?, ?, ?, ?, ?)',
        id,
        label,
        run ?? null,
        at,
        JSON.stringify(edits.map((edit) => toStore(edit))),
      );
    }
    holdPictures(this.db, id, pictures);
    removeIfUnused(this.db, released);
    this.activity.changed.add('history');
  }

  /** Undoes or redoes one step, and gives its label. Gives null if there is none. */
  step(direction: 'undo' | 'redo'): string | null {
    const entry = this.entry(direction);
    if (!entry) return null;
    const side = direction === 'undo' ? 'before' : 'after';
    const edits = this.editsOf(entry, (key) => this.records.row(key));
    if (edits.some(({ table, before }) => table === 'records' && !before)) {
      const stored = edits.map((edit) => toStore(edit, direction === 'undo'));
      this.db.run('UPDATE history SET edits = ? WHERE id = ?', JSON.stringify(stored), entry.id);
    }
    for (const edit of edits) {
      if (edit.table === 'records') this.records.restore(edit.key, edit[side]);
      else this.log.restore(edit.key, edit[side]);
    }
    this.db.run(
      'UPDATE history SET undone = ?, run = NULL WHERE id = ?',
      Number(direction === 'undo'),
      entry.id,
    );
    // An undo or a redo must not itself be recorded as a new action.
    this.activity.edits.length = 0;
    this.activity.renamings.clear();
    this.activity.changed.add('history');
    return entry.label;
  }
}
