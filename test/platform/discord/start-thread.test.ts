import { ChannelType } from 'discord.js';
import { expect, test } from 'vitest';
import { startTestBot } from '../../support/test-bot.js';

const open = (bot) =>
  bot
    .tables()
    .platform.publisher.openThread(
      undefined,
      { guildId: bot.guild.id, channelId: bot.channel.id },
      'Round 1',
      ChannelType.PublicThread,
    );
const idsIn = ({ channel }) => channel.threads.map(({ id }) => id);

test.each(['error-before', 'error-after'])('a 502 (%s) leaves one thread', async (fault) => {
  const bot = await startTestBot({ faulty: true });
  const faults = [fault];
  bot.sandbox.faults.inject = ({ path }) => (path.endsWith('/threads') ? faults.pop() : undefined);
  const { channelId } = await open(bot);
  expect([idsIn(bot), faults]).toEqual([[channelId], []]);
});

test('after a restart, an empty thread of the same name is used, and one with a message is not', async () => {
  const bot = await startTestBot();
  const left = await open(bot);
  await bot.restart();
  expect(await open(bot)).toEqual(left);
  bot.sandbox.addMessage(bot.channel.threads[0], 'Hello.');
  await bot.restart();
  const next = await open(bot);
  expect(idsIn(bot)).toEqual([left.channelId, next.channelId]);
});
