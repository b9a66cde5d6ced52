import { beforeEach, expect, test, vi } from 'vitest';
import { Pacer } from '../../../src/platform/discord/pacer.js';

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  return () => vi.useRealTimers();
});

const busiestSecond = (times) =>
  Math.max(...times.map((from) => times.filter((at) => at >= from && at < from + 1000).length));

test.each([
  [20, 200],
  [45, 0],
])('at %i boards a second none waits, and about %i optional requests go in ten', async (rate, expected) => {
  const pacer = new Pacer(50);
  const waits = [];
  let optional = 0;
  for (let board = 0; board < rate * 10; board++) {
    const askedAt = Date.now();
    pacer.acquire().then(() => waits.push(Date.now() - askedAt));
    pacer.acquireSpare().then(() => optional++);
    await vi.advanceTimersByTimeAsync(1000 / rate);
  }
  expect(Math.max(...waits)).toBe(0);
  expect(Math.abs(optional - expected)).toBeLessThan(8);
  await vi.runAllTimersAsync();
  expect(optional).toBe(rate * 10);
});

test('a backlog goes at nearly the limit and never over it, boards first', async () => {
  const pacer = new Pacer(50);
  const sent = [];
  for (let board = 0; board < 200; board++) {
    pacer.acquire().then(() => sent.push({ at: Date.now(), isBoard: true }));
    pacer.acquireSpare().then(() => sent.push({ at: Date.now() }));
  }
  await vi.runAllTimersAsync();
  expect(busiestSecond(sent.map(({ at }) => at))).toBeOneOf([48, 49, 50]);
  expect(sent.findLastIndex(({ isBoard }) => isBoard)).toBe(199);
});

test('optional requests leave room for others to arrive late', async () => {
  const pacer = new Pacer(50);
  const sent = [];
  for (let request = 0; request < 200; request++) pacer.acquireSpare().then(() => sent.push(Date.now()));
  await vi.runAllTimersAsync();
  expect(busiestSecond(sent)).toBe(44);
});

test('holds everything after a 429, and drops only optional requests', async () => {
  const pacer = new Pacer(50);
  pacer.hold(1000);
  const board = pacer.acquire().then(() => Date.now());
  const optional = pacer.acquireSpare();
  pacer.dropOptional();
  await vi.runAllTimersAsync();
  expect([await board, await optional]).toEqual([1021, false]);
});
