import { expect, test } from 'vitest';
import { outageOf, withFault } from '../../support/faults.js';
import { sorted } from '../../support/stores.js';
import { startTestBot } from '../../support/test-bot.js';

/** The first player bingos for 66, and everyone else resigns. */
async function quickGame(bot, { count = 2, options = {}, where = bot.channel } = {}) {
  const [winner, ...losers] = await bot.seat(['AEINRST', 'Q', 'X', 'Z'].slice(0, count), options, where);
  await bot.makeItCount(where);
  await bot.send(winner, 'play', { word: '8H RETAINS' }, where);
  const questions = await Promise.all(losers.map((loser) => bot.send(loser, 'resign', {}, where)));
  const finish = () => Promise.all(losers.map((loser, i) => bot.press(loser, questions[i], 'Confirm')));
  return { winner, losers, finish };
}

const keyOf = ({ guild, people }) => `${guild.id}/${people[0].id}`;
const statsOf = async (bot, { id }) => (await bot.send(bot.moderator, 'stats', { player: id })).content;

test.each([2, 4])('a game of %i is counted, rated and sets records', async (count) => {
  const bot = await startTestBot();
  const { winner, losers, finish } = await quickGame(bot, { count });
  await finish();
  expect(await statsOf(bot, winner)).toMatch(
    /1 game, 1 win, 1 bingo\nRating: \*\*1\d\d\d.*\nBest game: 66\nBest word: RETAINS for 66/,
  );
  expect(await statsOf(bot, losers[0])).toMatch(/0 wins[^]*Rating: \*\*9\d\d/);
  const { content } = await bot.send(winner, 'leaderboard');
  expect(content).toContain(`1\\. **${winner.name}**`);
  expect(content).toContain(`Best word: RETAINS for 66 by **${winner.name}**`);
});

test('a game with hints counts but is not rated, and an abandoned one does neither', async () => {
  const bot = await startTestBot();
  const { winner, finish } = await quickGame(bot, { options: { hints: true } });
  await finish();
  await quickGame(bot);
  await bot.send(bot.moderator, 'endgame');
  expect(await statsOf(bot, winner)).toMatch(/1 game, 1 win.*\nOnly finished[^\n]*\n-# This month/);
  expect((await bot.send(winner, 'leaderboard')).content).toContain('Nobody is rated');
});

test('channels that finish together lose nothing, and servers are apart', async () => {
  const bot = await startTestBot();
  const channels = [bot.guild, bot.guild, bot.guild, bot.sandbox.addGuild()].map((guild) =>
    bot.sandbox.addChannel(guild),
  );
  const games = [];
  for (const where of channels) games.push(await quickGame(bot, { where }));
  await Promise.all(games.map(({ finish }) => finish()));
  expect(await statsOf(bot, bot.people[0])).toContain('3 games');
});

test.each([
  ['set', 'finished'],
  ['set', 'statistics'],
  ['set', 'members'],
  ['set', 'results'],
  ['set', 'member-results'],
  ['set', 'rankings'],
  ['delete', 'live'],
])('a game counts once though the bot dies at %s on %s', async (method, namespace) => {
  const bot = await startTestBot({ faulty: true });
  const { winner, finish } = await quickGame(bot);
  await bot.restart({ store: withFault(bot.store, method, outageOf(namespace)) });
  await finish();
  expect(bot.errors).not.toEqual([]);
  await bot.restart();
  await bot.restart();
  expect(await statsOf(bot, winner)).toContain('1 game,');
});

test('a game that release 2 had counted for one player is counted for the other alone', async () => {
  const bot = await startTestBot();
  const { finish } = await quickGame(bot);
  const allTime = { games: 1, wins: 1, points: 66, bingos: 1, ratedGames: 1 };
  const counted = [{ gameId: (await bot.view()).id, channelId: bot.channel.id }];
  await bot.store
    .namespace('statistics')
    .set(keyOf(bot), { revision: 1, name: 'Ann', languages: { en: { allTime } }, counted });
  await finish();
  for (const player of bot.people.slice(0, 2)) expect(await statsOf(bot, player)).toContain(': 1 game,');
});

test('a result counts though its board cannot be posted, and a score of nothing is no record', async () => {
  const bot = await startTestBot({ faulty: true });
  const [loser, winner] = await bot.seat(2);
  await bot.makeItCount();
  bot.channel.permissions = 0n;
  await bot.press(loser, await bot.send(loser, 'resign'), 'Confirm');
  await bot.restart();
  expect(await statsOf(bot, winner)).toMatch(/1 game, 1 win.*\nRating[^\n]*\n-# This month/);
});

test('damaged statistics are set aside, and hold up no game', async () => {
  const bot = await startTestBot({ faulty: true });
  await bot.store.namespace('statistics').set(keyOf(bot), 'rubbish');
  await (await quickGame(bot)).finish();
  await bot.seat(2);
  expect((await bot.view()).ending).toBeUndefined();
  expect(await sorted(bot.store.namespace('damaged').keys())).toEqual([expect.stringContaining(keyOf(bot))]);
  expect(bot.errors.join()).toContain(keyOf(bot));
});

test('a result counts though its channel went before the last board', async () => {
  const bot = await startTestBot({ faulty: true });
  const where = bot.sandbox.addChannel(bot.guild);
  const { winner, finish } = await quickGame(bot, { where });
  await bot.restart({ store: withFault(bot.store, 'set', outageOf('statistics')) });
  where.permissions = 0n;
  await finish();
  await bot.restart({ meanwhile: () => bot.sandbox.deleteChannel(where) });
  expect(await statsOf(bot, winner)).toContain('1 game,');
  expect(await bot.stored(where)).toBeUndefined();
});
