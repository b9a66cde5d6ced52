import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/cli/settings.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');

test('Compose passes .env on as written, over its own defaults', () => {
  const compose = read('compose.yaml').replace(/^ *#.*\n/gm, '');
  expect(compose).toMatch(/env_file:\s+- compose\.env\s+- path: \.env\s+format: raw/);
  // Anything under this key would win over both files.
  expect(compose).not.toContain('environment:');
});

test('Compose publishes the port that the web board listens on, to the host alone', () => {
  const env = { ...parse(read('compose.env')), WEB_URL: 'https://words.example.com' };
  const { host, port } = readSettings(env, scratchFolder()).web;
  const published = /ports:\s+- (.*)/.exec(read('compose.yaml'))[1].replace(/\$\{WEB_PORT:-(\d+)\}/g, '$1');
  expect([host, published]).toEqual(['0.0.0.0', `127.0.0.1:${port}:${port}`]);
});

test.skipIf(process.platform === 'win32')('the README’s set-up makes a STORE_KEY', () => {
  const folder = dirname(scratchFile('.env.example', read('.env.example')));
  execSync(/cp \.env\.example[^`]*/.exec(read('README.md'))[0], { cwd: folder });
  expect(readSettings({}, folder).storeKey).toMatch(/^[\da-f]{64}$/);
});
