import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newTable } from '../testing/table';
import { pixel } from './testing/pictures';
import { fileUnder, webHandler } from './web';

function site() {
  const table = newTable();
  const pages = path.join(table.folder, 'pages');
  mkdirSync(pages);
  writeFileSync(path.join(pages, 'index.html'), '<p>Console</p>');
  writeFileSync(path.join(pages, 'the app.js'), 'export {}');
  writeFileSync(path.join(table.folder, 'secret.txt'), 'Secret');
  const get = (address, role = null) =>
    webHandler({ pages, dispatcher: table.dispatcher, roleOf: () => role })(new Request(address));
  return { table, get };
}

test.each(['http://127.0.0.1:1234', 'app://followspot'])(
  '%s gets pages with their types and the policy',
  async (host) => {
    const { get } = site();
    const [page, script] = [await get(`${host}/`), await get(`${host}/the%20app.js`)];
    expect(await page.text()).toBe('<p>Console</p>');
    expect(page.headers.get('Content-Type')).toMatch(/^text\/html/);
    expect(script.headers.get('Content-Type')).toMatch(/^text\/javascript/);
    expect(page.headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';/);
    expect(page.headers.get('Content-Security-Policy')).not.toMatch(/unsafe-eval|script-src|ws:/);
  },
);

test.each([
  '../secret.txt',
  '..%2fsecret.txt',
  '%2e%2e%2fsecret.txt',
  '..%5csecret.txt',
  '%',
  '%00',
  'nothing',
])('/%s finds nothing', async (address) => {
  expect((await site().get(`app://followspot/${address}`)).status).toBe(404);
});

test('a backslash does not climb out of the pages on Windows', () => {
  expect(fileUnder('C:\\app\\pages', '/..%5csecret.txt', path.win32)).toBeNull();
  expect(fileUnder('C:\\app\\pages', '/..%5cpages-old%5ca.js', path.win32)).toBeNull();
  expect(fileUnder('C:\\app\\pages', '/assets/a.js', path.win32)).toBe('C:\\app\\pages\\assets\\a.js');
});

test('no address names a file outside the pages', async () => {
  const piece = fc.constantFrom('..', '.', '/', '%2f', '%5c', '%2e', 'a', 'pages', 'C:', '%');
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const address = `/${pieces.join('')}`;
      expect(fileUnder('/app/pages', address, path.posix) ?? '/app/pages').toMatch(/^\/app\/pages(\/|$)/);
      expect(fileUnder('C:\\pages', address, path.win32) ?? 'C:\\pages').toMatch(/^C:\\pages(\\|$)/);
    }),
    { numRuns: 1000 },
  );
});

test('a picture goes to the GM, to a player only if it is on their screen, and never to a stranger', async () => {
  const { table, get } = site();
  const portrait = async (name, hidden, grey) => {
    const { id } = await table.call('cast.add', { name, kind: 'npc', hidden });
    await table.call('spotlight.join', { id });
    await table.call('cast.setPortrait', { id, base64: pixel(grey).toString('base64') });
    return `app://followspot/pictures/${(await table.call('cast.get', { id })).portrait}`;
  };
  const [seen, hidden] = [await portrait('Moss', false, 10), await portrait('Lurker', true, 20)];

  const picture = await get(hidden, 'gm');
  expect(Buffer.from(await picture.arrayBuffer())).toEqual(pixel(20));
  expect(picture.headers.get('Content-Type')).toBe('image/png');
  expect(picture.headers.get('Cache-Control')).toMatch(/private.*immutable/);
  expect((await get(seen, 'player')).status).toBe(200);
  expect((await get(hidden, 'player')).status).toBe(404);
  expect((await get(seen)).status).toBe(403);
});
