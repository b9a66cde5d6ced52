import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/core/rules/durations.js';
import { beat } from '../../support/rated-games.js';
import { startServices } from '../../support/service.js';
import { sorted } from '../../support/stores.js';
import { labelsOf, startTestBot } from '../../support/test-bot.js';

const shown = async (bot, name, options = {}) => (await bot.send(bot.people[0], name, options)).content;

test('a month stays for twelve more, in the form that release 2 stored too', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat] = bot.people;
  await beat(bot, ann, bob);
  const rankings = bot.store.namespace('rankings');
  const dated = async () => (await sorted(rankings.keys())).filter((key) => !key.includes('/all/'));
  for (const key of await dated()) {
    await rankings.set(key.replace('2026-01', 'month'), { ...(await rankings.get(key)), revision: 1 });
    await rankings.delete(key);
  }
  await beat(bot, ann, cat);
  const january = (await shown(bot, 'leaderboard', { period: 'month' })).replace('this month', '2026-01');
  expect(january.match(/\. \*\*\w+/g)).toHaveLength(3);

  await bot.restart({ downFor: 370 * DAY });
  await beat(bot, bob, ann);
  const months = await ann.autocomplete(bot.channel, 'leaderboard', { month: '' }, 'month');
  expect([months.length, months[0].value, months[12].value]).toEqual([13, '2027-01', '2026-01']);
  expect(await shown(bot, 'leaderboard', { month: '2026-01' })).toBe(january);
  await bot.restart({ downFor: 31 * DAY });
  await bot.wait(DAY);
  expect(await shown(bot, 'leaderboard', { month: '2026-01' })).toContain('from 2026-02 to 2027-02');
  expect((await dated()).filter((key) => !key.includes('2027-01'))).toEqual([]);
});

test('a leaderboard pages, with the reader’s own place on every page', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  const { answerStats } = await startServices({ store: bot.store, resumes: false });
  const others = Array.from({ length: 21 }, (_, index) => ({ id: `${index}`, name: `M${index}` }));
  const members = [bob, ...others, ann];
  for (const member of members) await answerStats.enrol(bot.guild.id, member);
  const results = members.map(({ id }, index) => ({ id: 'a', userId: id, points: 100 - index, won: false }));
  await answerStats.count({ guildId: bot.guild.id, kind: 'daily', month: '2026-01' }, results, () => true);

  const placesIn = ({ content }) => content.match(/^\d+/gm).join(' ');
  const first = await bot.send(ann, 'leaderboard', { of: 'daily', month: '2026-01' });
  expect([placesIn(first), labelsOf(first)]).toEqual(['1 2 3 4 5 6 7 8 9 10 23', ['Next']]);
  const second = await bot.press(bob, first, 'Next');
  expect([placesIn(second), second.ephemeral]).toEqual(['1 11 12 13 14 15 16 17 18 19 20', true]);
  const third = await bot.press(bob, second, 'Next');
  expect([placesIn(third), labelsOf(third)]).toEqual(['1 21 22 23', ['Previous']]);
});

test('a month’s winners are announced once, in the daily channel', async () => {
  const bot = await startTestBot({ now: Date.UTC(2026, 0, 31) });
  const [ann, bob] = bot.people;
  const daily = bot.sandbox.addChannel(bot.guild);
  await bot.send(bot.moderator, 'settings', { 'daily-channel': daily.id, 'daily-hour': 0 });
  await beat(bot, bob, ann);
  await bot.wait(DAY);
  await bot.restart({ downFor: HOUR });
  await bot.wait(DAY);
  const posts = daily.messages.map(({ content }) => content.includes('winners') && content);
  expect(posts).toEqual([false, '🏆 **The winners of 2026-01**\nRatings in English: **Bob**', false, false]);
});

test('games in another language are shown, and the language is named', async () => {
  const bot = await startTestBot();
  await beat(bot, ...bot.people.slice(0, 2));
  await bot.send(bot.moderator, 'settings', { language: 'pl' });
  for (const name of ['stats', 'leaderboard']) {
    expect(await shown(bot, name)).toMatch(/1 game, 1 win[^]*games in English\.$/);
    expect(await shown(bot, name, { language: 'fr' })).toMatch(
      /games in French\. There are also games in English/,
    );
  }
});

test('/stats of another member shows your record against them', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat] = bot.people;
  for (const pair of [
    [ann, bob],
    [bob, ann],
    [ann, bob],
    [cat, bob],
  ])
    await beat(bot, ...pair);
  expect(await shown(bot, 'stats', { player: bob.id })).toMatch(
    /Ann\*\* against \*\*Bob.*2 won, 0 drawn, 1 lost/,
  );
  for (const { id } of [ann, cat]) expect(await shown(bot, 'stats', { player: id })).not.toContain('against');
});

test('a game of passes is not counted, and a resignation leaves the winner’s average alone', async () => {
  const bot = await startTestBot();
  const players = await bot.seat(2);
  const passAll = async ([first, second]) => {
    for (const player of [first, second, first, second, first, second]) await bot.send(player, 'pass');
  };
  await passAll(players);
  expect(await shown(bot, 'stats')).toContain('has not finished a game');

  const again = await bot.seat(['AEINRST', 'Q']);
  await bot.makeItCount();
  await bot.send(again[0], 'play', { word: '8H RETAINS' });
  await passAll(again.toReversed());
  const average = async () => /average \d+/.exec(await shown(bot, 'stats', { player: again[0].id }))[0];
  const before = await average();
  await beat(bot, ...again);
  expect(await average()).toBe(before);
});
