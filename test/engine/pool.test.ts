import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { view } from '../../src/rules/view.js';
import { EnginePool, WORKER } from '../../src/engine/pool.js';
import { scratchFolder } from '../support/scratch.js';
import { after, gameWith, words } from '../support/positions.js';

const game = gameWith(['AEINRST', 'DGLOOUV']);

function poolRunning(code) {
  const filename = code && join(scratchFolder(), 'worker.mjs');
  if (code) writeFileSync(filename, `export async function choose() { ${code} }\nexport default choose;`);
  const engines = new EnginePool(words.lexicon, pino({ level: 'silent' }), filename);
  onTestFinished(() => engines.close());
  return engines;
}

test.each([
  ['dies', 'process.exit(1);'],
  ['is late', 'for (;;);'],
])('a worker that %s still leaves a good move', async (_, code) => {
  const action = await poolRunning(code).choose(view(game, 0), 'champion', 1);
  expect(view(after(game, action)).scores[0]).toBeGreaterThan(60);
});

test('a worker is not loaded by require, during which ending it would abort the process', async () => {
  const engines = poolRunning("return { type: process.features.require_module ? 'require' : 'import' };");
  expect(await engines.choose(view(game, 0), 'expert', 1)).toEqual({ type: 'import' });
});

test('a worker unpacks nothing, during which ending it would abort the process', async () => {
  const engines = poolRunning(`
    let streams = 0;
    const { createHook } = await import('node:async_hooks');
    createHook({ init: (_, type) => type === 'ZLIB' && streams++ }).enable();
    const real = await import('${pathToFileURL(WORKER)}');
    return { type: real.choose(...arguments).type, streams };`);
  expect(await engines.choose(view(game, 0), 'expert', 1)).toEqual({ type: 'play', streams: 0 });
});

test('a hint does not wait behind searches', async () => {
  const engines = poolRunning();
  await engines.hints(view(game, 0));
  const searches = Array.from({ length: 4 }, (_, seed) =>
    engines.choose(view(game, 0), 'champion', seed).then(() => 'search'),
  );
  expect(await Promise.race([...searches, engines.hints(view(game, 0)).then(() => 'hint')])).toBe('hint');
  await Promise.all(searches);
});
