import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { tiles } from '../../../src/core/rules/schema.js';
import { rank } from '../../../src/features/stats/rankings.js';
import { outageOf, withFault } from '../../support/faults.js';
import { memoryStore, startServices } from '../../support/service.js';
import { sorted } from '../../support/stores.js';
import { startTestBot } from '../../support/test-bot.js';

/** A ranking's rows, the best first. */
async function rowsIn({ store, guild }, language, month?) {
  const { rankings } = await startServices({ store, resumes: false });
  const rows = await rankings.rows({ guildId: guild.id, kind: 'games', language, month });
  return rows.sort((a, b) => b.rating - a.rating).map((row) => ({ ...row, userId: undefined }));
}

const finishedIn = ({ store }) => sorted(store.namespace('finished').keys());

/** Ann and Bob play enough for a game to count, and then Bob resigns. Gives the game's id. */
async function playGame(bot, { beforeEnd = () => {} } = {}) {
  const players = await bot.seat(2);
  const { id } = await bot.view();
  await bot.rig((game) => ({ ...game, racks: ['AEINRST', 'EEIIOOU'] }));
  await bot.makeItCount();
  await bot.send(players[0], 'play', { word: '8H RETAINS' });
  await beforeEnd();
  const bob = bot.people[1];
  await bot.press(bob, await bot.send(bob, 'resign'), 'Confirm');
  return id;
}

const forget = async (bot, user) => bot.press(user, await bot.send(user, 'forget'), 'Confirm');

test('a game is played, resumed, counted and forgotten on a stock Keyv', async () => {
  const bot = await startTestBot({ store: memoryStore() });
  const [ann, bob] = bot.people;
  await playGame(bot, { beforeEnd: bot.restart });
  expect((await bot.send(ann, 'leaderboard')).content).toMatch(/1\\\. \*\*Ann.*\n2\\\. \*\*Bob/);
  await forget(bot, ann);
  expect((await bot.send(bob, 'leaderboard')).content).not.toContain('Ann');
});

test('every finished game is kept by its id, for its own 90 days', async () => {
  const bot = await startTestBot();
  const first = await playGame(bot);
  await bot.wait(10 * DAY);
  const second = await playGame(bot);
  await bot.seat(1);
  const idsOf = async ({ id }) =>
    (await bot.tables().gamesOf({ guildId: bot.guild.id, userId: id })).map(({ game }) => game.id);
  expect(await idsOf(bot.people[0])).toEqual([(await bot.view()).id, second, first]);
  await bot.wait(81 * DAY);
  expect([await idsOf(bot.people[1]), await finishedIn(bot)]).toEqual([
    [second],
    [expect.stringContaining(second)],
  ]);
});

test('a move writes only its table, and /forget reads nobody else’s game', async () => {
  const bot = await startTestBot();
  await playGame(bot);
  const [mover] = await bot.seat(2);
  const [cat, elsewhere] = [bot.people[2], bot.sandbox.addChannel(bot.guild)];
  await bot.send(cat, 'newgame', { players: 1 }, elsewhere);
  const [read, written] = [[], []];
  const noting = (list) => async (namespace, key) =>
    namespace !== 'heartbeats' && list.push(`${namespace} ${key}`);
  await bot.restart({ store: withFault(withFault(bot.store, 'get', noting(read)), 'set', noting(written)) });
  written.length = 0;
  await bot.send(mover, 'pass');
  expect(new Set(written)).toEqual(new Set([`live ${bot.key}`]));
  read.length = 0;
  await forget(bot, cat);
  expect(read.join()).toContain(elsewhere.id);
  expect(read.join()).not.toMatch(new RegExp(`${bot.channel.id}|${mover.id}`));
});

test('/forget still works where the member’s index record is damaged', async () => {
  const bot = await startTestBot({ faulty: true });
  const [ann] = bot.people;
  await playGame(bot);
  await bot.store.namespace('members').set(`${bot.guild.id}/${ann.id}`, 'rubbish');
  await bot.seat(3);
  await forget(bot, ann);
  expect(
    JSON.stringify([
      await bot.stored(),
      await bot.store.namespace('finished').get((await finishedIn(bot))[0]),
    ]),
  ).not.toContain(ann.id);
  expect(await sorted(bot.store.namespace('members').keys(`${bot.guild.id}/${ann.id}`))).toEqual([]);
});

