import { expect, onTestFinished, test } from 'vitest';
import { BenchRig } from '../../../bench/rig/rig.js';
import { seededRandom } from '../../../src/core/engine/random.js';
import { DAY, HOUR, SECOND } from '../../../src/core/rules/durations.js';
import { without } from '../../../src/core/rules/tiles.js';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';
import { allTilesOf, isVowel, spellTiles } from '../../../src/core/tilesets/tile-set.js';
import { drawRack } from '../../../src/features/duplicate/racks.js';
import { copy } from '../../../src/platform/store/copy.js';
import { openStore } from '../../../src/platform/store/store.js';
import { idle, withFault } from '../../support/faults.js';
import { puzzleOf, roundOf } from '../../support/shared-rack.js';
import { contentsOf, freshSqliteUrl, freshStoreUrl } from '../../support/stores.js';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';

const ROUND = 90 * SECOND;
const BUILT_BOT = new URL('../../../dist/src/cli/main.js', import.meta.url);

async function startDuplicate(options = {}, setUp = {}) {
  const bot = await startTestBot(setUp);
  const [ann, bob, cat] = bot.people;
  await bot.send(ann, 'duplicate', { rounds: 3, ...options });
  const play = (user, word) => bot.send(user, 'play', { word });
  return { bot, ann, bob, cat, play, ...(await roundOf(bot)) };
}

/** Replaces the open round's rack. */
const rig = (bot, rack) =>
  bot.restart({
    async meanwhile() {
      const game = await bot.store.namespace('duplicates').get(bot.key);
      const rigged = { ...game, stage: { ...game.stage, rack }, revision: game.revision + 1 };
      await bot.store.namespace('duplicates').set(bot.key, rigged);
    },
  });

test.each(Object.values(TILE_SETS))('a rack has two vowels and two consonants in $language', (tileSet) => {
  const [bag, random] = [allTilesOf(tileSet).replaceAll('?', ''), seededRandom(1)];
  for (let draw = 0; draw < 200; draw++) {
    const rack = drawRack(tileSet, bag, draw % 2 ? 'BCDFGL' : '', random);
    expect([rack.length, without(rack, bag)]).toEqual([7, '']);
    expect([2, 3, 4, 5]).toContain([...rack].filter((tile) => isVowel(tileSet, tile)).length);
  }
});

test('the rule for racks eases as the tiles run out', () => {
  const draw = (left, kept = '') => drawRack(TILE_SETS.en, left, kept, seededRandom(1));
  expect(draw('AEBCDFGHJKLMN', 'AEB')).toMatch(/^AEB/);
  expect(draw('ABCDFGHJKLMN', 'BCDFGHJ')).toContain('A');
  expect(draw('?BCDFGHJKLMN', 'BCDFGHJ')).toContain('?');
  expect([draw('BCD'), draw('AE'), draw('A')]).toEqual([undefined, undefined, undefined]);
});

test('a whole game, with a changed answer and a late joiner; nothing sealed is public early', async () => {
  const { bot, ann, bob, cat, play, plays, stage } = await startDuplicate();
  expect(rackIn(bot.board())).toBe(stage.rack);
  const [high, low] = [plays[0], plays.at(-1)];
  await play(ann, high.move);
  const question = await play(ann, low.move);
  expect(question.content).toContain(`your answer so far scores ${high.score}`);
  expect((await bot.send(ann, 'rack')).content).toContain(`${high.score} points`);
  await bot.press(ann, question, 'Confirm');
  expect(labelsOf(await play(ann, 'QZQZ'))).toEqual(['Try again']);
  expect((await play(bob, high.move)).ephemeral).toBe(true);
  expect((await bot.send(bob, 'rack')).content).toContain('Your answer');
  expect((await bot.send(cat, 'board')).content).not.toContain('Your answer');
  const choices = await cat.autocomplete(bot.channel, 'play', { word: low.word }, 'word');
  for (const { name } of choices) expect(name).toMatch(new RegExp(`^\\w+ (across|down) ${low.word}$`));
  await bot.wait(ROUND - 1);
  expect(bot.published).toHaveLength(1);

  await bot.wait(1);
  expect(bot.board().content).toMatch(
    new RegExp(`^Round 1: .*${high.word}.* Found by \\*\\*Bob\\*\\*, of 2`),
  );
  expect(bot.board().content).toContain(`1\\. **Bob** ${high.score}\n2\\. **Ann** ${low.score}`);
  const poor = (await roundOf(bot)).plays.at(-1);
  await bot.settle(cat.submit(await bot.press(cat, bot.board(), 'Play'), { word: poor.move }));
  await bot.wait(ROUND);
  expect(bot.board().content).toMatch(/Found by \*\*Cat\*\*.*\nThe best possible/);
  await bot.wait(ROUND);
  expect(bot.board().content).toMatch(/the computer played[^]*That was the last round/);
  expect(bot.channel.messages.map(({ attachments }) => attachments.length)).toEqual([0, 0, 0, 1]);
  expect(bot.published.flatMap(({ pinged }) => pinged)).toEqual([]);
  await bot.restart();
  expect((await bot.send(ann, 'leaderboard', { of: 'duplicate', period: 'month' })).content).toContain(
    `1\\. **Bob** ${high.score} points (1 game, 1 win)`,
  );
});

