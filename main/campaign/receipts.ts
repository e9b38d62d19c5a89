import type { Connection } from './connection';

const KEPT = 200;

export interface Receipt {
  number: number;
  id: string;
}

/** The value that a recent write with this request id gave. */
export function findReceipt(db: Connection, id: string): { value: unknown } | undefined {
  const row = db.get<{ value: string }>('SELECT value FROM receipts WHERE id = ?', id);
  return row && { value: JSON.parse(row.value) };
}

export function addReceipt(db: Connection, id: string, value: unknown): Receipt {
  const number = db.run('INSERT INTO receipts (id, value) VALUES (?, ?)', id, JSON.stringify(value));
  db.run('DELETE FROM receipts WHERE number <= ?', number - KEPT);
  return { number, id };
}

/** Whether the file still holds that write, or has moved so far on that its receipt was let go. */
export function stillHolds(db: Connection, { number, id }: Receipt): boolean {
  const next = db.get<Receipt>(
    'SELECT number, id FROM receipts WHERE number >= ? ORDER BY number LIMIT 1',
    number,
  );
  return next !== undefined && (next.number > number || next.id === id);
}
