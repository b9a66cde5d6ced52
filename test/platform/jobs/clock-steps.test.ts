import { describe, expect, test } from 'vitest';
import { deadlineOf } from '../../../src/core/rules/deadlines.js';
import { HOUR, MINUTE, SECOND } from '../../../src/core/rules/durations.js';
import { startTestBot } from '../../support/test-bot.js';

/** A game four minutes into a turn of ten, with a heartbeat stored at that moment. */
async function fourMinutesIn(options = {}) {
  const bot = await startTestBot({ heartbeat: 2 * SECOND });
  const players = await bot.seat(2, { minutes: 10, ...options });
  await bot.wait(4 * MINUTE);
  await bot.restart();
  return { bot, players };
}

async function expectSixMinutesLeft(bot) {
  await bot.wait(6 * MINUTE - 1);
  expect((await bot.view()).turn).toBe(0);
  await bot.wait(1);
  expect((await bot.view()).turn).toBe(1);
}

describe.each([HOUR, -HOUR, -MINUTE])('a step of %i ms in the system clock', (step) => {
  test('leaves a turn the time that it had', async () => {
    const { bot } = await fourMinutesIn();
    bot.time.step(step);
    await bot.wait(2 * SECOND);
    expect(deadlineOf(await bot.view()).at - bot.time.now()).toBeGreaterThanOrEqual(6 * MINUTE - 2 * SECOND);
    await bot.wait(6 * MINUTE + 1);
    expect((await bot.view()).turn).toBe(1);
  });

  test('does so too while the bot is stopped', async () => {
    const { bot } = await fourMinutesIn();
    await bot.restart({ downFor: step });
    await bot.restart();
    await expectSixMinutesLeft(bot);
  });

  test('charges a move made straight after it only the time taken', async () => {
    const { bot, players } = await fourMinutesIn({ timer: 'clock' });
    bot.time.step(step);
    await bot.send(players[0], 'pass');
    await bot.restart();
    const { used, since } = await bot.view();
    expect([used, since]).toEqual([[4 * MINUTE, 0], bot.time.now()]);
  });
});
