import { expect, test } from 'vitest';
import { SECOND } from '../../../src/core/rules/durations.js';
import { answeredLate } from '../../support/faults.js';
import { startTestBot } from '../../support/test-bot.js';

// discord.js tries a request four times, so only the bot's own retry gets past a fifth failure.
test.each([
  ['route-limit', 1, 429],
  ['global-limit', 1, 429],
  ['error-before', 5, 502],
  ['error-after', 5, 502],
])('after %s × %i, each board is posted once', async (fault, times, status) => {
  const bot = await startTestBot({ faulty: true });
  const { sandbox, channel } = bot;
  const [ann, bob] = await bot.seat(2);
  const earlier = channel.messages.length;
  const faults = Array(times).fill(fault);
  sandbox.faults.inject = ({ path }) => (path.endsWith('/messages') ? faults.pop() : undefined);

  expect((await bot.send(ann, 'pass')).content).toContain('You passed');
  await bot.wait(SECOND);
  expect((await bot.stored()).table.posted.progress).toBe(2);
  await bot.send(bob, 'pass');

  expect(sandbox.refusals.map((refusal) => refusal.status)).toEqual(Array(times).fill(status));
  expect(channel.messages.slice(earlier).map(({ content }) => content.match(/\S+ passed/g))).toEqual([
    [`**${ann.name}** passed`],
    [`**${bob.name}** passed`],
  ]);
});

test.each(['route-limit', 'error-before', 'error-after'])(
  'a move whose answer meets a %s is confirmed, and made once',
  async (fault) => {
    const bot = await startTestBot({ faulty: true });
    const [ann] = await bot.seat(1);
    const faults = [fault];
    bot.sandbox.faults.inject = ({ path }) => (path.endsWith('/callback') ? faults.pop() : undefined);
    expect((await bot.send(ann, 'pass')).content).toContain('You passed');
    expect([faults, (await bot.view()).events.map(({ type }) => type)]).toEqual([[], ['start', 'pass']]);
  },
);

test('a slow move whose deferral meets a 502 is still confirmed', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = await bot.seat(1);

  const faults = ['error-after'];
  bot.sandbox.faults.inject = ({ path }) => (path.endsWith('/callback') ? faults.pop() : undefined);
  expect((await answeredLate(bot, 'set', () => bot.send(ann, 'pass'))).content).toContain('You passed');
  expect(bot.sandbox.refusals.map(({ code }) => code)).toEqual([0, 40060]);
});
