import type { Database } from 'better-sqlite3';
import { makePatch, type Patch } from './patch';

type Value = string | number | null;
type Values = Record<string, Value>;

/** What one statement did to one row. A picture's bytes are left out, and a long text's change is a patch. */
export type RowChange =
  | [what: 'put', table: string, row: Values]
  | [what: 'drop', table: string, key: Values]
  | [what: 'set', table: string, key: Values, changed: Record<string, Value | Patch>];

/** A `RowChange` as JSON. A large import has many, and as bytes they take about half the memory. */
export type EncodedChange = Buffer;

export const encodeChange = (change: RowChange): EncodedChange => Buffer.from(JSON.stringify(change));

const PUT_PICTURE = '["put","pictures",';

/** The hash of the picture that a change adds, if it adds one. */
export function pictureAddedBy(change: EncodedChange): string | undefined {
  if (change.toString('latin1', 0, PUT_PICTURE.length) !== PUT_PICTURE) return undefined;
  return String((JSON.parse(change.toString()) as RowChange)[2].hash);
}

const LONG_TEXT = 200;

export const TABLES = "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";

/**
 * Has SQLite report every row that this connection changes, so that no table and no statement can be left out
 * of the journal. The triggers are temporary: they belong to the connection, and are not stored in the file.
 */
export function reportRowChanges(db: Database, report: (change: () => RowChange) => void): void {
  for (const table of db.prepare(TABLES).pluck().all() as string[]) {
    const all = db.pragma(`table_info(${table})`) as { name: string; type: string; pk: number }[];
    const columns = all.filter(({ type }) => type !== 'BLOB').map(({ name }) => name);
    const keys = all.filter(({ pk }) => pk > 0).map(({ name }) => name);
    const named = (names: string[], values: Value[]): Values =>
      Object.fromEntries(names.map((name, index) => [name, values[index] ?? null]));
    const of = (row: 'OLD' | 'NEW', names: string[]) => names.map((name) => `${row}."${name}"`);

    const on = (event: string, handed: string[], describe: (values: Value[]) => RowChange) => {
      const name = `after_${event}_${table}`;
      db.function(name, { varargs: true }, (...values: Value[]) => report(() => describe(values)));
      db.exec(`CREATE TEMP TRIGGER ${name} AFTER ${event} ON main.${table}
               BEGIN SELECT ${name}(${handed.join()}); END`);
    };
    on('insert', of('NEW', columns), (values) => ['put', table, named(columns, values)]);
    on('delete', of('OLD', keys), (values) => ['drop', table, named(keys, values)]);
    on('update', [...of('OLD', columns), ...of('NEW', columns)], (values) => {
      const [was, now] = [named(columns, values), named(columns, values.slice(columns.length))];
      const key = Object.fromEntries(keys.map((name) => [name, was[name] ?? null]));
      return ['set', table, key, changedValues(was, now)];
    });
  }
}

function changedValues(was: Values, now: Values): Record<string, Value | Patch> {
  const changed = Object.entries(now).filter(([name, value]) => value !== was[name]);
  return Object.fromEntries(
    changed.map(([name, value]) => {
      const old = was[name];
      const long = typeof old === 'string' && typeof value === 'string' && value.length > LONG_TEXT;
      return [name, long ? makePatch(old, value) : value];
    }),
  );
}
