import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { withWriteLimit } from '../../support/faults.js';
import { beat, forget } from '../../support/rated-games.js';
import { ANN, memoryStore, passOut, startServices } from '../../support/service.js';
import { puzzleOf, roundOf } from '../../support/shared-rack.js';
import { startTestBot } from '../../support/test-bot.js';

const moderate = (bot, action, player, more = {}) =>
  bot.send(bot.moderator, `moderate ${action}`, { player: player.id, ...more });
const offered = (bot, { id }, user = bot.moderator) =>
  user.autocomplete(bot.channel, 'moderate void', { player: id, game: '' }, 'game');
const shown = async (bot, name, options = {}) => (await bot.send(bot.moderator, name, options)).content;

test('a voided game leaves what the other games alone would, in every month, though a player is forgotten', async () => {
  async function season(hasCheat) {
    const bot = await startTestBot();
    const [ann, bob, cat, dan] = bot.people;
    await beat(bot, bob, ann);
    const game = hasCheat && (await beat(bot, ann, bob, 'RETAINS'));
    await beat(bot, cat, ann, 'RAIN');
    await bot.restart({ downFor: 31 * DAY });
    await beat(bot, dan, cat);
    await beat(bot, dan, bob);
    await forget(bot, cat);
    if (game) {
      expect(await shown(bot, 'leaderboard')).toContain('RETAINS');
      const choices = await offered(bot, ann);
      expect(choices.map(({ name }) => name.split(' · ')[2])).toEqual(['Ann', 'Ann, Bob', 'Bob, Ann']);
      const told = await moderate(bot, 'void', ann, { game: choices[1].name });
      expect([told.ephemeral, told.content]).toEqual([
        false,
        expect.stringMatching(/Mod.* voided.*Ann.*66–0/),
      ]);
      expect((await moderate(bot, 'void', ann, { game })).content).toContain('already void');
    }
    const all = [];
    for (const month of [undefined, '2026-01', '2026-02'])
      all.push(await shown(bot, 'leaderboard', { month }));
    for (const { id } of bot.people) all.push((await bot.send(bob, 'stats', { player: id })).content);
    return all;
  }
  expect(await season(true)).toEqual(await season(false));
});

test('a void that is cut short at any write is finished at the next start', async () => {
  const { store, writes } = withWriteLimit(memoryStore());
  const services = await startServices({ store, faulty: true });
  const { moderation, stats, as, jobs, time, settled } = services;
  for (let game = 0; game < 3; game++) await passOut(services).then(() => time.skip(MINUTE));
  const manager = () => as(ANN, { managesServer: true });
  const { id } = (await moderation.gamesOf(manager(), ANN.id, '')).at(-1);
  const [restore, outcomes] = [store.snapshot(), []];
  for (let written = 1, crashed = true; crashed; written++) {
    restore();
    writes.left = written;
    await moderation.void(manager(), ANN.id, id).catch(() => {});
    [crashed, writes.left] = [writes.left < 0, Infinity];
    await jobs.resume().then(settled);
    outcomes.push(await stats.ratings(as(ANN)));
  }
  expect(outcomes.length).toBeGreaterThan(5);
  expect(outcomes.at(-1).places.map(({ member }) => member.games)).toEqual([2, 2]);
  for (const outcome of outcomes) expect(outcome).toEqual(outcomes.at(-1));
});

test('a reset clears a member’s standing, which voiding an earlier game does not bring back', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  const game = await beat(bot, ann, bob);
  await beat(bot, ann, bob);
  await bot.send(ann, 'daily');
  await bot.send(ann, 'daily', { word: (await puzzleOf(bot)).plays[0].move });
  expect((await moderate(bot, 'reset', ann)).content).toMatch(/Mod.* cleared.*Ann/);
  expect(await shown(bot, 'stats', { player: ann.id })).toContain('has not finished a game');
  expect(await shown(bot, 'leaderboard')).toMatch(/\n1\\. \*\*Bob.*2 games/);
  await beat(bot, bob, ann);
  await moderate(bot, 'void', ann, { game });
  expect(await shown(bot, 'leaderboard')).toMatch(/Bob.*2 games, 1 win[^]*Ann.*1 game, 0 wins/);
});

test('a ban keeps a member out of puzzles, rounds and leaderboards until it is lifted, and outlasts /forget', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  await beat(bot, ann, bob);
  expect((await moderate(bot, 'ban', ann)).content).toMatch(/Mod.* banned.*Ann/);
  expect(await shown(bot, 'leaderboard')).toMatch(/^[^A]*\n1\\. \*\*Bob[^A]*$/);
  await moderate(bot, 'unban', ann);
  expect(await shown(bot, 'leaderboard')).toContain('1\\. **Ann');
  expect((await moderate(bot, 'unban', ann)).content).toContain('not banned');

  await moderate(bot, 'ban', ann);
  await forget(bot, ann);
  const replies = [await bot.send(ann, 'daily'), await bot.send(ann, 'duplicate')];
  await bot.send(bob, 'duplicate');
  replies.push(await bot.send(ann, 'play', { word: (await roundOf(bot)).plays[0].move }));
  for (const { content } of replies) expect(content).toContain('barred you');
  const elsewhere = bot.sandbox.addChannel(bot.sandbox.addGuild());
  expect((await bot.send(ann, 'daily', {}, elsewhere)).content).toContain('Daily puzzle');
});

test('each action needs Manage Server', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  const game = await beat(bot, ann, bob);
  for (const [action, more] of [['void', { game }], ['reset'], ['ban'], ['unban']])
    expect((await bot.send(bob, `moderate ${action}`, { player: ann.id, ...more })).content).toContain(
      'Manage Server',
    );
  expect((await offered(bot, ann, bob)).map(({ value }) => value)).not.toContain(game);
  expect(await shown(bot, 'leaderboard')).toContain('1\\. **Ann');
});

test('a moderator is told why a member has no game to void', async () => {
  const bot = await startTestBot();
  expect((await offered(bot, bot.people[0]))[0].name).toContain('from before I kept each result.');
});
