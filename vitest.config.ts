import { defineConfig } from 'vitest/config';

/** Long trips through the whole product. */
const JOURNEYS = [
  'test/{jobs,looks,random}/*.test.ts',
  'test/package/package.test.ts',
  'test/exporting/same-output.test.ts',
];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    // Without this, importing the electron package tries to download its binary.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'node_modules/electron/dist' },
    projects: [
      { extends: true, test: { name: 'main', include: ['test/**/*.test.ts'], exclude: JOURNEYS } },
      { extends: true, test: { name: 'journeys', include: JOURNEYS } },
    ],
  },
});
