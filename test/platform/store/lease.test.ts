import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../../src/core/input-error.js';
import { LeaseRegistry } from '../../../src/platform/store/lease-registry.js';
import { Lease } from '../../../src/platform/store/lease.js';
import { openStore } from '../../../src/platform/store/store.js';
import { outageOf, withFault } from '../../support/faults.js';
import { freshStoreUrl } from '../../support/stores.js';

const ALL = { count: 1, ids: [0] };
/** Nobody is taken for dead, however busy the machine. */
const STEADY = { renewal: 20, silence: 60_000, maxWait: 60_000 };

/** Each `start` is a process of its own, which can be cut off from the store. */
async function cluster() {
  const store = await openStore(await freshStoreUrl());
  onTestFinished(() => store.close());
  function start(shards = ALL, { signal = undefined, ...timing } = {}) {
    const lines = [];
    const log = pino({}, { write: (line) => lines.push(JSON.parse(line).msg) });
    const link = { cut: false, failures: 0, saves: 0 };
    const namespace = (name) =>
      new Proxy(store.namespace(name), {
        get:
          (real, method) =>
          async (...args) => {
            if (link.cut) throw new Error(`outage ${++link.failures}`);
            const result = await real[method](...args);
            if (method === 'set') link.saves++;
            return result;
          },
      });
    const lease = Lease.acquire({ ...store, namespace }, shards, {
      log,
      signal,
      timing: { ...STEADY, ...timing },
    });
    onTestFinished(() => lease.then((held) => held.release()).catch(() => {}));
    return { lease, lines, link };
  }
  return { store, start };
}

const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 5 });
const isPending = (promise) => Promise.race([promise.then(() => false), sleep(0, true)]);
async function renewals(link, count) {
  const wanted = link.saves + count;
  await until(() => link.saves >= wanted);
}

test('a second process says once whom it waits for, and starts on release', async () => {
  const { start } = await cluster();
  const first = start();
  const held = await first.lease;
  const second = start();
  await renewals(first.link, 5);
  expect(await isPending(second.lease)).toBe(true);
  expect(second.lines).toEqual([expect.stringContaining(`process ${process.pid} on`)]);
  await held.release();
  await second.lease;
  expect(await isPending(held.lost)).toBe(true);
});

test('of processes that start together, one wins and the rest give up', async () => {
  const { start } = await cluster();
  const results = await Promise.allSettled([1, 2, 3].map(() => start(ALL, { maxWait: 200 }).lease));
  const errors = results.flatMap(({ reason }) => reason ?? []);
  expect(errors).toEqual([expect.any(InputError), expect.any(InputError)]);
  expect(errors[0].message).toContain('SHARD_IDS');
});

test('only shards that share a server exclude each other', async () => {
  const { start } = await cluster();
  await Promise.all([start({ count: 2, ids: [0] }).lease, start({ count: 4, ids: [1] }).lease]);
  await start({ count: 4, ids: [3] }).lease;
  await expect(start({ count: 4, ids: [2] }, { maxWait: 50 }).lease).rejects.toThrow('shard 0 of 2');
});

test('a holder that renews outlasts the silence allowed', async () => {
  const { start } = await cluster();
  await start().lease;
  await expect(start(ALL, { silence: 1000, maxWait: 1300 }).lease).rejects.toThrow(InputError);
});

test('a signal ends the wait', async () => {
  const { start } = await cluster();
  await start().lease;
  await expect(start(ALL, { signal: AbortSignal.timeout(30) }).lease).rejects.toThrow(/abort/);
});

test.each([
  ['still running', false],
  ['gone again', true],
])('a silent holder is replaced, and learns it with its successor %s', async (_, gone) => {
  const { start } = await cluster();
  const first = start();
  const held = await first.lease;
  first.link.cut = true;
  const successor = await start(ALL, { silence: 50 }).lease;
  if (gone) await successor.release();
  first.link.cut = false;
  await held.lost;
  await held.release();
  expect(await isPending(successor.lost)).toBe(true);
});

test('silence during an outage is not taken for death', async () => {
  const { start } = await cluster();
  const first = start();
  await first.lease;
  first.link.cut = true;
  await until(() => first.link.failures > 0);
  const second = start(ALL, { silence: 1000 });
  await until(() => second.lines.length > 0);
  second.link.cut = true;
  await sleep(1000);
  const back = performance.now();
  second.link.cut = false;
  await second.lease;
  expect(performance.now() - back).toBeGreaterThanOrEqual(1000);
});

test('a holder whose record was lost gives way to a rival that came meanwhile', async () => {
  const { store, start } = await cluster();
  const first = start();
  const held = await first.lease;
  await renewals(first.link, 3);
  first.link.cut = true;
  await until(() => first.link.failures > 0);
  await store.namespace('leases').delete('holders');
  await start(ALL, { renewal: 60_000 }).lease;
  first.link.cut = false;
  await held.lost;
});

test('a failed read of the lease does not wipe its holders', async () => {
  const { store, start } = await cluster();
  await start(ALL, { renewal: 60_000 }).lease;
  const options = { log: pino({ level: 'silent' }), timing: { ...STEADY, maxWait: 50 } };
  const acquiring = Lease.acquire(withFault(store, 'get', outageOf('leases')), ALL, options);
  await expect(acquiring).rejects.toThrow('the store is failing');
});

test('changes to the holders that conflict are both made', async () => {
  const { store } = await cluster();
  const enter = (id) =>
    new LeaseRegistry(store).change((all) => [...all, { id, name: id, shards: ALL, beat: 0 }]);
  await Promise.all([enter('a'), enter('b')]);
  expect((await store.namespace('leases').get('holders')).holders).toHaveLength(2);
});

test('a holder rides out an outage, and says so once', async () => {
  const { lease, link, lines } = (await cluster()).start();
  const held = await lease;
  link.cut = true;
  await until(() => link.failures > 3);
  link.cut = false;
  await renewals(link, 2);
  expect(await isPending(held.lost)).toBe(true);
  expect(lines).toHaveLength(1);
});

test.each([
  ['lost', (namespace) => namespace.delete('holders')],
  ['damaged', (namespace) => namespace.set('holders', 'junk')],
])('a holder enters itself again if the record is %s', async (_, harm) => {
  const { store, start } = await cluster();
  const { lease, link } = start();
  await lease;
  await harm(store.namespace('leases'));
  await renewals(link, 2);
  await expect(start(ALL, { maxWait: 50 }).lease).rejects.toThrow(InputError);
});
