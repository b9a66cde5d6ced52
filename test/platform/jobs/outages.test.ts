import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { extendForOutage, idleTime } from '../../../src/core/rules/timeouts.js';
import { OutageTracker } from '../../../src/platform/jobs/outages.js';
import { Collections } from '../../../src/platform/store/collections.js';
import { openStore } from '../../../src/platform/store/store.js';
import { gameWith } from '../../support/positions.js';
import { TestTime } from '../../support/time.js';

async function uptimeAtZero() {
  const store = await openStore('sqlite://:memory:');
  onTestFinished(() => store.close());
  const [time, log] = [new TestTime(0), pino({ level: 'silent' })];
  const load = (shards = { count: 1, ids: [0] }) =>
    OutageTracker.load({ collections: new Collections({ store, shards, time, log }), shards, time });
  const setTime = (now) => time.skip(now - time.now());
  const outages = await load();
  await outages.beat(async () => {});
  return { outages, load, store, setTime };
}

test('a silence while the process lives is an outage too, and resumes the jobs once', async () => {
  const { outages, setTime } = await uptimeAtZero();
  const resume = vi.fn(async () => {});
  for (const now of [2000, 60_000, 62_000]) {
    setTime(now);
    expect(outages.isDown).toBe(now === 60_000);
    await outages.beat(resume);
  }
  expect([outages.outage(), resume.mock.calls.length]).toEqual([{ from: 2000, to: 60_000 }, 1]);
});

test('an outage that did not reach every game is still known after a crash', async () => {
  const { outages, load, setTime } = await uptimeAtZero();
  setTime(60_000);
  await expect(outages.beat(() => Promise.reject(new Error('killed')))).rejects.toThrow();
  expect(outages.isDown).toBe(true);
  expect((await load()).outage()).toMatchObject({ from: 0, to: 60_000 });
});

test('an outage is not over while the store takes no write', async () => {
  const { outages, store, setTime } = await uptimeAtZero();
  const resume = vi.fn(async () => {});
  setTime(60_000);
  await store.close();
  await expect(outages.beat(resume)).rejects.toThrow('closed');
  expect([outages.isDown, resume.mock.calls]).toEqual([true, []]);
});

test('a heartbeat that itself takes too long is an outage', async () => {
  const { outages, setTime } = await uptimeAtZero();
  const beating = outages.beat(async () => {});
  setTime(60_000);
  await beating;
  expect(outages.outage()).toMatchObject({ from: 0, ongoing: true });
});

test('a damaged heartbeat counts as none', async () => {
  const { load, store } = await uptimeAtZero();
  await store.namespace('heartbeats').set('0', 'rubbish');
  expect((await load()).outage()).toBeUndefined();
});

test('an outage runs from the oldest heartbeat of a process’s shards', async () => {
  const { load, store, setTime } = await uptimeAtZero();
  for (const [shard, at] of [9, 5, 7].entries()) await store.namespace('heartbeats').set(`${shard}`, { at });
  setTime(100);
  expect((await load({ count: 3, ids: [0, 1, 2] })).outage()).toMatchObject({ from: 5 });
});

test('long outages are added up, across restarts', async () => {
  const { outages, load, setTime } = await uptimeAtZero();
  const upForAMinute = Array.from({ length: 31 }, (_, beat) => HOUR + beat * 2000);
  for (const now of [...upForAMinute, 3 * HOUR]) {
    setTime(now);
    await outages.beat(async () => {});
  }
  expect((await load()).downtime(HOUR / 2, 2 * HOUR)).toBe(HOUR + 29 * MINUTE);
});

test('a crash loop of short outages counts towards no idle period', async () => {
  const { load, setTime } = await uptimeAtZero();
  let game = gameWith(['A', 'B']);
  for (let now = 5 * MINUTE; now <= HOUR; now += 5 * MINUTE) {
    setTime(now);
    const outages = await load();
    await outages.beat(async () => void (game = extendForOutage(game, outages.outage(), now)));
  }
  expect([(await load()).downtime(0, HOUR), idleTime(game, HOUR)]).toEqual([HOUR, 0]);
});
