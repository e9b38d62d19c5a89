import { defineConfig } from '@playwright/test';
import { getChromePath } from 'chrome-launcher';
import { TABLE_HOST } from './e2e/table-host';
import { headlessShell, keepTemporaryFilesInMemory } from './scripts/test-machine.js';

keepTemporaryFilesInMemory();
// The app makes its PDFs with it too. A test of the command line, in Vitest, makes one with the whole browser.
const shell = headlessShell();
if (shell) process.env.FOLLOWSPOT_CHROME ??= shell;

export default defineConfig({
  testDir: 'e2e',
  // With more workers than cores, pages answer later and are asked again, which costs more than idling does.
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.FOLLOWSPOT_CHROME ?? getChromePath(),
      args: [
        // Without this the headless shell sets text a little wider than the browser does.
        '--font-render-hinting=none',
        // A page lives for seconds, so optimising its scripts costs more than it saves.
        '--js-flags=--no-maglev --no-turbofan',
        `--host-resolver-rules=MAP ${TABLE_HOST} 127.0.0.1`,
        '--no-proxy-server',
      ],
    },
  },
  projects: [
    // The real preload and IPC handlers, over a fake `electron`. They load into the worker, so one is kept for them.
    { name: 'shell', testMatch: 'shell*.spec.ts', fullyParallel: false },
    { name: 'browser', testMatch: '*.spec.ts', testIgnore: 'shell*.spec.ts' },
  ],
});
