import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    // Without this, importing the electron package tries to download its binary.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'node_modules/electron/dist' },
    include: ['test/**/*.test.ts'],
  },
});
