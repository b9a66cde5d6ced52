import { expect, test } from 'vitest';
import { DAY } from '../../../src/core/rules/durations.js';
import { startTestBot } from '../../support/test-bot.js';

const isAbandoned = async (bot) => (await bot.view()).ending?.reason === 'abandoned';

test('a moderator, or the only human, ends a game at once', async () => {
  const bot = await startTestBot();
  await bot.seat(2);
  await bot.send(bot.moderator, 'endgame');
  expect(bot.board().content).toMatch(/^The game was abandoned\.\n/);
  const [alone] = await bot.seat(1);
  await bot.send(alone, 'endgame');
  expect(await isAbandoned(bot)).toBe(true);
});

test('otherwise everyone must agree, and playing on withdraws a vote', async () => {
  const bot = await startTestBot();
  const [first, second, third] = await bot.seat(3);
  const proposal = await bot.send(first, 'endgame');
  expect(proposal.pinged.toSorted()).toEqual([second.id, third.id].sort());
  await bot.send(first, 'pass');
  await bot.press(second, proposal, 'Agree');
  await bot.press(third, proposal, 'Agree');
  expect((await bot.press(third, proposal, 'Agree')).content).toContain('already');
  expect(await isAbandoned(bot)).toBe(false);
  await bot.send(first, 'endgame');
  expect(await isAbandoned(bot)).toBe(true);
});

test.each([
  [1, 1],
  [2, 7],
])('anyone may end an unrated game of %i after %i idle days', async (count, days) => {
  const bot = await startTestBot();
  await bot.seat(count, { hints: true });
  bot.time.skip(days * DAY - 1);
  await bot.send(bot.people[3], 'endgame');
  expect(await isAbandoned(bot)).toBe(false);
  bot.time.skip(1);
  await bot.send(bot.people[3], 'endgame');
  expect(await isAbandoned(bot)).toBe(true);
});

test('only its host closes a lobby', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  await bot.send(ann, 'newgame');
  expect((await bot.send(bob, 'endgame')).content).toContain('Only the host');
  await bot.send(ann, 'endgame');
  expect(bot.board().components).toEqual([]);
});
