import { expect, onTestFinished, test, vi } from 'vitest';
import { OutageTracker } from '../../../src/platform/jobs/outages.js';
import { openStore } from '../../../src/platform/store/store.js';

async function uptimeAtZero() {
  const store = await openStore('sqlite://:memory:');
  vi.useFakeTimers({ now: 0, toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers() && store.close());
  const load = () => OutageTracker.load(store.namespace('notes'), [0], Date.now);
  const outages = await load();
  await outages.beat(async () => {});
  return { outages, load, store };
}

test('a silence while the process lives is an outage too, and is excused once', async () => {
  const { outages } = await uptimeAtZero();
  const extendForOutage = vi.fn(async () => {});
  for (const now of [2000, 60_000, 62_000]) {
    vi.setSystemTime(now);
    expect(outages.isDown).toBe(now === 60_000);
    await outages.beat(extendForOutage);
  }
  expect([outages.outage(), extendForOutage.mock.calls.length]).toEqual([{ from: 2000, to: 60_000 }, 1]);
});

test('an outage that was not excused everywhere is still known after a crash', async () => {
  const { outages, load } = await uptimeAtZero();
  vi.setSystemTime(60_000);
  await expect(outages.beat(() => Promise.reject(new Error('killed')))).rejects.toThrow();
  expect(outages.isDown).toBe(true);
  expect((await load()).outage()).toMatchObject({ from: 0, to: 60_000 });
});

test('an outage is not over while the store takes no write', async () => {
  const { outages, store } = await uptimeAtZero();
  const extendForOutage = vi.fn(async () => {});
  vi.setSystemTime(60_000);
  await store.close();
  await expect(outages.beat(extendForOutage)).rejects.toThrow('closed');
  expect([outages.isDown, extendForOutage.mock.calls]).toEqual([true, []]);
});

test('a heartbeat that itself takes too long is an outage', async () => {
  const { outages } = await uptimeAtZero();
  const beating = outages.beat(async () => {});
  vi.setSystemTime(60_000);
  await beating;
  expect(outages.outage()).toMatchObject({ from: 0, ongoing: true });
});

test('a damaged heartbeat counts as none', async () => {
  const { load, store } = await uptimeAtZero();
  await store.namespace('notes').set('heartbeat/0', 'rubbish');
  expect((await load()).outage()).toBeUndefined();
});
