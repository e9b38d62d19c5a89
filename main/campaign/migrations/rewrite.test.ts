import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { fixtureOf } from '../../testing/fixtures';
import { rewriteLines, rewriteRecords } from './rewrite';

const old = () => new Database(readFileSync(fixtureOf(1, 'any')));
const column = (db, sql) => db.prepare(sql).pluck().all();
const copiesIn = (db, table) =>
  column(db, 'SELECT edits FROM history')
    .flatMap((edits) => JSON.parse(edits))
    .filter((edit) => edit.table === table)
    .flatMap(({ before, after }) => [before, after].filter(Boolean));

test('records are rewritten, with their copies in history', () => {
  const db = old();
  rewriteRecords(db, (record, kind) => ({ ...record, was: kind }));
  const rows = [...db.prepare('SELECT kind, data FROM records').all(), ...copiesIn(db, 'records')];
  expect(new Set(rows.map(({ kind, data }) => JSON.parse(data).was === kind))).toEqual(new Set([true]));
});

test('log lines are rewritten, with their copies in history and whether they are public', () => {
  const db = old();
  rewriteLines(db, (line) => ({ ...line, players: null }));
  const lines = [...column(db, 'SELECT data FROM log'), ...copiesIn(db, 'log')];
  expect(new Set(lines.map((data) => JSON.parse(data).players))).toEqual(new Set([null]));
  expect(column(db, 'SELECT DISTINCT public FROM log')).toEqual([0]);
});
