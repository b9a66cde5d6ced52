import { expect, test } from 'vitest';
import { startTestBot } from '../../support/test-bot.js';

test('/score is public, with its working, even where only the user has the app', async () => {
  const bot = await startTestBot();
  const options = { word: 'QUIZ', 'triple-letter': 'Z', 'word-bonus': 2 };
  expect(await bot.send(bot.people[0], 'score', options, bot.sandbox.addForeignChannel())).toMatchObject({
    ephemeral: false,
    content: 'The Scrabble score of QUIZ is 84.\n(Q 10 + U 1 + I 1 + Z 10×3) × 2 = 84',
  });
});

test('it is private for a seated player, unless they say otherwise', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  expect((await bot.send(ann, 'score', { word: 'zoo' })).ephemeral).toBe(true);
  expect((await bot.send(ann, 'score', { word: 'zoo', private: false })).ephemeral).toBe(false);
  expect((await bot.send(bot.moderator, 'score', { word: 'zoo', private: true })).ephemeral).toBe(true);
});

test.each([
  ['duplicate', () => ({})],
  ['settings', ({ channel }) => ({ 'daily-channel': channel.id })],
])('it is private where it could spoil a round, after /%s', async (command, optionsFor) => {
  const bot = await startTestBot();
  await bot.send(bot.moderator, command, optionsFor(bot));
  const isPrivateIn = async (channel) =>
    (await bot.send(bot.people[0], 'score', { word: 'zoo' }, channel)).ephemeral;
  expect(await isPrivateIn(bot.channel)).toBe(true);
  expect(await isPrivateIn(bot.sandbox.addChannel(bot.guild))).toBe(false);
});

test('it scores anything, says what it is not, and pings nobody', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  const answer = await bot.send(ann, 'score', { word: `*zq*<@${bob.id}>` });
  expect(answer.pinged).toEqual([]);
  expect(answer.content).toMatch(
    /^The Scrabble score of \\\*zq\\\*\\<.* is 20\.[^]*score nothing[^]*not in the word list/,
  );
});

test('/help fits a phone screen', async () => {
  const bot = await startTestBot();
  const { content, ephemeral } = await bot.send(bot.people[0], 'help');
  const wrappedLines = content
    .split('\n')
    .reduce((sum, line) => sum + Math.ceil(line.replace(/[*`]/g, '').length / 45), 0);
  expect([ephemeral, wrappedLines <= 24]).toEqual([true, true]);
});
