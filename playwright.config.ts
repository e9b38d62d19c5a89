import { defineConfig } from '@playwright/test';
import { getChromePath } from 'chrome-launcher';

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is reported as flaky, by name.
  retries: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.FOLLOWSPOT_CHROME ?? getChromePath() },
  },
  projects: [
    { name: 'browser', testMatch: '*.spec.ts', testIgnore: 'shell*.spec.ts' },
    // The real preload and IPC handlers, over a fake `electron`.
    { name: 'shell', testMatch: 'shell*.spec.ts' },
  ],
});