test('an index entry for a game that was never stored lists nothing, and expires', async () => {
  const bot = await startTestBot({ faulty: true });
  await bot.restart({ store: withFault(bot.store, 'set', outageOf('live')) });
  await bot.send(bot.people[0], 'newgame', { players: 1 });
  await bot.restart();
  const members = () => sorted(bot.store.namespace('members').keys());
  expect(await members()).toHaveLength(1);
  expect(await bot.tables().gamesOf({ guildId: bot.guild.id, userId: bot.people[0].id })).toEqual([]);
  await bot.wait(91 * DAY);
  expect(await members()).toEqual([]);
});

test('a crash between two players’ records leaves the totals and ratings that no crash would', async () => {
  async function outcome(crashes) {
    const bot = await startTestBot({ faulty: true });
    const failForBob = async (namespace, key) => {
      if (crashes && namespace === 'statistics' && key.endsWith(bot.people[1].id)) throw new Error('killed');
    };
    await playGame(bot, { beforeEnd: () => bot.restart({ store: withFault(bot.store, 'set', failForBob) }) });
    expect(bot.errors.length > 0).toBe(crashes);
    await bot.restart();
    return [await rowsIn(bot, 'en'), await rowsIn(bot, 'en', '2026-01')];
  }
  const expected = await outcome(false);
  expect(expected.map((rows) => rows.length)).toEqual([2, 2]);
  expect(await outcome(true)).toEqual(expected);
});

test('totals are kept by language, for all time and for the month', async () => {
  const bot = await startTestBot();
  await playGame(bot);
  await bot.wait(31 * DAY);
  await playGame(bot);
  await playGame(bot, {
    beforeEnd: () => bot.rig((game) => ({ ...game, settings: { ...game.settings, language: 'fr' } })),
  });
  const { gameStats } = await startServices({ store: bot.store, resumes: false });
  const asked = [['en'], ['en', '2026-02'], ['en', '2026-03'], ['fr'], ['de']];
  const totals = await Promise.all(
    asked.map((each) => gameStats.member(bot.guild.id, bot.people[0].id, ...each)),
  );
  expect(totals.map((member) => member?.wins)).toEqual([2, 1, undefined, 1, undefined]);
});

test('a ranking gives the top ten, and then the caller’s own place', () => {
  const rows = Array.from({ length: 30 }, (_, i) => ({
    userId: `u${(i * 7) % 30}`,
    rating: -((i * 7) % 30),
  }));
  const places = (userId) => rank([...rows, { userId: 'unrated' }], 'rating', userId);
  const topTen = Array.from({ length: 10 }, (_, i) => ({ place: i + 1, userId: `u${i}` }));
  expect(places('u24')).toEqual([...topTen, { place: 25, userId: 'u24' }]);
  expect([places('u3'), places('unrated')]).toEqual([topTen, topTen]);
});

test('members who tie share a place, within the top ten or below it', () => {
  const rows = [100, ...Array(11).fill(80), 50].map((points, i) => ({ userId: `u${10 + i}`, points }));
  const places = (userId) => rank(rows, 'points', userId).map(({ place }) => place);
  expect(places('u21')).toEqual([1, ...Array(10).fill(2)]);
  expect(places('u22').at(-1)).toBe(13);
});

test('repeated outages add one pause to a waiting game, and each corrects its board', async () => {
  const bot = await startTestBot();
  await bot.seat(2, { minutes: 10 });
  const [shown, posted] = [new Set(), bot.channel.messages.length];
  for (let outage = 0; outage < 3; outage++) {
    await bot.restart({ downFor: MINUTE });
    shown.add(JSON.stringify([bot.board().content, bot.board().embeds]));
  }
  expect((await bot.view()).events.slice(1)).toMatchObject([{ type: 'pause', duration: 3 * MINUTE }]);
  expect([shown.size, bot.channel.messages.length]).toEqual([3, posted]);
});

test('a stored rack holds up to seven capital letters of any alphabet', () => {
  const accepted = ['ÑÄÇŁ?', 'a', '1', 'ÑÑÑÑÑÑÑÑ'].map((rack) => tiles.safeParse(rack).success);
  expect(accepted).toEqual([true, false, false, false]);
});
