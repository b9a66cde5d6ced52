import { defineConfig } from 'vitest/config';

/** These replace a module, so they need a module cache of their own. */
const ISOLATED = ['test/platform/images/board-image.test.ts', 'test/platform/web/off.test.ts'];

export default defineConfig({
  test: {
    // The tests often wait, so no core need be left for the runner.
    maxWorkers: '100%',
    // The limit only catches a hang: whole games run on busy machines too.
    testTimeout: 60_000,
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        // Loading discord.js and the word list afresh for each file would take much of the run.
        test: {
          name: 'shared',
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', ...ISOLATED],
        },
      },
    ],
  },
});
