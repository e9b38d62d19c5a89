import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { MAX_IMPORT_BYTES } from '#shared/limits';
import { newTable } from '../../testing/table';
import { runCli, startCli } from '../testing/process';
import { runResidentCli } from '../testing/resident';

const FILE = 'Test.followspot';
const WEATHER = 'd6 Weather\n1-4 Fog\n5-6 Rain\n';

/** A campaign, and the built command line in its folder. */
function campaignWithCli(options = {}) {
  const table = newTable(options);
  const at = (name) => path.join(table.folder, name);
  return {
    table,
    at,
    put(name, content) {
      mkdirSync(path.dirname(at(name)), { recursive: true });
      writeFileSync(at(name), content);
    },
    /** The output of a command that must succeed in silence on stderr. */
    async out(...args) {
      const { stdout, ...rest } = await runResidentCli(table.folder, args);
      expect(rest).toEqual({ stderr: '', code: 0 });
      return stdout;
    },
    /** The one line of a command that must fail. */
    async failure(...args) {
      const { stderr, code } = await runResidentCli(table.folder, args);
      expect(code).toBe(1);
      expect(stderr).toMatch(/^.+\n$/);
      expect(stderr).not.toMatch(/fault of its own|node:|\.js:\d/);
      return stderr;
    },
  };
}

describe('dice', () => {
  test.each([
    [['2d8-3', '--dice', '5,2'], 4],
    [['2d8', '-', '3', '--dice=5,2'], 4],
    [['3dF+1', '--dice', '-1,0,1'], 1],
    [['-1+d6', '--dice', '4'], 3],
    [['--dice', '4', '-d6'], -4],
    [['2d6+1', '--total', '9'], 10],
  ])('roll %j totals %i', async (args, total) => {
    expect(JSON.parse(await campaignWithCli().out('roll', ...args, '--json')).total).toBe(total);
  });

  test('a roll shows each face, with dropped ones in brackets', async () => {
    expect(await campaignWithCli().out('roll', '4d6kh3', '--dice', '4,6,5,2')).toBe(
      '4d6kh3 [4, 6, 5, (2)] = 15\n',
    );
  });

  test('odds are exact in JSON, and a rare total never reads as 0%', async () => {
    const { out } = campaignWithCli();
    expect(JSON.parse(await out('odds', '2d2', '--json'))).toMatchObject({
      mean: 3,
      outcomes: [
        { total: 2, probability: 0.25 },
        { total: 3, probability: 0.5 },
        { total: 4, probability: 0.25 },
      ],
    });
    expect(await out('odds', '10d6')).toMatch(/^10d6: mean 35\n10 +<0\.01%\n/);
  });
});

test.each([
  [['bogus'], 'neither a command nor a file'],
  [['roll'], "argument 'expression'"],
  [['roll', '2d6', '+', 'x'], 'character 7'],
  [['roll', '2d6', '--jsno'], "option '--jsno'"],
  [['roll', '1001d6'], '1,000'],
  [['roll', '2d6', '--dice', '5,,2'], 'whole numbers'],
  [['serve', '--port', '70000'], '0 to 65535'],
  [['serve', 'Gone.followspot', '--port', '0'], '“Gone.followspot” was not found'],
  [['new', 'Other.followspot'], '--game'],
  [['new', 'Other.followspot', '--game', 'chess'], 'world-vs-hero, '],
  [['new', FILE, '--game', 'any'], 'already exists'],
  [['check', '.'], 'is a folder'],
  [['export', FILE, '--format', 'doc'], 'md, html, csv, json'],
  [['export', FILE, '--session', '9'], '9'],
  [['export', FILE, '--out', 'nowhere/log.md'], '“nowhere” was not found'],
  [['export', FILE, '--out', 'log.pdf'], 'For a PDF, use print'],
  [['export', FILE, '--out', 'log.xlsx'], 'This export is text'],
  [['print', FILE, 'cast', '--out', 'cast.doc'], '.html or .pdf'],
  [['print', FILE, 'maps', '--out', 'maps.html'], 'log or reference'],
  [['import', FILE, 'gone.txt'], '“gone.txt” was not found'],
  [['import', FILE, '.', '--encoding', 'runes'], '“runes” is not known'],
])('%j fails with one plain line, and changes nothing', async (args, words) => {
  const { at, failure } = campaignWithCli();
  const before = readFileSync(at(FILE));
  expect(await failure(...args)).toContain(words);
  expect(readFileSync(at(FILE)).equals(before)).toBe(true);
  expect(existsSync(at('Other.followspot'))).toBe(false);
});

