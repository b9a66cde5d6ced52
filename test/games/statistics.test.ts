import { expect, test } from 'vitest';
import { openClub } from '../support/club.js';
import { outageOf, withFault } from '../support/faults.js';

/** The first player bingos for 66, and everyone else resigns. */
async function quickGame(club, { count = 2, options = {}, where = club.channel } = {}) {
  const [winner, ...losers] = await club.seat(['AEINRST', 'Q', 'X', 'Z'].slice(0, count), options, where);
  await club.send(winner, 'play', { word: '8H RETAINS' }, where);
  const questions = await Promise.all(losers.map((loser) => club.send(loser, 'resign', {}, where)));
  const finish = () => Promise.all(losers.map((loser, i) => club.press(loser, questions[i], 'Confirm')));
  return { winner, losers, finish };
}

const statsOf = async (club, { id }) => (await club.send(club.moderator, 'stats', { player: id })).content;

test.each([2, 4])('a game of %i is counted, rated and sets records', async (count) => {
  const club = await openClub();
  const { winner, losers, finish } = await quickGame(club, { count });
  await finish();
  expect(await statsOf(club, winner)).toMatch(
    /1 game, 1 win, average 66, 1 bingo\nRating: \*\*1\d\d\d.*\nBest game: 66\nBest word: RETAINS for 66/,
  );
  expect(await statsOf(club, losers[0])).toMatch(/0 wins[^]*Rating: \*\*9\d\d/);
  const { content } = await club.send(winner, 'leaderboard');
  expect(content).toContain(`1\\. **${winner.name}**`);
  expect(content).toContain(`Best word: RETAINS for 66 by **${winner.name}**`);
});

test('a game with hints counts but is not rated, and an abandoned one does neither', async () => {
  const club = await openClub();
  const { winner, finish } = await quickGame(club, { options: { hints: true } });
  await finish();
  await quickGame(club);
  await club.send(club.moderator, 'endgame');
  expect(await statsOf(club, winner)).toMatch(/1 game, 1 win.*\nOnly finished[^\n]*$/);
  expect((await club.send(winner, 'leaderboard')).content).toContain('Nobody is rated');
});

test('channels that finish together lose nothing, and servers are apart', async () => {
  const club = await openClub();
  const channels = [club.guild, club.guild, club.guild, club.sandbox.addGuild()].map((guild) =>
    club.sandbox.addChannel(guild),
  );
  const games = [];
  for (const where of channels) games.push(await quickGame(club, { where }));
  await Promise.all(games.map(({ finish }) => finish()));
  expect(await statsOf(club, club.people[0])).toContain('3 games');
  expect((await club.store.shelf('statistics').get(club.guild.id)).counted).toEqual([]);
});

test.each([
  ['set', 'finished'],
  ['save', 'statistics'],
  ['delete', 'live'],
])('a game counts once though the bot dies at %s on %s', async (method, shelf) => {
  const club = await openClub({ faulty: true });
  const { winner, finish } = await quickGame(club);
  await club.restart({ store: withFault(club.store, method, outageOf(shelf)) });
  await finish();
  expect(club.errors).not.toEqual([]);
  await club.restart();
  await club.restart();
  expect(await statsOf(club, winner)).toContain('1 game,');
});

test('a result counts though its board cannot be posted, and a score of nothing is no record', async () => {
  const club = await openClub({ faulty: true });
  const [loser, winner] = await club.seat(2);
  club.channel.permissions = 0n;
  await club.press(loser, await club.send(loser, 'resign'), 'Confirm');
  await club.restart();
  expect(await statsOf(club, winner)).toMatch(/1 game, 1 win.*\nRating[^\n]*$/);
});

test('damaged statistics are left alone, and hold up no game', async () => {
  const club = await openClub({ faulty: true });
  await club.store.shelf('statistics').set(club.guild.id, 'rubbish');
  await (await quickGame(club)).finish();
  await club.seat(2);
  expect((await club.view()).ending).toBeUndefined();
  expect(await club.store.shelf('statistics').get(club.guild.id)).toBe('rubbish');
  expect(club.errors.join()).toContain('Left statistics');
});

test('a result counts though its channel went before the last board', async () => {
  const club = await openClub({ faulty: true });
  const where = club.sandbox.addChannel(club.guild);
  const { winner, finish } = await quickGame(club, { where });
  await club.restart({ store: withFault(club.store, 'save', outageOf('statistics')) });
  where.permissions = 0n;
  await finish();
  await club.restart({ meanwhile: () => club.sandbox.deleteChannel(where) });
  expect(await statsOf(club, winner)).toContain('1 game,');
  expect(await club.stored(where)).toBeUndefined();
});
