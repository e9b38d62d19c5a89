// Takes the pictures that the docs show, from each game's demo. Build first.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { getChromePath } from 'chrome-launcher';
import { root } from '../bin/runtime.js';

const home = mkdtempSync(path.join(tmpdir(), 'followspot-'));
const server = spawn(
  process.execPath,
  [path.join(root, 'bin/followspot.js'), 'serve', '--port=0', '--no-open'],
  {
    env: { ...process.env, FOLLOWSPOT_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
const browser = await chromium.launch({ executablePath: process.env.FOLLOWSPOT_CHROME ?? getChromePath() });
try {
  const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const call = async (name, input) => {
    const response = await fetch(new URL('/api/call', address), {
      method: 'POST',
      headers: { Authorization: `Bearer ${address.split('key=')[1]}` },
      body: JSON.stringify({ name, input }),
    });
    return (await response.json()).reply.value;
  };
  const wanted = process.argv.slice(2);
  for (const { id } of (await call('campaign.welcome')).games) {
    if (wanted.length > 0 && !wanted.includes(id)) continue;
    await call('campaign.create', { game: id, demo: true });
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(address);
    await page.getByRole('log').getByRole('listitem').last().waitFor();
    await page.waitForTimeout(1000);
    await page.screenshot({ path: path.join(root, `docs/pictures/${id}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  server.on('exit', () => rmSync(home, { recursive: true, force: true })).kill();
}
