import { pino } from 'pino';
import { expect, test } from 'vitest';
import { SECOND } from '../../../src/core/rules/durations.js';
import { LeaseRegistry } from '../../../src/platform/store/lease-registry.js';
import { Lease } from '../../../src/platform/store/lease.js';
import { idle, outageOf, withFault } from '../../support/faults.js';
import { freshStoreUrl, testStore } from '../../support/stores.js';
import { TestTime } from '../../support/time.js';

const ALL = { count: 1, ids: [0] };
/** A holder renews each second, is taken for dead after four, and is waited for for sixty. */
const [SILENCE, MAX_WAIT] = [4 * SECOND, 60 * SECOND];

/** Each `start` is a process of its own, which can be cut off from the store. */
async function cluster() {
  const [store, time, calls] = [await testStore(await freshStoreUrl()), new TestTime(), new Set()];
  async function settled() {
    do await Promise.allSettled(calls).then(idle);
    while (calls.size > 0);
  }
  async function start(shards = ALL, signal?) {
    const process = { lines: [], isCut: false, state: 'waiting', lease: undefined };
    const log = pino({}, { write: (line) => process.lines.push(JSON.parse(line).msg) });
    const call = (name, method, args) => {
      const result = process.isCut
        ? Promise.reject(new Error('outage'))
        : store.namespace(name)[method](...args);
      calls.add(result);
      return result.finally(() => calls.delete(result));
    };
    const namespace = (name) =>
      new Proxy(
        {},
        {
          get:
            (_, method) =>
            (...args) =>
              call(name, method, args),
        },
      );
    Lease.acquire({ ...store, namespace }, shards, { log, signal, time }).then(
      (lease) =>
        Object.assign(process, { lease, state: 'holding' }) &&
        lease.lost.then(() => (process.state = 'lost')),
      (error) => (process.state = error.message),
    );
    await settled();
    return process;
  }
  return { store, start, wait: (duration) => time.pass(duration, settled) };
}

test('a second process says once whom it waits for, and starts on release', async () => {
  const { start, wait } = await cluster();
  const [first, second] = [await start(), await start()];
  await wait(2 * SILENCE);
  expect(second).toMatchObject({
    state: 'waiting',
    lines: [expect.stringContaining(`process ${process.pid} on`)],
  });
  await first.lease.release();
  await wait(SECOND);
  expect([first.state, second.state]).toEqual(['holding', 'holding']);
});

test('of processes that start together, one wins and the rest give up', async () => {
  const { start, wait } = await cluster();
  const all = await Promise.all([start(), start(), start()]);
  await wait(MAX_WAIT);
  const gaveUp = expect.stringContaining('SHARD_IDS');
  expect(all.map(({ state }) => state).sort()).toEqual([gaveUp, gaveUp, 'holding']);
});

test('only shards that share a server exclude each other', async () => {
  const { start } = await cluster();
  for (const [count, id] of [
    [2, 0],
    [4, 1],
    [4, 3],
  ])
    expect((await start({ count, ids: [id] })).state).toBe('holding');
  expect(await start({ count: 4, ids: [2] })).toMatchObject({
    state: 'waiting',
    lines: [expect.stringContaining('shard 0 of 2')],
  });
});

test('a signal ends the wait', async () => {
  const { start } = await cluster();
  await start();
  const stop = new AbortController();
  const second = await start(ALL, stop.signal);
  stop.abort();
  await idle();
  expect(second.state).toMatch(/abort/);
});

test.each([
  ['still running', false],
  ['gone again', true],
])('a silent holder is replaced, and learns it with its successor %s', async (_, gone) => {
  const { start, wait } = await cluster();
  const first = await start();
  first.isCut = true;
  const successor = await start();
  await wait(SILENCE);
  if (gone) await successor.lease.release();
  first.isCut = false;
  await wait(SECOND);
  await first.lease.release();
  await wait(SECOND);
  expect([first.state, successor.state]).toEqual(['lost', 'holding']);
});

test('silence during an outage is not taken for death', async () => {
  const { start, wait } = await cluster();
  const first = await start();
  first.isCut = true;
  const second = await start();
  second.isCut = true;
  await wait(2 * SILENCE);
  second.isCut = false;
  await wait(SILENCE - SECOND);
  expect(second.state).toBe('waiting');
  await wait(2 * SECOND);
  expect(second.state).toBe('holding');
});

test('a holder whose record was lost gives way to a rival that came meanwhile', async () => {
  const { store, start, wait } = await cluster();
  const first = await start();
  await wait(5 * SECOND);
  await store.namespace('leases').delete('holders');
  await start();
  await wait(SECOND);
  expect(first.state).toBe('lost');
});

test('a failed read of the lease does not wipe its holders', async () => {
  const { store, start } = await cluster();
  await start();
  const time = new TestTime();
  const acquiring = Lease.acquire(withFault(store, 'get', outageOf('leases')), ALL, {
    log: pino({ level: 'silent' }),
    time,
  });
  const refused = expect(acquiring).rejects.toThrow('the store is failing');
  await idle();
  await time.pass(MAX_WAIT, idle);
  await refused;
});

test('changes to the holders that conflict are both made', async () => {
  const { store } = await cluster();
  const enter = (id) =>
    new LeaseRegistry(store).change((all) => [...all, { id, name: id, shards: ALL, beat: 0 }]);
  await Promise.all([enter('a'), enter('b')]);
  expect((await store.namespace('leases').get('holders')).holders).toHaveLength(2);
});

test('a holder rides out an outage, and says so once', async () => {
  const { start, wait } = await cluster();
  const holder = await start();
  holder.isCut = true;
  await wait(SILENCE);
  holder.isCut = false;
  await wait(2 * SECOND);
  expect([holder.state, holder.lines.length]).toEqual(['holding', 1]);
});

test.each([
  ['lost', (namespace) => namespace.delete('holders')],
  ['damaged', (namespace) => namespace.set('holders', 'junk')],
])('a holder enters itself again if the record is %s', async (_, harm) => {
  const { store, start, wait } = await cluster();
  await start();
  await harm(store.namespace('leases'));
  await wait(SECOND);
  expect((await start()).state).toBe('waiting');
});
