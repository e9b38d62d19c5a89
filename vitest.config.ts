import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,main,renderer,scripts}/**/*.test.ts'],
    // Vitest would leave a core idle, which on a machine with two is half of them.
    maxWorkers: '100%',
    setupFiles: ['main/testing/setup.ts'],
    // Every write waits for the disk, which a busy machine can make slow.
    testTimeout: 60_000,
  },
});
