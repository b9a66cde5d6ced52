import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/core/rules/durations.js';
import { readFixture } from '../support/fixtures.js';
import { contentsOf } from '../support/stores.js';
import { labelsOf, rackIn, textOf } from '../support/test-bot.js';
import { startWebBot } from '../support/web.js';
import { botOn } from './pinned-bot.js';

describe.each(['release-2/plain', 'release-2/encrypted', 'format-3/plain'])('%s', (name) => {
  const pinned = readFixture(`${name}.json`);
  const open = () => botOn(`${name}.db`, pinned, startWebBot);

  test('games in each language go on, by their old buttons and on an open web board', async () => {
    const { bot, users, channels, message } = await open();
    const page = await bot.open(pinned.seatToken);
    expect(page.game()).toMatchObject({ id: pinned.games.running.id, seat: expect.any(Number) });
    for (const [game, { id, board, scores, since, rack, mover, nextMove }] of Object.entries(pinned.games)) {
      expect(await bot.view(1, channels[game])).toMatchObject({ id, board, scores, since, rack });
      const panel = await bot.press(users[mover], message(game), labelsOf(message(game))[0]);
      expect(rackIn(panel)).toBe(rack);
      await bot.send(users[mover], 'play', { word: nextMove }, channels[game]);
      expect((await bot.view(1, channels[game])).scores[1], game).toBeGreaterThan(0);
    }
  });

  test('results, reviews, settings and the lobby are as they were', async () => {
    const { bot, users, channels, message, press } = await open();
    const { content } = await bot.send(users[pinned.winner], 'stats', {}, channels.lobby);
    for (const line of pinned.stats.split('\n')) expect(content).toContain(line);
    expect(textOf(await press('review', 'Every turn'))).toContain('Bob');
    await press('rematch', 'Rematch');
    expect((await bot.stored(channels.finished)).table.lobby.settings.familyFriendly).toBe(true);
    await press('lobby', 'Join');
    expect((await bot.stored(channels.lobby)).table.lobby.players).toHaveLength(2);
    await bot.settle(
      users.Mod.select(message('settings'), labelsOf(message('settings'))[0], ['family-friendly']),
    );
    expect(await bot.store.namespace('servers').get(pinned.guildId)).not.toHaveProperty('familyFriendly');
  });

  test('the day’s puzzle and the open round keep their answers', async () => {
    const { bot, users, channels, press } = await open();
    const tried = await bot.send(users.Ann, 'daily', { word: pinned.bestDaily }, channels.general);
    expect(tried.content.match(/\d+%/g)).toEqual([expect.not.stringMatching('100'), '100%']);
    await press('daily', 'Share');
    expect(bot.board(channels.general).content).toContain('100%');
    await bot.wait(90 * SECOND);
    const { standings } = await bot.store
      .namespace('duplicates')
      .get(`${pinned.guildId}/${channels.general.id}`);
    expect(standings).toEqual(
      expect.arrayContaining([
        ...pinned.duplicate.standings,
        { userId: users.Bob.id, name: 'Bob', score: pinned.duplicate.answer },
      ]),
    );
  });

  test('/forget finds everything of a member', async () => {
    const { bot, users, channels, storeUrl } = await open();
    await bot.press(users.Bob, await bot.send(users.Bob, 'forget', {}, channels.general), 'Confirm');
    expect(JSON.stringify(await contentsOf(storeUrl, pinned.storeKey))).not.toMatch(
      new RegExp(`Bob|${users.Bob.id}`),
    );
  });
});

test('a tournament in format 3 takes the results of its games', async () => {
  const pinned = readFixture('format-3/plain.json');
  const { bot, users, channels } = await botOn('format-3/plain.db', pinned);
  for (const [table, [, loser]] of Object.entries(pinned.tournament.games))
    await bot.press(users[loser], await bot.send(users[loser], 'resign', {}, channels[table]), 'Confirm');
  const { rounds, players } = await bot.store
    .namespace('tournaments')
    .get(`${pinned.guildId}/${channels.event.id}`);
  expect(rounds[0].map((pairing) => players[pairing.players[pairing.result.winner]].name).sort()).toEqual(
    Object.values(pinned.tournament.games)
      .map(([winner]) => winner)
      .sort(),
  );
});
