import { expect, test } from 'vitest';
import { readLeaves } from '../../../src/core/engine/leaves.js';
import { PuzzleFinder } from '../../../src/core/engine/puzzle.js';
import { holds } from '../../../src/core/lexicon/graph.js';
import { DAY, HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { spell } from '../../../src/core/rules/placement.js';
import { words } from '../../support/positions.js';
import { playsIn, puzzleOf } from '../../support/shared-rack.js';
import { labelsOf, rackIn, startTestBot } from '../../support/test-bot.js';

/** A test bot whose puzzles are the same in every run. */
async function startSeeded(secret = 'one') {
  const bot = await startTestBot();
  await bot.store.namespace('secrets').set('daily', { version: 2, revision: 1, secret });
  return bot;
}

async function startDaily(secret?) {
  const bot = await startSeeded(secret);
  const [ann, bob] = bot.people;
  const shown = await bot.send(ann, 'daily', { style: 'text' });
  const answer = (word, user = ann) => bot.send(user, 'daily', { word });
  return { bot, ann, bob, shown, answer, ...(await puzzleOf(bot)) };
}

test('a puzzle’s best play is familiar, and far ahead of any short one', () => {
  const finder = new PuzzleFinder(words.lexicon, readLeaves('en'));
  for (const seed of [1, 2, 3, 4, 5]) {
    const puzzle = finder.find(seed);
    const plays = playsIn(puzzle);
    const word = spell(puzzle.board, puzzle.best);
    expect([plays[0].word, holds(words.lexicon, word, 'common')]).toEqual([word, true]);
    expect(plays.find((play) => play.word !== word).score).toBeLessThan(plays[0].score);
    expect(puzzle.best.letters.replaceAll('.', '').length).toBeGreaterThan(1);
  }
  expect(finder.find(1)).toEqual(finder.find(1));
});

test('everyone gets the same puzzle, privately; it follows from the stored secret', async () => {
  const { bot, bob, shown, rack } = await startDaily();
  expect([shown.ephemeral, rackIn(shown)]).toEqual([true, rack]);
  await bot.restart({ meanwhile: () => bot.store.namespace('puzzles').delete(`${bot.time.now() / DAY}/en`) });
  expect((await bot.send(bob, 'daily', { style: 'text' })).content).toBe(shown.content);
  expect((await startDaily('another')).shown.content).not.toBe(shown.content);
});

test('there are three scored tries, the best counts, and a refusal or a repeat costs none', async () => {
  const { bot, ann, answer, plays, best } = await startDaily();
  const [low, lower, lowest] = plays.slice(-3);
  const middling = plays.find(({ score }) => score < best.score);
  const percent = Math.floor((100 * middling.score) / best.score);
  expect(labelsOf(await answer('QZQZ'))).toEqual(['Try again']);
  expect((await answer(middling.move)).content).toContain(`**${percent}%**`);
  expect((await answer(middling.move)).content).toContain('2 tries left');
  await answer(low.move);
  expect((await answer(middling.move)).content).toContain('already tried');
  const [third, fourth] = await Promise.all([answer(lower.move), answer(lowest.move)]);
  expect([third.content, fourth.content].filter((text) => text.includes('no tries left'))).toHaveLength(1);
  expect((await bot.send(ann, 'stats')).content).toContain(
    `Daily puzzle: ${percent} points (1 day, 0 best plays)`,
  );
});

test('an answer that a crash kept out of the totals is counted when the member looks again', async () => {
  const { bot, ann, answer, plays } = await startDaily();
  await answer(plays.at(-1).move);
  const totals = bot.store.namespace('round-totals');
  const key = `${bot.guild.id}/${ann.id}`;
  const uncounted = await totals.get(key);
  await answer(plays[0].move);
  await bot.restart({ meanwhile: () => totals.set(key, { ...uncounted, revision: uncounted.revision + 2 }) });
  const stats = async () => (await bot.send(ann, 'stats')).content;
  expect(await stats()).toContain('0 best plays');
  await bot.send(ann, 'daily');
  expect(await stats()).toContain('100 points (1 day, 1 best play)');
});

test('a bare word takes its best place, and autocomplete lists places without scores', async () => {
  const { bot, ann, answer, plays } = await startDaily();
  const { word } = plays.find(({ word }) => plays.filter((play) => play.word === word).length > 2);
  const inBoardOrder = plays
    .filter((play) => play.word === word)
    .sort(
      (a, b) =>
        a.placement.square - b.placement.square || a.placement.direction.localeCompare(b.placement.direction),
    );
  const suggest = async (word) =>
    (await ann.autocomplete(bot.channel, 'daily', { word }, 'word')).map(({ name }) => name);
  expect(await suggest(word)).toEqual(inBoardOrder.map(({ move }) => move).slice(0, 25));
  expect(await suggest('')).toEqual([expect.stringContaining('Your rack')]);
  expect(labelsOf(await answer(plays[0].word))).toEqual(['Share']);
});

test('Share spoils nothing and posts once; yesterday’s buttons and forms do nothing', async () => {
  const { bot, ann, shown, answer, plays } = await startDaily();
  const result = await answer(plays[0].move);
  const presses = await Promise.all([bot.press(ann, result, 'Share'), bot.press(ann, result, 'Share')]);
  expect(presses.filter(({ content }) => content.includes('already shared'))).toHaveLength(1);
  expect(bot.published).toHaveLength(1);
  expect(bot.board().content).toMatch(
    /^\*\*Ann\*\* played the daily puzzle of 2026-01-01\.\n🟩+ 100%\n-# Streak: 1 day\./u,
  );
  await expect(bot.press(bot.people[1], result, 'Share')).rejects.toThrow('cannot see');

  const form = await bot.press(bot.people[1], await bot.send(bot.people[1], 'daily'), 'Play');
  await bot.wait(DAY);
  const late = [
    await bot.press(ann, result, 'Share'),
    await bot.press(ann, shown, 'Play'),
    await bot.settle(bot.people[1].submit(form, { word: plays[0].move })),
  ];
  for (const { content } of late) expect(content).toContain('That puzzle is over');
});

test('a week: one post a day across restarts, with yesterday’s standings, streaks and a missed day', async () => {
  const bot = await startSeeded();
  const [ann, bob] = bot.people;
  await bot.send(bot.moderator, 'settings', { 'daily-channel': bot.channel.id, 'daily-hour': 9 });
  const streaks = [];
  for (let day = 0; day < 7; day++) {
    await bot.wait(9 * HOUR - MINUTE);
    expect(bot.channel.messages).toHaveLength(day);
    await (day === 2 ? bot.restart({ downFor: 2 * MINUTE }) : bot.wait(2 * MINUTE));
    if (day === 3) await bot.restart();
    expect(bot.channel.messages).toHaveLength(day + 1);

    const { plays, rack } = await puzzleOf(bot);
    expect(rackIn(bot.board())).toBe(rack);
    if (day !== 4) {
      const form = await bot.press(ann, bot.board(), 'Play');
      const { content } = await bot.settle(ann.submit(form, { word: plays[0].word }));
      streaks.push(/Your streak: (\d).*server’s streak: (\d)/.exec(content).slice(1).join());
    }
    if (day === 0) await bot.send(bob, 'daily', { word: plays.at(-1).move });
    await bot.wait(15 * HOUR - MINUTE);
  }

  const posts = bot.channel.messages;
  expect(streaks).toEqual(['1,1', '2,2', '3,3', '4,4', '1,1', '2,2']);
  expect(posts.flatMap(({ pinged }) => pinged)).toEqual([]);
  expect(posts[0].content).not.toContain('Yesterday');
  expect(posts[1].content).toMatch(
    /Yesterday’s best play: .* 2 members answered\.\n1\\. \*\*Ann\*\* 100%\n2\\. \*\*Bob\*\* \d+%/,
  );
  expect(posts[5].content).toContain('Nobody answered.');
  expect((await bot.send(ann, 'stats')).content).toContain('Streak: 2 days, and 4 at its longest');
}, 30_000);

test('a leaderboard is for this month or all time', async () => {
  const { bot, ann, bob, answer, plays } = await startDaily();
  await answer(plays[0].move);
  await bot.restart({ downFor: 31 * DAY });
  await bot.send(bob, 'daily');
  await answer((await puzzleOf(bot)).plays.at(-1).move, bob);
  const names = async (options) => (await bot.send(ann, 'leaderboard', options)).content.match(/Ann|Bob/g);
  expect(await names({ of: 'daily' })).toEqual(['Ann', 'Bob']);
  expect(await names({ of: 'daily', period: 'month' })).toEqual(['Bob']);
  expect(await names({ of: 'duplicate' })).toBeNull();
});

test('ratings have seasons too', async () => {
  const bot = await startTestBot();
  const [loser, winner] = await bot.seat(2);
  await bot.makeItCount();
  await bot.press(loser, await bot.send(loser, 'resign'), 'Confirm');
  const month = async () => (await bot.send(winner, 'leaderboard', { period: 'month' })).content;
  expect(await month()).toContain(`1\\. **${winner.name}**`);
  expect((await bot.send(winner, 'stats')).content).toContain('This month: 1 game, 1 win');
  await bot.restart({ downFor: 31 * DAY });
  expect(await month()).not.toContain(winner.name);
  expect((await bot.send(winner, 'leaderboard')).content).toContain(winner.name);
});
