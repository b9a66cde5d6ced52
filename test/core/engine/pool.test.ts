import { writeFileSync } from 'node:fs';
import { availableParallelism, getPriority } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EnginePool, IDLE_MS, WORKER } from '../../../src/core/engine/pool.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { SPANISH_TILES } from '../../../src/core/tilesets/spanish.js';
import { after, gameWith, words } from '../../support/positions.js';
import { scratchFolder } from '../../support/scratch.js';
import { lexiconOf, situationOf } from './positions.js';

const game = gameWith(['AEINRST', 'DGLOOUV']);

function poolRunning(code, options = {}) {
  const filename = code && join(scratchFolder(), 'worker.mjs');
  if (code)
    writeFileSync(
      filename,
      `export async function choose(job) { ${code} }\nexport { choose as default, choose as hints, choose as compare, choose as warmUp };`,
    );
  const engines = new EnginePool(pino({ level: 'silent' }), {
    filename,
    searchMs: 200,
    ...options,
  });
  onTestFinished(() => engines.close());
  return engines;
}

test.each([
  ['dies', 'process.exit(1);'],
  ['hangs', 'for (;;);'],
])('a worker that %s still leaves a good move, and says so', async (_, code) => {
  const engines = poolRunning(
    `if (job.thinking.timeLimitMs > 0) { ${code} }
    return (await import('${pathToFileURL(WORKER)}')).choose(job);`,
    { hangMs: 3000 },
  );
  const fallback = vi.fn();
  const action = await engines.on('fallback', fallback).choose(viewOf(game, 0), 'champion', 1, words.lexicon);
  expect(fallback).toHaveBeenCalledOnce();
  expect(viewOf(after(game, action)).scores[0]).toBeGreaterThan(60);
});

test('a worker is not loaded by require, during which ending it would abort the process', async () => {
  const engines = poolRunning("return { type: process.features.require_module ? 'require' : 'import' };");
  expect(await engines.choose(viewOf(game, 0), 'expert', 1, words.lexicon)).toEqual({ type: 'import' });
});

test('a worker unpacks nothing, during which ending it would abort the process', async () => {
  const engines = poolRunning(`
    let streams = 0;
    const { createHook } = await import('node:async_hooks');
    createHook({ init: (_, type) => type === 'ZLIB' && streams++ }).enable();
    const real = await import('${pathToFileURL(WORKER)}');
    return { type: real.choose(...arguments).type, streams };`);
  expect(await engines.choose(viewOf(game, 0), 'expert', 1, words.lexicon)).toEqual({
    type: 'play',
    streams: 0,
  });
});

test('hints and the other levels do not wait behind searches, which fail unweakened when the pool closes', async () => {
  const engines = poolRunning("while (job.level === 'champion'); return 'quick';");
  const fallback = vi.fn();
  const view = viewOf(game, 0);
  engines.on('fallback', fallback);
  const searches = Promise.allSettled(
    Array.from({ length: availableParallelism() + 1 }, (_, seed) =>
      engines.choose(view, 'champion', seed, words.lexicon),
    ),
  );
  expect(
    await Promise.all([engines.hints(view, words.lexicon), engines.choose(view, 'expert', 1, words.lexicon)]),
  ).toEqual(['quick', 'quick']);
  await engines.close();
  expect(new Set((await searches).map(({ status }) => status))).toEqual(new Set(['rejected']));
  expect(fallback).not.toHaveBeenCalled();
});

test('a search gets its full time, and a review arrives, after a wait longer than the limit for a job', async () => {
  const code = 'await new Promise((done) => setTimeout(done, 200)); return job.thinking?.timeLimitMs ?? [];';
  const engines = poolRunning(code, { hangMs: 2500 });
  const length = 15 * Math.max(1, availableParallelism() - 1);
  const searches = Array.from({ length }, (_, seed) =>
    engines.choose(viewOf(game, 0), 'champion', seed, words.lexicon),
  );
  expect(await engines.compare(viewOf(game, 0), { type: 'pass' }, 1, words.lexicon)).toEqual([]);
  expect(await Promise.all(searches)).toEqual(Array(length).fill(200));
});

