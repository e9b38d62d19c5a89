import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { portrait } from '../../testing/play';
import { newTable, scratchFolder } from '../../testing/table';
import { CHANNELS } from './channels';
import { runShell } from './shell';
import { fakeElectron } from './testing/fake-electron';

afterEach(() => vi.unstubAllEnvs());

/** The real shell and a real dispatcher, over a fake Electron. `early` runs before it is ready. */
async function launch({ home = scratchFolder(), argv = [], state = {}, early = undefined } = {}) {
  vi.stubEnv('FOLLOWSPOT_HOME', home);
  mkdirSync(path.join(home, 'renderer/player'), { recursive: true });
  writeFileSync(path.join(home, 'renderer/player/index.html'), '<p>Players</p>');
  writeFileSync(path.join(home, 'renderer/index.html'), '<p>Console</p>');
  const fake = fakeElectron();
  Object.assign(fake.state, state);
  onTestFinished(() => fake.api.app.quit());
  const started = runShell(fake.api, { built: home, argv: ['app', ...argv], cwd: home, platform: 'linux' });
  early?.(fake);
  fake.becomeReady();
  await started;
  const [window] = fake.state.windows;
  if (window) await expect.poll(() => window.response).toBeDefined();
  const reply = async (name, input?, from?) =>
    JSON.parse(await fake.invoke(CHANNELS.call, [JSON.stringify({ name, input })], from)).reply;
  const openFile = async () => (await reply('campaign.welcome')).value.open;
  return { ...fake, home, window, reply, openFile };
}

