import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { type BrowserContext, expect, type Page, test as base } from '@playwright/test';
import { setTimeout as delay } from 'node:timers/promises';
import { DOUBLE_PRESS } from '#shared/limits';
import type { Reply } from '#shared/messages';
import { environment, reusableServer } from './server';
import { countRequests, settled } from './settled';

// Whatever a test starts, its phones are served on loopback alone.
process.env.FOLLOWSPOT_PHONES_ADDRESS = '127.0.0.1';

export interface App {
  /** A scratch FOLLOWSPOT_HOME, and the folder that commands run in. New campaigns go to `campaigns` inside it. */
  home: string;
  /** The present address, with its key. */
  url: string;
  /** Starts the real server, stopping any earlier one, and takes the page to it unless `visit` is false. */
  start(file?: string, options?: { port?: number; visit?: boolean }): Promise<void>;
  /**
   * Starts the server on a game's demo, and waits for its Run screen. This is quicker than the welcome screen's
   * button. `prepare` runs before the page is opened, so that the page is not drawn again for each command.
   */
  startDemo(game: string, prepare?: () => Promise<unknown>): Promise<void>;
  /** The same, for an empty campaign with this name. */
  startNew(game: string, name: string, prepare?: () => Promise<unknown>): Promise<void>;
  /** Sends a command to the server as the GM, beside the window, and gives its reply. */
  ask(name: string, input?: object): Promise<Reply>;
  /** The same, for the value of a command that must succeed. */
  call(name: string, input?: object): Promise<unknown>;
  /** Kills the server with no warning. */
  kill(): Promise<void>;
  cli(...args: string[]): Promise<{ stdout: string; stderr: string; code: number | null }>;
  /** One `followspot call` that reads its requests from stdin. `call` gives the value of one that must succeed. */
  script(file: string): { call(name: string, input?: object): Promise<unknown>; kill(): Promise<unknown> };
}

export async function watchForFaults(context: BrowserContext, faults: string[]): Promise<void> {
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  // A frame without scripts tells only the console; a blocked eval that is caught raises only the event.
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => {
      console.error(`Content Security Policy: ${event.violatedDirective} blocked ${event.blockedURI}`);
    });
  });
}

/** Waits until a press would no longer be taken for a repeat of the one at this time, whose write may be slow. */
export async function pauseSince(page: Page, time: number): Promise<void> {
  await settled(page);
  await delay(Math.max(0, time + DOUBLE_PRESS - Date.now()));
}

/** The window takes a second Enter that comes at once for a slip. A test means each one, so it leaves a pause. */
function unhurried(page: Page): Page {
  const press = page.keyboard.press.bind(page.keyboard);
  let lastEnter = 0;
  page.keyboard.press = async (key, options) => {
    if (key === 'Enter' && lastEnter) await pauseSince(page, lastEnter);
    await press(key, options);
    lastEnter = key === 'Enter' ? Date.now() : 0;
  };
  return page;
}

export const test = base.extend<
  { app: App; home: string; bin: string; faults: string[] },
  { server: ReturnType<typeof reusableServer> }
>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = reusableServer();
      await use(server);
      await server.kill();
    },
    { scope: 'worker' },
  ],

  bin: path.join(import.meta.dirname, '../bin/followspot.js'),

  page: ({ page }, use) => {
    countRequests(page);
    return use(unhurried(page));
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  home: async ({}, use) => {
    const home = mkdtempSync(path.join(tmpdir(), 'followspot-'));
    await use(home);
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  },

  /** Page errors and breaches of the content security policy, in any tab or frame. Any left here fail the test. */
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      await watchForFaults(context, faults);
      await use(faults);
      expect(faults, 'page errors and policy violations').toEqual([]);
    },
    { auto: true },
  ],

  app: async ({ page, home, bin, server }, use, { expectedStatus }) => {
    const followspot = (args: string[]) =>
      spawn(process.execPath, [bin, ...args], { cwd: home, env: environment(home) });
    const scripts: ChildProcess[] = [];

    async function startOn(campaign: object, prepare?: () => Promise<unknown>) {
      await app.start(undefined, { visit: false });
      await app.call('campaign.create', campaign);
      await prepare?.();
      await page.goto(app.url);
      // An `expect` would describe the whole page each time that it looked too soon.
      await page.getByLabel('Type a note, or dice').waitFor();
      await settled(page);
    }

    const app: App = {
      home,
      url: '',
      async start(file, { port = 0, visit = true } = {}) {
        app.url = await server.start(bin, home, [...(file ? [file] : []), '--port', String(port)]);
        if (visit) await page.goto(app.url);
      },
      startDemo: (game, prepare) => startOn({ game, demo: true }, prepare),
      startNew: (game, name, prepare) => startOn({ game, name }, prepare),
      async ask(name, input) {
        const answer = await fetch(new URL('/api/call', app.url), {
          method: 'POST',
          headers: { Authorization: `Bearer ${app.url.split('key=')[1]}` },
          body: JSON.stringify({ name, input }),
        });
        return (await answer.json()).reply;
      },
      async call(name, input) {
        const reply = await app.ask(name, input);
        expect(reply.error, name).toBeUndefined();
        return reply.value;
      },
      kill: server.kill,
      async cli(...args) {
        const child = followspot(args);
        const [stdout, stderr] = await Promise.all([
          text(child.stdout),
          text(child.stderr),
          once(child, 'exit'),
        ]);
        return { stdout, stderr, code: child.exitCode };
      },
      script(file) {
        const child = followspot(['call', file]);
        scripts.push(child);
        const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
        return {
          async call(name, input) {
            child.stdin.write(`${JSON.stringify({ name, input })}\n`);
            const reply = JSON.parse((await replies.next()).value);
            expect(reply.error, name).toBeUndefined();
            return reply.value;
          },
          kill: () => Promise.all([once(child, 'exit'), child.kill('SIGKILL')]),
        };
      },
    };
    await use(app);
    for (const child of scripts) child.kill();
    // After a failure the server may be stuck, so it is not waited for.
    await (test.info().status === expectedStatus ? server.stop() : server.kill());
  },
});

export { expect };