test('new names the campaign, and leaves no mark on the recent list', async () => {
  const { table, out } = campaignWithCli();
  await out('new', 'Other.followspot', '--game', 'any', '--name', 'Salt & Rope');
  expect(JSON.parse(await out('call', 'Other.followspot', 'campaign.status')).value.name).toBe('Salt & Rope');
  expect((await table.call('campaign.welcome')).recent).toMatchObject([{ name: 'Test' }]);
});

test('commands lists the contract, with a schema for each input', async () => {
  const commands = JSON.parse(await campaignWithCli().out('commands', '--json'));
  expect(commands.find(({ name }) => name === 'cast.add')).toMatchObject({
    help: expect.any(String),
    stable: true,
    input: { type: 'object', required: expect.arrayContaining(['name']) },
  });
  expect(await campaignWithCli().out('commands')).toMatch(/^cast\.add +stable .*^cast\.split +window /ms);
});

test('check names a damaged record, and fails', async () => {
  const { table, at, out } = campaignWithCli();
  await table.call('cast.add', { name: 'Moss', kind: 'npc' });
  expect(await out('check', FILE)).toContain('All is well');
  const db = new Database(at(FILE));
  db.exec(`UPDATE records SET data = json_set(data, '$.tags', 7) WHERE kind = 'cast'`).close();
  expect(await runCli(table.folder, ['check', FILE])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Moss'),
    stderr: expect.stringMatching(/^Found 1 problem in /),
  });
});

test('reading commands leave the file byte for byte as it was, even in mid-session', async () => {
  const { table, at, put, out } = campaignWithCli({ demo: true });
  if (!(await table.call('campaign.status')).session) await table.call('sessions.start');
  put('weather.txt', WEATHER);
  const before = readFileSync(at(FILE));
  await out('check', FILE);
  await out('export', FILE);
  await out('print', FILE, 'cast', '--out', 'cast.html');
  await out('import', FILE, 'weather.txt', '--dry-run');
  await out('call', FILE, 'spotlight.show');
  expect(readFileSync(at(FILE)).equals(before)).toBe(true);
});

describe('import', () => {
  test('a folder gives what it can, names what it passed over, and is one step of undo', async () => {
    const { table, put, out } = campaignWithCli();
    put('in/weather.txt', WEATHER);
    put('in/deeper/loot.txt', 'd4 Loot\n1-2 Salt\n3 Rope\n4 Wax\n');
    put('in/map.png', Buffer.from([0x89, 0, 1]));
    put('in/.hidden', WEATHER);
    expect((await out('import', FILE, 'in')).split('\n')).toEqual([
      'List: Loot (3 rows, d4)',
      'List: Weather (2 rows, d6)',
      expect.stringMatching(/^Passed over in.map\.png: This is a picture/),
      'Imported 2 lists.',
      '',
    ]);
    expect(await table.call('lists.all')).toMatchObject([{ name: 'Loot' }, { name: 'Weather' }]);
    await out('call', FILE, 'history.undo');
    expect(await table.call('lists.all')).toEqual([]);
  });

  test('if a file that was named is too large, nothing is imported', async () => {
    const { table, at, put, failure } = campaignWithCli();
    put('weather.txt', WEATHER);
    put('huge.txt', '');
    truncateSync(at('huge.txt'), MAX_IMPORT_BYTES + 1);
    expect(await failure('import', FILE, 'weather.txt', 'huge.txt')).toContain('“huge.txt” is over 50 MB');
    expect(await table.call('lists.all')).toEqual([]);
  });

  test('the wrong encoding is warned of, and the right one can be named', async () => {
    const { table, put, out } = campaignWithCli();
    put('inns.txt', Buffer.from('d2 Inns\n1 Café\n2 Gull\n', 'latin1'));
    expect(await out('import', FILE, 'inns.txt', '--dry-run')).toMatch(/^Warning: .*encoding/m);
    await out('import', FILE, 'inns.txt', '--encoding', 'windows-1252');
    expect(await table.call('lists.all')).toMatchObject([{ rows: [{ text: 'Café' }, { text: 'Gull' }] }]);
  });
});