test('a late button or form answers nothing, and two silent rounds end the game', async () => {
  const { bot, ann, plays } = await startDuplicate({ rounds: 10 });
  const post = structuredClone(bot.board());
  const form = await bot.press(ann, post, 'Play');
  await bot.wait(ROUND);
  expect((await bot.press(ann, post, 'Play')).content).toContain('That round is over');
  expect((await bot.settle(ann.submit(form, { word: plays[0].move }))).content).toContain(
    'That round is over',
  );
  await bot.wait(ROUND);
  expect(bot.board().content).toContain('Nobody answered for two rounds');
  expect((await bot.press(ann, post, 'Play')).content).toContain('No duplicate game');
});

test('downtime is given back once, and the deadline shown follows', async () => {
  const { bot, ann, play, plays, stage } = await startDuplicate();
  await bot.wait(30 * SECOND);
  await bot.restart({ downFor: HOUR });
  await bot.restart();
  expect(bot.channel.messages).toHaveLength(1);
  expect(bot.board().content).toContain(`<t:${(stage.deadline + HOUR) / SECOND}:R>`);
  expect(bot.board().attachments).toHaveLength(1);
  await bot.wait(60 * SECOND - 1);
  await play(ann, plays[0].move);
  await bot.wait(1);
  expect(bot.board().content).toContain('Found by **Ann**');
});

test('an answer that is still being stored at the deadline counts', async () => {
  const { bot, ann, plays } = await startDuplicate();
  let release;
  const slow = (name) =>
    name === 'duplicate-answers' ? new Promise((resolve) => (release = resolve)) : Promise.resolve();
  await bot.restart({ store: withFault(bot.store, 'set', slow) });
  const answering = ann.command(bot.channel, 'play', { word: plays[0].move });
  await expect.poll(() => release).toBeDefined();
  const closing = bot.wait(ROUND);
  await idle();
  release();
  await Promise.all([closing, answering]);
  expect(bot.board().content).toContain('Found by **Ann**');
});

test('answers that tie are credited with the score, as they may be different plays', async () => {
  const { bot, ann, bob, play, plays } = await startDuplicate();
  const tied = plays.filter(({ score }) => plays.filter((other) => other.score === score).length > 1);
  const [first, second] = tied.filter(({ score }) => score === tied[0].score);
  await play(ann, first.move);
  await play(bob, second.move);
  await bot.wait(ROUND);
  expect(bot.board().content).toContain('That score was reached by **Ann** and **Bob**, of 2 who answered.');
});

test('the commands of an ordinary game do not deny that a duplicate is running', async () => {
  const { bot, bob } = await startDuplicate();
  for (const name of ['hint', 'pass', 'resign', 'challenge', 'history'])
    expect((await bot.send(bob, name)).content, name).toBe(
      'A duplicate game is running here. Join it with `/play`.',
    );
});

