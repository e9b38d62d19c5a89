import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fakeElectron } from '../main/hosts/electron/testing/fake-electron';
import { install } from '../main/hosts/testing/installation';
import { test as base } from './fixtures';

// Chromium has no app:// scheme, so the page is given this origin. Every request to it is answered in this process.
const ORIGIN = 'http://localhost';
const asApp = (url: string) => url.replace(ORIGIN, 'app://followspot');

/** Runs in the page: gives the built preload the `electron` that a sandboxed one gets, and nothing else. */
function runPreload(preload) {
  const listeners = [];
  window.fromMain = (channel, args) => {
    for (const [wanted, listener] of listeners) if (wanted === channel) listener({}, ...args);
  };
  const electron = {
    // Like the real bridge, this throws on a Vue proxy.
    ipcRenderer: {
      invoke: async (channel, ...args) => window.toMain(channel, structuredClone(args)),
      on: (channel, listener) => listeners.push([channel, listener]),
    },
    contextBridge: { exposeInMainWorld: (name, api) => (window[name] = Object.freeze(api)) },
  };
  preload((name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`);
    return electron;
  });
}

/** Makes a page of Chromium's the one in a window of the fake, with that window's session and preload. */
export async function standIn(page, fake, window) {
  await page.route(`${ORIGIN}/**`, async (route) => {
    const response = await fake.serve(asApp(route.request().url()), window.options.webPreferences.session);
    const body = Buffer.from(await response.arrayBuffer());
    await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
  });
  await page.exposeBinding('toMain', ({ frame }, channel, args) =>
    fake.invoke(channel, args, {
      sender: window.webContents,
      senderFrame: { url: asApp(frame.url()), parent: frame.parentFrame() },
    }),
  );
  window.webContents.send = (channel, ...args) => {
    // As in Electron, a message to a page that has gone is lost.
    page
      .evaluate(([channel, args]) => globalThis.fromMain(channel, args), [channel, args])
      .catch(() => undefined);
  };
  const preload = readFileSync(window.options.webPreferences.preload, 'utf8');
  await page.addInitScript(`if (window === top) (${runPreload})((require) => {\n${preload}\n})`);
  await page.goto(window.url.replace('app://followspot', ORIGIN));
}

/** The built main process over a fake `electron`, with Chromium's page as its window. Electron itself is not run. */
export const test = base.extend<{ shell: ReturnType<typeof fakeElectron> }>({
  shell: async ({ page, home }, use) => {
    const fake = fakeElectron();
    const place = install(home, {
      'package.json': '{ "type": "module", "exports": "./index.js" }',
      'index.js': `export const { ${Object.keys(fake.api).join(', ')} } = globalThis.fakeElectron;`,
    });
    Object.assign(globalThis, { fakeElectron: fake.api });
    process.env.FOLLOWSPOT_HOME = home;

    // As in Electron, `ready` comes only once the entry has finished.
    await import(pathToFileURL(path.join(place, 'out/main/index.js')).href);
    fake.becomeReady();
    await fake.api.app.whenReady();
    const [window] = fake.state.windows;
    if (!window) throw new Error(`The shell made no window: ${fake.state.messages.join(' ')}`);

    await standIn(page, fake, window);

    await use(fake);
    await page.close();
    fake.api.app.quit();
    delete process.env.FOLLOWSPOT_HOME;
  },
});

export { expect } from './fixtures';
