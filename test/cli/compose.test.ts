import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('Compose passes .env on as written, over its own defaults', () => {
  const compose = readFileSync(new URL('../../compose.yaml', import.meta.url), 'utf8').replace(
    /^ *#.*\n/gm,
    '',
  );
  expect(compose).toMatch(/env_file:\s+- compose\.env\s+- path: \.env\s+format: raw/);
  // Anything under this key would win over both files.
  expect(compose).not.toContain('environment:');
});