describe('export and print', () => {
  test('the format follows the file name, and --players leaves out what is secret', async () => {
    const { table, at, out } = campaignWithCli();
    await table.call('log.note', { text: 'The bell rang' });
    await table.call('log.note', { text: 'Moss rang it', gmOnly: true });
    expect(await out('export', FILE)).toContain('Moss rang it');
    await out('export', FILE, '--players', '--out', 'log.html');
    const html = readFileSync(at('log.html'), 'utf8');
    expect(html).toMatch(/^<!doctype html>.*The bell rang/is);
    expect(html).not.toContain('Moss rang it');
  });

  test('--out never replaces a campaign, whatever it is called', async () => {
    const { at, failure } = campaignWithCli({ demo: true });
    copyFileSync(at(FILE), at('copy.md'));
    linkSync(at(FILE), at('link.html'));
    const before = readFileSync(at(FILE));
    for (const name of [FILE, 'copy.md', 'link.html']) {
      expect(await failure('export', FILE, '--out', name)).toContain('names a campaign file');
      expect(readFileSync(at(name)).equals(before)).toBe(true);
    }
    expect(await failure('print', FILE, 'cast', '--out', 'link.html')).toContain('names a campaign file');
  });

  test('a named list prints to a PDF on the paper asked for', async () => {
    const { at, put, out } = campaignWithCli({ demo: true });
    put('weather.txt', 'd6 Skies\n1-4 Sea mist\n5-6 Sleet\n');
    await out('import', FILE, 'weather.txt');
    await out('print', FILE, 'lists', '--name', 'Skies', '--paper', 'letter', '--out', 'skies.pdf');
    expect(execFileSync('pdftotext', [at('skies.pdf'), '-'], { encoding: 'utf8' })).toMatch(
      /Sea mist.*Sleet/s,
    );
    expect(execFileSync('pdfinfo', [at('skies.pdf')], { encoding: 'utf8' })).toMatch(
      /Pages: +1\n.*612 x 792/s,
    );
  });

  test('a long export reaches a pipe whole, and a pipe that closes is one plain message', async () => {
    const { table } = campaignWithCli();
    for (let note = 0; note < 60; note++) await table.call('log.note', { text: 'fog '.repeat(4000) + note });
    expect(await runCli(table.folder, ['export', FILE, '--format', 'csv'])).toEqual({
      stdout: (await table.call('export.log', { format: 'csv' })).text,
      stderr: '',
      code: 0,
    });

    const { child, ended } = startCli(table.folder, ['export', FILE]);
    child.stdout.destroy();
    expect(await ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The output was closed.*\n$/),
    });
  });
});

describe('call', () => {
  test.each([
    [['history.undo'], 'refused'],
    [['cast.add', '{name: Moss}'], 'invalid'],
    [['cast.fly'], 'unknown-command'],
  ])('%j prints its reply, and fails with its message', async (args, code) => {
    const result = await runCli(campaignWithCli().table.folder, ['call', FILE, ...args]);
    const reply = JSON.parse(result.stdout);
    expect(reply).toEqual({ ok: false, error: { code, message: expect.any(String) } });
    expect(result).toMatchObject({ code: 1, stderr: `${reply.error.message}\n` });
  });

  test('each line of stdin gets one reply, whatever came before it', async () => {
    const { table } = campaignWithCli();
    const add = JSON.stringify({ name: 'cast.add', input: { name: 'Moss', kind: 'npc' }, id: 'once' });
    const note = JSON.stringify({ name: 'log.note', input: { text: 'One\u2028line' } });
    const stdin = `\uFEFF${add}\r\n\r\n{"name":\nnull\n{"name":"cast.fly"}\n${add}\n${note}\n{"name":"cast.all"}`;
    const { stdout, ...rest } = await runCli(table.folder, ['call', FILE], { stdin });
    const replies = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(replies.map((reply) => reply.ok)).toEqual([true, false, false, false, true, true, true]);
    expect(replies[4]).toEqual(replies[0]);
    expect(replies[6]).toEqual({ ok: true, value: [expect.objectContaining({ name: 'Moss' })] });
    expect(rest).toEqual({ stderr: '', code: 0 });
  });

  test('a reply comes while stdin is still open, and what it reports outlasts a kill', async () => {
    const { table } = campaignWithCli();
    const { child, nextLine, ended } = startCli(table.folder, ['call', FILE]);
    child.stdin.write('{"name":"cast.add","input":{"name":"Moss","kind":"npc"}}\n');
    const { value } = JSON.parse(await nextLine());
    child.kill('SIGKILL');
    await ended;
    expect(await table.call('cast.all')).toMatchObject([{ id: value.id, name: 'Moss' }]);
  });
});