test('neither a search nor a hint waits for a review', async () => {
  const engines = poolRunning('return job.rollouts ? new Promise(() => {}) : 1;');
  const position = viewOf(game, 0);
  const reviews = Array.from({ length: availableParallelism() }, () =>
    engines.compare(position, { type: 'pass' }, 1, words.lexicon).catch(() => 'ended'),
  );
  await new Promise(setImmediate);
  const moves = Promise.all([
    engines.choose(position, 'champion', 1, words.lexicon),
    engines.hints(position, words.lexicon),
  ]);
  expect(await Promise.race([moves, ...reviews])).toEqual([1, 1]);
});

test('one pool serves each language with its own words', async () => {
  const engines = poolRunning();
  const position = situationOf(viewOf(game, 0).board, 'ĈUŔO');
  const [spanish] = await engines.hints(position, lexiconOf(['ĈUŔO'], SPANISH_TILES));
  expect(spanish).toMatchObject({ action: { placement: { letters: 'ĈUŔO' } }, score: 30 });
  const [english] = await engines.hints(viewOf(game, 0), words.lexicon);
  expect(english.score).toBe(66);
});

test('a lexicon that has been idle is held by no thread, and a job that is running then still finishes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  // It answers with the lexicons that its thread has been sent, once the gate is open.
  const engines = poolRunning(`
    if (job.position.gate) Atomics.wait(job.position.gate, 0, 0);
    return [...(globalThis.sent ??= new Set()).add(job.lexicon.id)];`);
  const [idle, busy] = [lexiconOf(['IDLE']), lexiconOf(['BUSY'])];
  await engines.hints({}, idle);
  vi.advanceTimersByTime(IDLE_MS - 1);
  await engines.hints({}, idle);
  vi.advanceTimersByTime(IDLE_MS - 1);

  const gate = new Int32Array(new SharedArrayBuffer(4));
  const running = engines.hints({ gate }, busy);
  await new Promise(setImmediate);
  vi.advanceTimersByTime(1);
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  expect(await running).toEqual(['IDLE', 'BUSY']);
  expect(await engines.hints({}, busy)).toEqual(['BUSY']);
});

test('a lexicon that is kept ready is sent at once, is never let go, and is sent again to a new thread', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const engines = poolRunning('return globalThis.sent = [...(globalThis.sent ?? []), job.lexicon.id];');
  const [kept, other] = [lexiconOf(['KEPT']), lexiconOf(['OTHER'])];
  engines.keepReady(kept);
  await engines.hints({}, kept);
  vi.advanceTimersByTime(IDLE_MS);
  expect(await engines.hints({}, other)).toEqual(['KEPT', 'KEPT', 'OTHER']);
  vi.advanceTimersByTime(IDLE_MS);
  expect(await engines.hints({}, other)).toEqual(['KEPT', 'OTHER']);
});

test('the real worker warms up', async () => {
  const log = pino({ level: 'silent' });
  const [warn, engines] = [vi.spyOn(log, 'warn'), new EnginePool(log)];
  onTestFinished(() => engines.close());
  engines.keepReady(words.lexicon);
  await engines.hints(viewOf(game, 0), words.lexicon);
  expect(warn).not.toHaveBeenCalled();
});

test.runIf(process.platform === 'linux')('searches and reviews give way to moves and hints', async () => {
  const engines = poolRunning("return (await import('node:os')).getPriority();");
  const [view, usual] = [viewOf(game, 0), getPriority()];
  expect(await engines.choose(view, 'champion', 1, words.lexicon)).toBeGreaterThan(usual);
  expect(await engines.compare(view, { type: 'pass' }, 1, words.lexicon)).toBeGreaterThan(usual);
  expect([await engines.hints(view, words.lexicon), getPriority()]).toEqual([usual, usual]);
});