test('a channel has one game of either kind, and only the host or a moderator stops a duplicate', async () => {
  const { bot, ann, bob } = await startDuplicate();
  for (const [name, options] of [['newgame', { players: 1 }], ['duplicate']])
    expect((await bot.send(bob, name, options)).content).toContain('A duplicate game is running');
  expect((await bot.send(bob, 'endgame')).content).toContain('Only its host or a moderator');
  await bot.send(ann, 'endgame');
  expect(bot.board().content).toContain('It was stopped');

  await Promise.all([bot.send(ann, 'duplicate'), bot.send(bob, 'newgame', { players: 1 })]);
  const running = [await bot.stored(), (await bot.store.namespace('duplicates').get(bot.key)).stage.rack];
  expect(running.filter(Boolean)).toHaveLength(1);
  await bot.send(ann, 'duplicate', { thread: true, board: 'text' });
  expect(textOf(bot.board(bot.channel.threads[0]))).toMatch(/round 1 of 10[^]*```/);
});

test('a host who stops the game while ahead does not win it', async () => {
  const { bot, ann, bob, play, plays } = await startDuplicate();
  await play(ann, plays[0].move);
  await play(bob, plays.at(-1).move);
  await bot.wait(ROUND);
  await bot.send(ann, 'endgame');
  expect((await bot.send(ann, 'stats')).content).toContain('(1 game, 0 wins)');
});

test('a family-friendly server refuses an offensive answer, from the next game on', async () => {
  const { bot, ann, play } = await startDuplicate();
  await bot.send(bot.moderator, 'settings', { 'family-friendly': true });
  await rig(bot, 'AEHISTT');
  expect((await play(ann, 'SHIT')).content).toContain('Your answer');
  await bot.send(bot.moderator, 'endgame');
  await bot.send(ann, 'duplicate');
  await rig(bot, 'AEHISTT');
  expect((await play(ann, 'SHIT')).content).toContain('family-friendly');
});

test('/forget, expiry and the removal of a channel or server leave nothing of theirs', async () => {
  const storeUrl = await freshStoreUrl();
  const { bot, ann, bob, play, plays } = await startDuplicate({}, { storeUrl });
  const stored = async () => JSON.stringify(await contentsOf(storeUrl));
  await bot.send(ann, 'daily');
  for (const user of [ann, bob]) {
    await play(user, plays[0].move);
    await bot.send(user, 'daily', { word: (await puzzleOf(bot)).plays[0].move });
  }
  await bot.wait(ROUND);
  await play(ann, (await roundOf(bot)).plays[0].move);
  await bot.press(ann, await bot.send(ann, 'forget'), 'Confirm');
  expect(await stored()).not.toMatch(new RegExp(`${ann.id}|"Ann"`));

  bot.sandbox.deleteChannel(bot.channel);
  await expect.poll(stored).not.toContain(bot.channel.id);
  expect(await stored()).toMatch(/"daily-answers .*"puzzles |"puzzles .*"daily-answers /);
  await bot.wait(2 * DAY + HOUR);
  expect(await stored()).not.toMatch(/(answers|"puzzles) /);
  expect(await stored()).toContain(bob.id);
  bot.sandbox.removeGuild(bot.guild);
  await expect.poll(stored).not.toMatch(new RegExp(`${bob.id}|${bot.guild.id}`));
});

test('/words will not solve an open rack', async () => {
  const { bot, ann, stage } = await startDuplicate();
  await bot.send(ann, 'daily');
  const other = bot.sandbox.addChannel(bot.guild, 'other');
  const solve = async (letters) => (await bot.send(ann, 'words', { letters }, other)).content;
  const refusal = expect.stringContaining('still open');
  expect([await solve(stage.rack), await solve((await puzzleOf(bot)).rack)]).toEqual([refusal, refusal]);
  const elsewhere = bot.sandbox.addChannel(bot.sandbox.addGuild());
  expect((await bot.send(ann, 'words', { letters: stage.rack }, elsewhere)).content).toEqual(refusal);
  await bot.send(ann, 'endgame');
  expect(await solve(stage.rack)).not.toEqual(refusal);
});

test('a round and the day’s puzzle go on in a copy of the store', async () => {
  const [storeUrl, copyUrl] = [await freshStoreUrl(), await freshSqliteUrl()];
  const { bot, ann, play, plays } = await startDuplicate({}, { storeUrl });
  await play(ann, plays[0].move);
  await bot.send(ann, 'daily');
  const { content } = await bot.send(ann, 'daily', { word: (await puzzleOf(bot)).plays[0].move });
  await copy(storeUrl, copyUrl);
  const store = await openStore(copyUrl);
  await bot.restart({ store });
  await bot.wait(ROUND);
  expect(bot.board().content).toContain('Found by **Ann**');
  expect((await bot.send(ann, 'daily')).content).toBe(content);
  await bot.restart({ store: bot.store });
  await store.close();
});

test('a SIGKILL in mid-round loses no answer and posts nothing twice', async () => {
  const bench = await BenchRig.open(await freshSqliteUrl());
  onTestFinished(() => bench.close());
  const { sandbox, store } = bench;
  const channel = sandbox.addChannel(sandbox.addGuild());
  const [ann, bob] = ['Ann', 'Bob'].map((name) => sandbox.addUser(name));
  const key = `${channel.guildId}/${channel.id}`;
  const first = await bench.startBot({}, BUILT_BOT);
  await ann.command(channel, 'duplicate', { seconds: 600 });
  const { plays } = await roundOf({ store, key });
  await Promise.all([ann, bob].map((user) => user.command(channel, 'play', { word: plays[0].move })));
  await first.kill();

  // The clock is a real one, so the round is shortened to spare the wait.
  const game = await store.namespace('duplicates').get(key);
  const stage = { ...game.stage, deadline: Date.now() };
  await store.namespace('duplicates').set(key, { ...game, stage, revision: game.revision + 1 });
  await bench.startBot({}, BUILT_BOT);
  await sandbox.until(() => channel.messages[1], 60 * SECOND);
  expect(channel.messages.map(({ content }) => /of 2 who answered/.test(content))).toEqual([false, true]);
  expect((await roundOf({ store, key })).standings.map(({ score }) => score)).toEqual([
    plays[0].score,
    plays[0].score,
  ]);
}, 150_000);

test('the rounds are played in the server’s language, or the one asked for', async () => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  await bot.send(bot.moderator, 'settings', { language: 'es' });
  await bot.send(ann, 'daily');
  await bot.send(bot.moderator, 'settings', { language: 'en' });
  const { best } = await puzzleOf(bot, 'es');
  expect((await bot.send(ann, 'daily', { word: spellTiles(TILE_SETS.es, best.words[0]) })).content).toContain(
    '**100%**',
  );

  await bot.send(ann, 'duplicate', { language: 'es' });
  await rig(bot, 'AĈIÑNOO');
  expect((await bot.send(ann, 'play', { word: '8H across niño' })).content).toMatch(/NIÑO.*\b22 points/);
  await bot.wait(ROUND);
  expect(bot.board().content).toMatch(/NIÑO[^]*round 2 of 10/);
}, 120_000);

test('a game whose last post is refused counts once, however many results come before it is tried again', async () => {
  const { bot, ann, play, plays } = await startDuplicate({}, { faulty: true });
  await play(ann, plays[0].move);
  await bot.wait(ROUND);
  const { permissions } = bot.channel;
  bot.channel.permissions = 0n;
  await bot.send(ann, 'endgame');
  const other = bot.sandbox.addChannel(bot.guild);
  for (let game = 0; game < 6; game++) {
    await bot.send(ann, 'duplicate', {}, other);
    const { plays } = await roundOf({ store: bot.store, key: `${bot.guild.id}/${other.id}` });
    await bot.send(ann, 'play', { word: plays[0].move }, other);
    await bot.wait(ROUND);
    await bot.send(ann, 'endgame', {}, other);
  }
  bot.channel.permissions = permissions;
  await bot.restart();
  expect(await bot.store.namespace('duplicates').get(bot.key)).toMatchObject({ isClosed: true });
  const { duplicate } = await bot.store.namespace('round-totals').get(`${bot.guild.id}/${ann.id}`);
  expect(duplicate.allTime.played).toBe(7);
});