describe('start-up', () => {
  test('the data folder, the lock and the scheme come in order, before ready', async () => {
    const early = ({ state, api }) => {
      expect(state.calls).toEqual(['setPath', 'requestSingleInstanceLock', 'registerSchemesAsPrivileged']);
      expect(api.app.listenerCount('open-file')).toBe(1);
    };
    const { state, home } = await launch({ early });
    expect(state.paths.userData).toBe(path.join(home, 'data/desktop'));
    expect(state.schemes).toEqual([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
    expect(state.messages).toEqual([]);
  });

  test('the window is sandboxed, and shows the pages under their policy', async () => {
    const { window, home, serve } = await launch();
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      preload: path.join(home, 'preload/index.cjs'),
    });
    expect([window.zoomMode, window.is.visible]).toEqual(['isolated', true]);
    expect(await window.response.text()).toBe('<p>Console</p>');
    expect(window.response.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
    expect((await serve('app://elsewhere/')).status).toBe(404);
  });

  test('a second copy quits without a window, and opens no campaign', async () => {
    const { state, home } = await launch({ argv: [newTable().file], state: { firstInstance: false } });
    expect([state.exitCode, state.windows]).toEqual([0, []]);
    expect(existsSync(path.join(home, 'data/recent.json'))).toBe(false);
  });

  test('a packaged app takes no settings from the dev script', async () => {
    vi.stubEnv('FOLLOWSPOT_DEV', 'not even JSON');
    expect((await launch({ state: { packaged: true } })).state.messages).toEqual([]);
  });

  test('a start that fails says why, and exits', async () => {
    vi.stubEnv('FOLLOWSPOT_DEV', 'not even JSON');
    expect((await launch()).state).toMatchObject({
      exitCode: 1,
      messages: [expect.stringContaining('JSON')],
    });
  });

  test('no page navigates, opens a window, gets a permission or checks spelling', async () => {
    const { window, state, sessions } = await launch();
    const preventDefault = vi.fn();
    window.webContents.emit('will-navigate', { url: 'file:///dropped.txt', preventDefault });
    expect(preventDefault).toHaveBeenCalled();
    for (const url of ['https://elsewhere.test/', 'https://creativecommons.org/']) {
      expect(window.openHandler({ url })).toEqual({ action: 'deny' });
    }
    expect(state.outsideLinks).toEqual(['https://creativecommons.org/']);
    for (const { state: session } of Object.values(sessions)) {
      const answer = vi.fn();
      session.request(window.webContents, 'media', answer, { requestingUrl: window.url });
      expect(answer).toHaveBeenCalledWith(false);
      expect(session.check(window.webContents, 'media', window.url)).toBe(false);
      expect(session.spelling).toEqual({ on: false, languages: [] });
    }
  });
});

describe('files', () => {
  test('one arrives as an argument', async () => {
    const { folder, file } = newTable();
    expect(await (await launch({ home: folder, argv: ['Test.followspot'] })).openFile()).toBe(file);
  });

  test('one arrives from macOS before Electron is ready', async () => {
    const [{ file }, preventDefault] = [newTable(), vi.fn()];
    const { openFile } = await launch({
      early: ({ api }) => api.app.emit('open-file', { preventDefault }, file),
    });
    expect(await openFile()).toBe(file);
    expect(preventDefault).toHaveBeenCalled();
  });

  test('one arrives from a second launch, which brings the window forward', async () => {
    const { folder, file } = newTable();
    const { api, window, openFile } = await launch();
    window.is.minimised = true;
    api.app.emit('second-instance', {}, ['app', '--added', 'Test.followspot', '--more'], folder);
    expect(await openFile()).toBe(file);
    expect(window.is).toMatchObject({ minimised: false, focused: true });
  });

  test('one that is no campaign is refused by name, and the open one stays open', async () => {
    const { file } = newTable();
    const { api, home, state, openFile } = await launch({ argv: [file] });
    writeFileSync(path.join(home, 'Fake.followspot'), 'Fog');
    api.app.emit('open-file', { preventDefault: vi.fn() }, path.join(home, 'Fake.followspot'));
    expect(state.messages).toEqual([
      expect.stringContaining('“Fake.followspot” is not a Followspot campaign'),
    ]);
    expect(await openFile()).toBe(file);
  });

  test('the campaign is open until will-quit, and no longer', async () => {
    const { file } = newTable();
    const { api, openFile } = await launch({ argv: [file] });
    api.app.emit('before-quit');
    expect(await openFile()).toBe(file);
    api.app.emit('will-quit');
    expect(await openFile()).toBeNull();
  });
});

describe('messages', () => {
  test('a write is answered, and pushed to the window', async () => {
    const { window, reply } = await launch({ argv: [newTable().file] });
    const changes = [];
    window.page.on(CHANNELS.change, (change) => changes.push(JSON.parse(change)));
    expect((await reply('cast.add', { name: 'Moss', kind: 'npc' })).ok).toBe(true);
    expect(changes).toMatchObject([{ topics: expect.arrayContaining(['cast']) }]);
  });

  test.each([
    ['a window that main did not name', { sender: { id: 99 } }],
    ['an inner frame', { senderFrame: { url: 'app://followspot/', parent: {} } }],
    ['a frame that has gone', { senderFrame: null }],
  ])('%s is refused on every channel', async (_who, from) => {
    const { reply, invoke, state } = await launch({ argv: [newTable().file] });
    expect((await reply('cast.add', { name: 'Moss', kind: 'npc' }, from)).error.code).toBe('forbidden');
    expect(await invoke(CHANNELS.pickCampaign, [], from)).toBeNull();
    expect(await invoke(CHANNELS.pickFolder, [], from)).toBeNull();
    expect(await invoke(CHANNELS.save, ['log.md', new Uint8Array(1)], from)).toContain('forbidden');
    expect(await invoke(CHANNELS.print, ['<p>Fog'], from)).toContain('forbidden');
    expect(await invoke(CHANNELS.playerScreen, [true], from)).toContain('forbidden');
    expect(await invoke(CHANNELS.nextView, [''], from)).toBeNull();
    expect([state.dialogs, state.printed, (await reply('cast.all')).value]).toEqual([[], [], []]);
  });

  test('a malformed message gets a reply, never a throw', async () => {
    const { invoke } = await launch();
    expect(JSON.parse(await invoke(CHANNELS.call, [{ name: 'cast.all' }])).reply.error.code).toBe('invalid');
    expect(JSON.parse(await invoke(CHANNELS.save, ['log.md', 'text'])).error.code).toBe('invalid');
    expect(JSON.parse(await invoke(CHANNELS.print, [])).error.code).toBe('invalid');
  });
});

describe('the player screen', () => {
  const LAPTOP = { x: 0, y: 0, width: 1920, height: 1040 };
  const TV = { x: -3840, y: -200, width: 3840, height: 2160 };

  async function opened(screens, table = newTable()) {
    const app = await launch({ argv: [table.file], state: { screens } });
    await app.invoke(CHANNELS.playerScreen, [true]);
    const screen = app.state.windows[1];
    await expect.poll(() => screen.is.visible).toBe(true);
    return {
      ...app,
      screen,
      from: { sender: screen.webContents, senderFrame: { url: screen.url, parent: null } },
    };
  }

  test('fills the TV from a session of its own, leaves the keys with the GM, and keeps the display awake', async () => {
    const { screen, sessions, state, invoke } = await opened([LAPTOP, TV]);
    expect([screen.bounds, screen.zoomMode, state.awake.size]).toEqual([TV, 'isolated', 1]);
    expect(screen.is).toMatchObject({ fullScreen: true, focused: false, menu: false });
    expect(screen.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
    expect(screen.options.webPreferences.session).toBe(sessions.players);
    expect(sessions.players.state.spelling.on).toBe(false);
    expect(await screen.response.text()).toBe('<p>Players</p>');
    await invoke(CHANNELS.playerScreen, [true]);
    await invoke(CHANNELS.playerScreen, [false]);
    expect([state.windows.length, screen.is.destroyed, state.awake.size, state.exitCode]).toEqual([
      2,
      true,
      0,
      null,
    ]);
  });

  test('is a window while there is no TV, and follows one that is plugged in and pulled out', async () => {
    const { screen, state, api } = await opened([LAPTOP]);
    const windowed = [{ x: 960, y: 500, width: 960, height: 540 }, false];
    const placing = () => [screen.bounds, screen.is.fullScreen];
    expect(placing()).toEqual(windowed);
    state.screens = [LAPTOP, TV];
    api.screen.emit('display-added');
    expect(placing()).toEqual([TV, true]);
    state.screens = [LAPTOP];
    api.screen.emit('display-removed');
    await expect.poll(placing).toEqual(windowed);
  });

  test('closes with the GM’s window', async () => {
    const { screen, window } = await opened([LAPTOP]);
    window.close();
    expect(screen.is.destroyed).toBe(true);
  });

  test('gets its view, and no command, change, page or picture of the GM’s', async () => {
    const { screen, reply, invoke, from, serve, sessions } = await opened([LAPTOP]);
    const pushed = vi.fn();
    screen.page.on(CHANNELS.change, pushed);
    const { id } = (await reply('cast.add', { name: 'Lurker', kind: 'npc', hidden: true })).value;
    await reply('cast.setPortrait', { id, base64: portrait() });
    const picture = `pictures/${(await reply('cast.get', { id })).value.portrait}`;
    const status = async (route, session) => (await serve(`app://followspot/${route}`, session)).status;

    expect(JSON.parse(await invoke(CHANNELS.nextView, [''], from)).view).toMatchObject({
      scene: 'Opening scene',
    });
    expect((await reply('cast.all', {}, from)).error.code).toBe('forbidden');
    expect(await invoke(CHANNELS.playerScreen, [false], from)).toContain('forbidden');
    expect(await invoke(CHANNELS.pickCampaign, [], from)).toBeNull();
    expect(pushed).not.toHaveBeenCalled();
    expect(await status(picture, sessions.console)).toBe(200);
    for (const route of ['', picture, `player/${picture}`])
      expect(await status(route, sessions.players), route).toBe(404);
    await reply('players.show', { id });
    expect(await status(`player/${picture}`, sessions.players)).toBe(200);
  });
});

describe('the menu', () => {
  test('an item tells the page, and those that need a campaign wait for one', async () => {
    const { window, choose, reply } = await launch();
    const told = [];
    window.page.on(CHANNELS.menu, (action) => told.push(action));
    expect(() => choose('Import')).toThrow('cannot be chosen');
    await reply('campaign.create', { game: 'any' });
    choose('Import');
    choose('Undo');
    expect(told).toEqual(['import', 'undo']);
  });

  test('Open Recent follows the recent list, and opens from it', async () => {
    const { state, choose, reply, openFile } = await launch();
    const { path: file } = (await reply('campaign.create', { game: 'any', name: 'Salt' })).value;
    await reply('campaign.rename', { name: 'Salt & Rope' });
    await reply('campaign.close');
    expect(state.recentDocuments).toContain(file);
    choose('Salt && Rope');
    expect(await openFile()).toBe(file);
    await reply('campaign.close');
    await reply('campaign.forget', { path: file });
    expect(() => choose('Salt')).toThrow('cannot be chosen');
  });
});

describe('what is remembered', () => {
  test('the window comes back as it was closed, and closing it quits', async () => {
    const { home, window, state } = await launch();
    window.bounds = { x: 40, y: 30, width: 1000, height: 700 };
    window.maximize();
    window.close();
    expect(state.exitCode).toBe(0);
    const again = (await launch({ home })).window;
    expect([again.bounds, again.is.maximised]).toEqual([window.bounds, true]);
  });

  test('damaged preferences stop nothing', async () => {
    const home = scratchFolder();
    mkdirSync(path.join(home, 'data'));
    writeFileSync(path.join(home, 'data/desktop.json'), '{"bounds":{"x":"left"');
    expect((await launch({ home })).window.bounds).toEqual({ x: 240, y: 70, width: 1440, height: 900 });
  });

  test('a dialog opens where the last one ended, also after a restart', async () => {
    const { folder, file } = newTable();
    const first = await launch({ state: { picked: file } });
    expect(await first.invoke(CHANNELS.pickCampaign, [])).toBe(file);
    const second = await launch({ home: first.home });
    expect(await second.invoke(CHANNELS.pickFolder, [])).toBeNull();
    expect(second.state.dialogs).toMatchObject([{ defaultPath: folder }]);
  });
});

describe('saving and printing', () => {
  test('a save writes where the GM chose, unless it is cancelled or would replace a campaign', async () => {
    const { folder, file } = newTable();
    const { state, invoke } = await launch();
    const save = async (picked) => {
      state.picked = picked;
      return JSON.parse(await invoke(CHANNELS.save, ['log.md', new TextEncoder().encode('Café')]));
    };
    const chosen = path.join(folder, 'Evening.md');
    expect(await save(chosen)).toEqual({ ok: true, value: chosen });
    expect(readFileSync(chosen, 'utf8')).toBe('Café');
    expect(await save(null)).toEqual({ ok: true, value: null });
    expect(state.dialogs[1].defaultPath).toBe(path.join(folder, 'log.md'));
    expect((await save(file)).error.message).toContain('names a campaign file');
  });

  test('a large document is printed from a hidden window that runs no script, and then is gone', async () => {
    const { state, reply, serve, sessions } = await launch();
    const html = `<p>${'Fog '.repeat(1_000_000)}`;
    const { base64 } = (await reply('print.pdf', { html })).value;
    expect(Buffer.from(base64, 'base64').toString() === html).toBe(true);

    const hidden = state.windows[1];
    expect(hidden.is).toMatchObject({ visible: false, destroyed: true });
    expect(hidden.options.webPreferences).toMatchObject({ sandbox: true, session: sessions.paper });
    expect(hidden.options.webPreferences.preload).toBeUndefined();
    expect(hidden.response.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'/);
    expect((await serve(hidden.url, sessions.paper)).status).toBe(404);
  });

  test('to cancel the print dialog is no failure, but a printer fault is', async () => {
    const { state, invoke } = await launch();
    const print = async (printFailure) => {
      state.printFailure = printFailure;
      return JSON.parse(await invoke(CHANNELS.print, ['<p>Fog']));
    };
    expect(await print(null)).toEqual({ ok: true, value: null });
    expect(await print('Print job canceled')).toEqual({ ok: true, value: null });
    expect((await print('Invalid printer settings')).error.message).toContain('Invalid printer settings');
    expect(state.printed).toEqual(['<p>Fog']);
    expect(state.windows.map((window) => window.is.destroyed)).toEqual([false, true, true, true]);
  });
});
