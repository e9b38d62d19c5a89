import type { Database } from 'better-sqlite3';

/** A record or a log line, as format 1 stored it. */
export type Json = Record<string, unknown>;

type Row = { kind: string; data: string } | null;
type Edit =
  | { table: 'records'; before: Row; after: Row }
  | { table: 'log'; before: string | null; after: string | null };

function rewriteHistory(db: Database, change: (edit: Edit) => void): void {
  const read = db.prepare('SELECT edits FROM history WHERE id = ?').pluck();
  const write = db.prepare('UPDATE history SET edits = ? WHERE id = ?');
  // One step at a time, as a history of format 1 may be larger than memory.
  for (const id of db.prepare('SELECT id FROM history').pluck().all()) {
    const edits = JSON.parse(read.get(id) as string) as Edit[];
    edits.forEach(change);
    write.run(JSON.stringify(edits), id);
  }
}

/**
 * Passes every record of format 1 through `change`, and its copies in history too.
 * The `title` and `search` columns and the `links` table are left as they are.
 */
export function rewriteRecords(db: Database, change: (record: Json, kind: string) => Json): void {
  const changed = (data: string, kind: string) => JSON.stringify(change(JSON.parse(data) as Json, kind));
  db.function('changed_record', changed);
  db.exec('UPDATE records SET data = changed_record(data, kind)');
  rewriteHistory(db, (edit) => {
    if (edit.table !== 'records') return;
    for (const row of [edit.before, edit.after]) if (row) row.data = changed(row.data, row.kind);
  });
}

/** The same for log lines, which are given without their ids. The `search` column is left as it is. */
export function rewriteLines(db: Database, change: (line: Json) => Json): void {
  const changed = (data: string) => JSON.stringify(change(JSON.parse(data) as Json));
  db.function('changed_line', changed);
  db.exec(`
    UPDATE log SET data = changed_line(data);
    UPDATE log SET kind = data ->> 'kind', public = json_type(data, '$.players') IS NOT 'null';
  `);
  rewriteHistory(db, (edit) => {
    if (edit.table !== 'log') return;
    edit.before &&= changed(edit.before);
    edit.after &&= changed(edit.after);
  });
}
