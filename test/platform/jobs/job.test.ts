import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { BlockedError } from '../../../src/platform/jobs/job.js';
import { REAL_TIME } from '../../../src/platform/jobs/time.js';
import { idle } from '../../support/faults.js';
import { testPlatform } from '../../support/service.js';
import { TestTime } from '../../support/time.js';

async function jobWith(step, more = {}) {
  const { jobs, time, background } = await testPlatform({ time: new TestTime(0) });
  const times = [];
  const job = jobs.define({
    name: 'test',
    step: async (key) => times.push(time.now()) && step(key, time.now()),
    ...more,
  });
  const wait = (duration) => background.settled().then(() => time.pass(duration, () => background.settled()));
  return { job, jobs, times, wait };
}

test('a step runs when it is woken, and then whenever it says that more is due', async () => {
  const { job, times, wait } = await jobWith((_, now) => (now < 30 ? now + 10 : undefined));
  job.wake('a', 50);
  job.wake('a', 10);
  await wait(100);
  expect(times).toEqual([10, 20, 30]);
});

test.each([
  [Error, [0, 500, 1500, 3500], 10 * MINUTE],
  [BlockedError, [0, 30_000, 90_000, 210_000], HOUR],
])('a step that throws %o is tried ever more slowly, up to a limit', async (Failure, first, longest) => {
  const { job, times, wait } = await jobWith(() => Promise.reject(new Failure()));
  job.wake('a');
  await wait(DAY);
  expect([times.slice(0, 4), times.at(-1) - times.at(-2)]).toEqual([first, longest]);
});

test('steps for one key never overlap, and runs that wait together are one', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { job, times, wait } = await jobWith(() => held);
  job.wake('a');
  await idle();
  for (const key of ['a', 'a', 'b']) job.wake(key);
  await idle();
  expect(times).toHaveLength(2);
  release();
  await wait(0);
  expect(times).toHaveLength(3);
});

test('nothing runs once it is cancelled or the jobs have stopped', async () => {
  const { job, jobs, times, wait } = await jobWith(() => {});
  job.wake('a', 10);
  job.wake('b', 20);
  job.cancel('a');
  await wait(15);
  jobs.stop();
  job.wake('c');
  await wait(100);
  expect(times).toEqual([]);
});

test('a real timer of over 24.8 days waits its whole time', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const fired = vi.fn();
  REAL_TIME.after(60 * DAY, fired);
  vi.advanceTimersByTime(60 * DAY - 1);
  expect(fired).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(fired).toHaveBeenCalledOnce();
});
