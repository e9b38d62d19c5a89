import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,main,renderer,scripts}/**/*.test.ts'],
    setupFiles: ['main/testing/setup.ts'],
    // Every write waits for the disk, which a busy machine can make slow.
    testTimeout: 60_000,
  },
});
