import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/core/rules/durations.js';
import { startTestBot, textOf } from '../../support/test-bot.js';

async function everything({ store }) {
  const entries = [];
  for (const name of [
    'live',
    'finished',
    'users',
    'members',
    'statistics',
    'rankings',
    'departures',
    'tombstones',
  ]) {
    for await (const key of store.namespace(name).keys())
      entries.push([name, key, await store.namespace(name).get(key)]);
  }
  // A member's last counted game is noted, with its channel's id, until their next.
  return JSON.stringify(entries, (name, value) => (name === 'counted' ? undefined : value));
}

/** A finished game, its statistics, and a running game in the same channel. */
async function twoGames(bot, where = bot.channel) {
  const [loser] = await bot.seat(2, {}, where);
  await bot.makeItCount(where);
  await bot.press(loser, await bot.send(loser, 'resign', {}, where), 'Confirm');
  await bot.seat(3, {}, where);
}

const forget = async (bot, user) => bot.press(user, await bot.send(user, 'forget'), 'Confirm');

test('/forget leaves no id or name anywhere, and the others play on', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat] = bot.people;
  const elsewhere = bot.sandbox.addChannel(bot.sandbox.addGuild());
  await twoGames(bot);
  await bot.send(cat, 'newgame', { player2: ann.id }, elsewhere);
  await bot.send(ann, 'newgame', {}, bot.sandbox.addDm(ann));
  await bot.send(ann, 'endgame');
  await bot.press(ann, await bot.send(ann, 'forget'), 'Cancel');
  expect(await everything(bot)).toContain(ann.id);

  await forget(bot, ann);
  expect(await everything(bot)).not.toMatch(new RegExp(`${ann.id}|Ann`));
  expect(textOf(bot.board())).toContain('A former player: 0 (resigned)');
  expect((await bot.view()).active).toHaveLength(2);
  expect((await bot.send(bob, 'stats')).content).toContain('1 game');
});

test.each([2, 3])('a shard that was down forgets when it starts, as one of %i', async (count) => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  const elsewhere = bot.sandbox.addChannel(bot.sandbox.addGuild());
  await twoGames(bot, elsewhere);
  const own = Number((BigInt(bot.guild.id) >> 22n) % 2n);
  await bot.restart({ shards: { count: 2, ids: [own] } });
  await forget(bot, ann);
  expect(await everything(bot)).toContain('Ann');
  await bot.restart({ shards: { count, ids: count === 2 ? [1 - own] : [0, 1, 2] } });
  expect(await everything(bot)).not.toContain('Ann');
});

test('a server’s data goes with the bot, and a channel’s with the channel', async () => {
  const bot = await startTestBot();
  const elsewhere = bot.sandbox.addChannel(bot.sandbox.addGuild());
  const [dm, ann] = [bot.sandbox.addDm(bot.people[0]), bot.people[0]];
  await twoGames(bot);
  await twoGames(bot, elsewhere);
  bot.sandbox.removeGuild(bot.guild);
  bot.sandbox.deleteChannel(elsewhere);
  await bot.send(ann, 'help', {}, dm);
  expect(await everything(bot)).not.toMatch(new RegExp(`${bot.guild.id}|${elsewhere.id}`));
  expect(await everything(bot)).toContain(elsewhere.guildId);
});

test('a thread’s games go with it', async () => {
  const bot = await startTestBot();
  const thread = bot.sandbox.addThread(bot.channel);
  await bot.seat(1, {}, thread);
  bot.sandbox.deleteChannel(thread);
  await bot.send(bot.people[0], 'help');
  expect(await everything(bot)).not.toContain(thread.id);
});

test('a server that is merely unavailable keeps its data', async () => {
  const bot = await startTestBot();
  await twoGames(bot);
  bot.sandbox.makeUnavailable(bot.guild);
  await bot.send(bot.people[0], 'help', {}, bot.sandbox.addDm(bot.people[0]));
  await bot.wait(30 * DAY);
  expect((await bot.view()).active).toHaveLength(3);
});

test('a server that removed the bot while it was down has a week’s grace', async () => {
  const bot = await startTestBot();
  await twoGames(bot);
  await bot.restart({ meanwhile: () => bot.sandbox.removeGuild(bot.guild) });
  await bot.wait(7 * DAY - 1);
  expect((await bot.view()).active).toHaveLength(3);
  await bot.wait(1);
  expect(await everything(bot)).not.toContain(bot.guild.id);
});

test('idle and finished games last 90 days, and statistics stay', async () => {
  const bot = await startTestBot();
  await twoGames(bot);
  await bot.wait(90 * DAY - 1);
  expect(await everything(bot)).toMatch(/"live".*"finished"/);
  await bot.wait(HOUR + 1);
  expect(await everything(bot)).not.toMatch(/"live"|"finished"/);
  expect((await bot.send(bot.people[0], 'stats')).content).toContain('1 game');
});
