import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit only catches a hang: whole games run on busy machines too.
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
