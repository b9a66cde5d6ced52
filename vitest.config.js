import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    // The tests often wait, so no core need be left for the runner.
    maxWorkers: '100%',
    // The limit only catches a hang: whole games run on busy machines too.
    testTimeout: 60_000,
  },
});
