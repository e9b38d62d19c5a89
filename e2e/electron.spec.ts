import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { _electron as electron, expect, test } from '@playwright/test';
import { logLines, openDemo, say, whoIsOn } from './console';

const root = path.join(import.meta.dirname, '..');

// Only looked for: loading the package would start a download.
const pointer = path.join(root, 'node_modules/electron/path.txt');
const binary = existsSync(pointer) && path.join(pointer, '../dist', readFileSync(pointer, 'utf8').trim());
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;

test.skip(
  !(binary && existsSync(binary) && hasDisplay) && !process.env.FOLLOWSPOT_NEEDS_ELECTRON,
  'Electron is not installed, or there is no display. “npx install-electron” installs it.',
);

test('in real Electron, a demo is played, backed up and printed, and is there after a restart', async () => {
  expect(binary, "Electron's binary").toBeTruthy();
  const launch = (...args) =>
    electron.launch({
      executablePath: binary,
      args: [path.join(root, 'out/main/index.js'), ...args],
      env: { ...process.env, FOLLOWSPOT_HOME: test.info().outputPath() },
    });

  let app = await launch();
  let page = await app.firstWindow();
  const call = async (name, input = {}) => {
    const answer = await page.evaluate(
      (text) => window.followspot.call(text),
      JSON.stringify({ name, input }),
    );
    const { reply } = JSON.parse(answer);
    expect(reply.error, name).toBeUndefined();
    return reply.value;
  };
  await openDemo(page);
  expect(page.url()).toMatch(/^app:\/\/followspot/);
  expect(await page.evaluate(() => typeof require)).toBe('undefined');

  const before = await whoIsOn(page).textContent();
  await page.keyboard.press('n');
  await expect(whoIsOn(page)).not.toContainText(before.slice(0, 6));
  await say(page, 'The bell rings twice');
  await expect(logLines(page)).toContainText('The bell rings twice');

  await expect.poll(async () => (await call('backups.all')).backups.length).toBe(1);
  const { text: html } = await call('print.document', { what: 'lists' });
  expect(atob((await call('print.pdf', { html })).base64)).toMatch(/^%PDF-/);
  const { path: file } = await call('campaign.status');
  await app.close();

  app = await launch(`--campaign=${file}`);
  page = await app.firstWindow();
  await expect(logLines(page)).toContainText('The bell rings twice');
  await app.close();
});
