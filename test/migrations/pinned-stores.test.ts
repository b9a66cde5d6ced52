import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { deadlineOf } from '../../src/core/rules/deadlines.js';
import { readFixture } from '../support/fixtures.js';
import { rackIn, textOf } from '../support/test-bot.js';
import { botOn } from './pinned-bot.js';

const sorted = (rack) => [...rack].sort().join('');

describe.each([
  ['release-1/plain.db', 'release-1/plain.json'],
  ['release-1/encrypted.db', 'release-1/encrypted.json'],
  ['format-2/plain.db', 'release-1/plain.json'],
])('%s', (database, description) => {
  const pinned = readFixture(description);
  const open = () => botOn(database, pinned);

  test('every running game is as it was, and is played on', async () => {
    const { bot, users, channels, board } = await open();
    for (const [name, game] of Object.entries(pinned.games).filter(([, { ending }]) => !ending)) {
      const [mover, where] = [users[game.mover], channels[name]];
      const before = await bot.view(game.toMove, where);
      expect(before).toMatchObject({ id: game.id, board: game.board, scores: game.scores, turn: game.turn });
      expect(deadlineOf(before)?.at).toBe(game.deadline?.at);
      expect(sorted(rackIn(await bot.press(mover, board(name), 'Rack')))).toBe(
        sorted(game.racks[game.toMove]),
      );
      await bot.send(mover, 'play', { word: game.nextMove }, where);
      expect((await bot.view(undefined, where)).scores[game.toMove]).toBeGreaterThan(
        game.scores[game.toMove],
      );
      // A live game under challenge rules holds up its players' solo games.
      if (name === 'tournament')
        await bot.press(mover, await bot.send(mover, 'resign', {}, where), 'Confirm');
    }
  });

  test('statistics read as they did, and a member’s old games are listed', async () => {
    const { bot, users, channels } = await open();
    const ask = async (user, command) => (await bot.send(user, command, {}, channels.general)).content;
    expect(await ask(users.Ann, 'leaderboard')).toBe(pinned.leaderboard);
    for (const [name, text] of Object.entries(pinned.stats))
      expect(await ask(users[name], 'stats')).toBe(text);
    const gamesOfDan = await bot.tables().gamesOf({ guildId: pinned.guildId, userId: users.Dan.id });
    expect(gamesOfDan.map(({ game }) => game.id).sort()).toEqual(
      [pinned.games.text.id, pinned.games.finishedComputer.id].sort(),
    );
  });

  test('the buttons of the lobby and the other games still work', async () => {
    const { bot, channels, press, lastEvent } = await open();
    await press('lobby', 'Join');
    const { lobby, game } = (await bot.stored(channels.lobby)).table;
    expect((lobby ?? game).players).toHaveLength(2);
    await press('agree', 'Agree');
    expect(await lastEvent('vote')).toMatchObject({ reason: 'abandoned' });
    await press('tournamentRack', 'Challenge');
    expect(await lastEvent('tournament')).toMatchObject({ type: 'challenge' });
    await press('awayRack', "I'm back");
    expect(await lastEvent('away')).toMatchObject({ type: 'back' });
    expect(textOf(await press('review', 'Later turns'))).toContain('Cat');
    await press('rematch', 'Rematch');
    expect((await bot.stored(channels.finished)).table.lobby.invited).toHaveLength(2);
    await press('threadOffer', 'Start in a thread');
    expect((await bot.stored(channels.casual.threads[0])).table.lobby.settings).toMatchObject({
      seats: 3,
      board: 'text',
      timer: { kind: 'turn', minutes: 15 },
    });
    await press('forget', 'Confirm');
    expect(JSON.stringify(await bot.stored(channels.finishedComputer))).not.toContain('Dan');
  });
});

test('a game that was played in format 2 is listed, counted and ranked', async () => {
  const { bot } = await botOn('format-2/plain.db', readFixture('release-1/plain.json'));
  const [{ game }] = await bot.tables().gamesOf({ guildId: bot.guild.id, userId: '7' });
  expect(game.players.map(({ name }) => name)).toEqual(['Eve', 'Flo']);
  expect((await bot.send(bot.moderator, 'leaderboard')).content).toContain('RETAINS for 66 by **Eve**');
});

describe('the private buttons of a turn in release 1', () => {
  const pinned = readFixture('release-1/plain.json');
  const open = () => botOn('release-1/plain.db', pinned);

  test.each([
    ['preview', 'Confirm', { type: 'play', score: 12 }],
    ['hint', '7F across HEARTH', { type: 'play', score: 13 }],
    ['pass', 'Confirm', { type: 'pass' }],
    ['resign', 'Confirm', { reason: 'resignation' }],
  ])('%s: %s', async (name, label, event) => {
    const { press, lastEvent } = await open();
    await press(name, label);
    expect(await lastEvent('casual')).toMatchObject(event);
  });

  test('the rack’s buttons and the exchange menu', async () => {
    const { bot, users, message, press, lastEvent } = await open();
    expect(sorted(rackIn(await press('rack', 'Shuffle')))).toBe(sorted(pinned.games.casual.racks[0]));
    await bot.settle(users.Ann.select(message('exchange'), 'Tiles to exchange', ['Q0']));
    expect(await lastEvent('casual')).toMatchObject({ type: 'exchange', count: 1 });
  });

  test('the form', async () => {
    const { bot, users } = await open();
    const answer = await bot.settle(users.Ann.submit(pinned.form, { word: '7F across HEARTH' }));
    expect(answer.content).toContain('HEARTH');
  });
});

test.each([1, 2])('every command, option and choice of release %i is still declared', (release) => {
  const registered = commands.map(({ data }) => data.toJSON());
  const pinned = readFixture(`release-${release}/commands.json`);
  expect(pinned.length).toBeGreaterThan(10);
  for (const { name, options = [] } of pinned) {
    const command = registered.find((each) => each.name === name);
    expect(command, name).toBeDefined();
    for (const { name, type, choices = [] } of options) {
      const option = command.options.find((each) => each.name === name);
      expect(option?.type, name).toBe(type);
      expect((option.choices ?? []).map(({ value }) => value)).toEqual(
        expect.arrayContaining(choices.map(({ value }) => value)),
      );
    }
    const required = (list) => list.filter((option) => option.required).map((option) => option.name);
    expect(required(options)).toEqual(expect.arrayContaining(required(command.options ?? [])));
  }
});
