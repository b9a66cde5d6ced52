import { expect, onTestFinished, test, vi } from 'vitest';
import { SpareRequests } from '../../src/discord/spare-requests.js';

test.each([
  [20, 200],
  [45, 20],
])('at %i boards a second, about %i chores are done in ten', async (rate, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const spare = new SpareRequests(50);
  let done = 0;
  for (let board = 0; board < rate * 10; board++) {
    spare.noteUrgent();
    spare.turn().then(() => done++);
    await vi.advanceTimersByTimeAsync(1000 / rate);
  }
  expect(Math.abs(done - expected)).toBeLessThan(5);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(done).toBe(rate * 10);
});
