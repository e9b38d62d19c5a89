import type { Connection } from './connection';
import { type Edit, type Activity, netEdits } from './activity';
import type { LogWriter } from './log';
import type { RecordWriter } from './records';

export const HISTORY_LIMIT = 500;
/** Edits to one field further apart than this are separate steps. */
const RUN_GAP = 2 * 60_000;

export interface Action {
  /** Follows "Undo" on the button. */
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

  private editsOf(entry: Entry): Edit[] {
    const row = this.db.get<{ edits: string }>('SELECT edits FROM history WHERE id = ?', entry.id);
    return JSON.parse(row?.edits ?? '[]') as Edit[];
  }

  /** Stores what the activity holds as one step. An action that changed nothing is no step. */
  record({ label, run }: Action, at: number): void {
    let edits = netEdits(this.activity.edits);
    if (edits.length === 0) return;
    const last = this.entry('undo');
    let id = (last?.id ?? 0) + 1;
    if (last && last.run === run && at - last.at < RUN_GAP && !this.entry('redo')) {
      id = last.id;
      edits = netEdits([...this.editsOf(last), ...edits]);
    }
    this.db.run('DELETE FROM history WHERE id >= ? OR id <= ?', id, id - HISTORY_LIMIT);
    if (edits.length > 0) {
      this.db.run(
        'INSERT INTO history (id, label, run, at, edits) VALUES (?, ?, ?, ?, ?)',
        id,
        label,
        run ?? null,
        at,
        JSON.stringify(edits),
      );
    }
    this.activity.changed.add('history');
  }

  /** Takes one step, and gives its label. Null if there is none to take. */
  step(direction: 'undo' | 'redo'): string | null {
    const entry = this.entry(direction);
    if (!entry) return null;
    const side = direction === 'undo' ? 'before' : 'after';
    for (const edit of this.editsOf(entry)) {
      if (edit.table === 'records') this.records.restore(edit.key, edit[side]);
      else this.log.restore(edit.key, edit[side]);
    }
    this.db.run(
      'UPDATE history SET undone = ?, run = NULL WHERE id = ?',
      Number(direction === 'undo'),
      entry.id,
    );
    // The step itself is not a new action.
    this.activity.edits.length = 0;
    this.activity.changed.add('history');
    return entry.label;
  }
}
