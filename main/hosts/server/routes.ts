import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { setCookie } from 'hono/cookie';
import { streamSSE } from 'hono/streaming';
import { parse as parseCookies } from 'hono/utils/cookie';
import { MAX_REQUEST_BYTES, TOO_LARGE, turnedAway } from '#shared/bridge';
import type { Dispatcher } from '../../core/dispatcher';
import { carry } from '../carry';
import { type Site, webHandler } from '../web';

export interface Loopback {
  dispatcher: Dispatcher;
  pages: Site['pages'];
  port: number;
  key: string;
}

const NO_KEY =
  'This page lacks the key to the console, or has an old one. Open the whole address that Followspot printed when it started, with its “#key=” part.';
const ELSEWHERE =
  'The console answers only its own pages. Open the address that Followspot printed when it started.';

const digest = (text: string) => hash('sha256', text, 'buffer');
const same = (given: string | undefined, secret: string) =>
  timingSafeEqual(digest(given ?? ''), digest(secret));

const forbid = (c: Context, status: 401 | 403, message: string) =>
  c.json(turnedAway({ code: 'forbidden', message }), status);

export function loopbackRoutes({ dispatcher, pages, port, key }: Loopback): Hono {
  const own = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  // A browser sends a cookie to every port of a host, so this one is named by port and opens only pictures.
  const cookie = `followspot-${port}`;
  const pass = createHmac('sha256', key).update('pictures').digest('base64url');
  const web = webHandler({
    pages,
    dispatcher,
    roleOf: ({ headers }) => (same(parseCookies(headers.get('Cookie') ?? '')[cookie], pass) ? 'gm' : null),
  });

  const app = new Hono();

  // Another site can point its own name at this machine, or post to it from its own page.
  app.use(async (c, next) => {
    const [host = '', origin] = [c.req.header('Host'), c.req.header('Origin')];
    if (!own.includes(host) || (origin !== undefined && origin !== `http://${host}`)) {
      return forbid(c, 403, ELSEWHERE);
    }
    return next();
  });

  app.use('/api/*', async (c: Context, next) => {
    if (!same(c.req.header('Authorization'), `Bearer ${key}`)) return forbid(c, 401, NO_KEY);
    setCookie(c, cookie, pass, { httpOnly: true, sameSite: 'Strict', path: '/pictures' });
    return next();
  });

  app.post(
    '/api/call',
    bodyLimit({ maxSize: MAX_REQUEST_BYTES, onError: (c) => c.json(turnedAway(TOO_LARGE), 413) }),
    async (c) => c.json(await carry(dispatcher, await c.req.text(), 'gm')),
  );

  app.get('/api/events', (c) =>
    streamSSE(c, async (stream) => {
      const stop = dispatcher.subscribe((change) => void stream.write(`data: ${JSON.stringify(change)}\n\n`));
      const left = new Promise<void>((resolve) => stream.onAbort(resolve));
      // Some browsers hold back the headers until the body begins.
      await stream.write(': open\n\n');
      await left;
      stop();
    }),
  );

  app.all('*', (c) => web(c.req.raw));

  // Only a request that breaks off half sent comes here, and Hono would print its stack.
  app.onError((_error, c) =>
    c.json(turnedAway({ code: 'invalid', message: 'The request was cut short. Send it again.' }), 400),
  );
  return app;
}
