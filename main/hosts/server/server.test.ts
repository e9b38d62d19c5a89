import { hash } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_REQUEST_BYTES } from '#shared/bridge';
import { MAX_IMPORT_BYTES } from '#shared/limits';
import { newTable } from '../../testing/table';
import { pixel } from '../testing/pictures';
import { startServer } from '.';

const ADD = JSON.stringify({ name: 'cast.add', input: { name: 'Moss', kind: 'npc' }, id: 'first' });

async function serving() {
  const table = newTable();
  const server = await startServer({ dispatcher: table.dispatcher, pages: table.folder, port: 0 });
  onTestFinished(() => server.stop());
  const url = new URL(server.address);
  const key = url.hash.slice('#key='.length);
  const signed = { Authorization: `Bearer ${key}` };
  // Not fetch, which would not let a test choose the Host header.
  const open = (route, headers, method = 'GET') =>
    request(url.origin + route, { method, headers, agent: false });
  const send = async (route, headers, body?) => {
    const [response] = await once(
      open(route, headers, body === undefined ? 'GET' : 'POST').end(body),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return { table, server, url, key, signed, open, send };
}

test('the address is on loopback, with a fresh key in its fragment', async () => {
  const [first, second] = [await serving(), await serving()];
  expect(first.server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#key=[\w-]{32}$/);
  expect(first.key).not.toBe(second.key);
});

test('a call sent twice with one id happens once', async () => {
  const { table, signed, send } = await serving();
  const [first, again] = [await send('/api/call', signed, ADD), await send('/api/call', signed, ADD)];
  expect(JSON.parse(again.body).reply).toEqual(JSON.parse(first.body).reply);
  expect(await table.call('cast.all')).toMatchObject([{ name: 'Moss' }]);
});

test('calls and events need the key itself, and a cookie will not do', async () => {
  const { table, key, signed, send } = await serving();
  const [Cookie] = (await send('/api/call', signed, '{}')).headers['set-cookie'][0].split(';');
  const wrong = [key.slice(0, -1), `${key}x`, '', Cookie.split('=')[1]].map((other) => ({
    Authorization: `Bearer ${other}`,
  }));
  for (const headers of [{}, { Cookie }, ...wrong]) {
    const answer = await send('/api/call', headers, ADD);
    expect(answer.status).toBe(401);
    expect(answer.headers['set-cookie']).toBeUndefined();
    expect(JSON.parse(answer.body).reply.error).toEqual({
      code: 'forbidden',
      message: expect.stringContaining('#key='),
    });
    expect((await send('/api/events', headers)).status).toBe(401);
  }
  expect(await table.call('cast.all')).toEqual([]);
});

test('another Host or Origin is refused, even with the key', async () => {
  const { table, url, signed, send } = await serving();
  for (const headers of [
    { Host: `elsewhere.test:${url.port}` },
    { Host: '127.0.0.1:1' },
    { Origin: 'http://elsewhere.test' },
    { Origin: 'http://127.0.0.1:1' },
    { Origin: 'null' },
  ]) {
    expect((await send('/api/call', { ...signed, ...headers }, ADD)).status).toBe(403);
    expect((await send('/', headers)).status).toBe(403);
  }
  expect(await table.call('cast.all')).toEqual([]);
  const local = { Host: `localhost:${url.port}`, Origin: `http://localhost:${url.port}` };
  expect((await send('/api/call', { ...signed, ...local }, ADD)).status).toBe(200);
});

test('pictures need the cookie of this port, which does not hold the key', async () => {
  const { table, url, key, signed, send } = await serving();
  const { id } = await table.call('cast.add', { name: 'Moss', kind: 'npc' });
  await table.call('cast.setPortrait', { id, base64: pixel(9).toString('base64') });
  const picture = `/pictures/${hash('sha256', pixel(9))}`;

  const [cookie] = (await send('/api/call', signed, '{}')).headers['set-cookie'];
  const [pair, ...attributes] = cookie.split('; ');
  expect(pair).toMatch(`followspot-${url.port}=`);
  expect(attributes.sort()).toEqual(['HttpOnly', 'Path=/pictures', 'SameSite=Strict']);
  expect(cookie).not.toContain(key);
  expect((await send(picture, { Cookie: `other=1; ${pair}` })).status).toBe(200);
  expect((await send(picture, { Cookie: `${pair}x` })).status).toBe(403);
  expect((await send(picture, {})).status).toBe(403);
});

test('text that is not JSON gets a plain reply', async () => {
  const { signed, send } = await serving();
  const { body } = await send('/api/call', signed, '{"name":');
  expect(JSON.parse(body).reply.error).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('JSON'),
  });
});

test('the largest import fits in a request', async () => {
  const { signed, send } = await serving();
  const base64 = Buffer.alloc(MAX_IMPORT_BYTES).toString('base64');
  const call = { name: 'import.read', input: { sources: [{ name: 'Map.png', base64 }] } };
  const { status, body } = await send('/api/call', signed, JSON.stringify(call));
  expect(status).toBe(200);
  expect(JSON.parse(body).reply.error.message).toContain('picture');
});

test('a request past the limit is refused before its body is sent', async () => {
  const { signed, open } = await serving();
  const sending = open('/api/call', { ...signed, 'Content-Length': MAX_REQUEST_BYTES + 1 }, 'POST');
  sending.flushHeaders();
  const [response] = await once(sending, 'response');
  expect(response.statusCode).toBe(413);
  expect(JSON.parse(await text(response)).reply.error.code).toBe('too-large');
  sending.destroy();
});

test('each change is pushed, and an open stream does not hold up stopping', async () => {
  const { table, server, signed, open } = await serving();
  const [stream] = await once(open('/api/events', signed).end(), 'response');
  let heard = '';
  stream.setEncoding('utf8').on('data', (chunk) => (heard += chunk));
  const { change } = await table.dispatcher.dispatch(JSON.parse(ADD), 'gm');
  await expect.poll(() => heard).toContain(`data: ${JSON.stringify(change)}\n\n`);

  const cut = once(stream, 'error');
  await server.stop();
  expect((await cut)[0].code).toBe('ECONNRESET');
});

test('a download needs the id that a call gave, which is good once', async () => {
  const { table, send } = await serving();
  await table.call('campaign.rename', { name: 'Café d’Or' });
  const { download } = await table.call('export.campaign');
  expect((await send(`/downloads/${'0'.repeat(48)}`, {})).status).toBe(404);
  const { status, headers, body } = await send(`/downloads/${download}`, {});
  expect([status, body.slice(0, 2)]).toEqual([200, 'PK']);
  expect(decodeURIComponent(headers['content-disposition'])).toBe(
    "attachment; filename*=UTF-8''Café d’Or.zip",
  );
  expect((await send(`/downloads/${download}`, {})).status).toBe(404);
});

test.each(['export.campaign', 'pack.make'])(
  'a download of %s that fails breaks off, so that a browser does not keep it',
  async (command) => {
    const { table, send } = await serving();
    const { id } = await table.call('cast.add', { name: 'Moss', kind: 'npc' });
    await table.call('cast.setPortrait', { id, base64: pixel(1).toString('base64') });
    const { download } = await table.call(command, command === 'pack.make' ? { ids: [id] } : {});
    await table.call('campaign.close');
    await expect(send(`/downloads/${download}`, {})).rejects.toThrow(/aborted|hang up/);
  },
);
