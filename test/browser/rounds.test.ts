import { expect, test } from 'vitest';
import { DAY, SECOND } from '../../src/core/rules/durations.js';
import { puzzleOf, roundOf } from '../support/shared-rack.js';
import { linkIn, startWebBot } from '../support/web.js';
import { driver } from './board.js';
import { newPage, PHONE } from './chromium.js';

async function follow(bot, user, message) {
  const page = await newPage(PHONE);
  const board = await driver(page, PHONE);
  await page.goto(linkIn(await bot.press(user, message, 'Open board')).href);
  await board.find('[data-rack]').waitFor();
  return board;
}

async function answer(board, { placement, score }) {
  await board.lay(placement);
  await board.tap(board.page.getByRole('button', { name: new RegExp(`^Play.*${score}`) }));
}

test('the daily puzzle shares its tries with Discord', async () => {
  const bot = await startWebBot();
  const [ann] = bot.people;
  const board = await follow(bot, ann, await bot.send(ann, 'daily'));
  const { plays, rack } = await puzzleOf(bot);
  expect(await board.rack()).toBe(rack);
  await bot.send(ann, 'daily', { word: plays.at(-1).move });
  await board.shows('.status', '2 tries left');
  expect(await board.violations()).toEqual([]);
  await answer(board, plays[0]);
  await board.shows('.status', 'You found the best play');
  expect((await bot.send(ann, 'daily')).content).toContain('**100%**');
  await bot.wait(DAY);
  const next = await follow(bot, ann, await bot.send(ann, 'daily'));
  await next.shows(
    '.round-news',
    new RegExp(`This puzzle ends at .*Yesterday’s best play: .*${plays[0].word}.*Words: `),
  );
});

test('a duplicate answer is sealed until the round ends, and the board moves on', async () => {
  const bot = await startWebBot();
  const [ann, bob] = bot.people;
  await bot.send(ann, 'duplicate');
  const [board, other] = [await follow(bot, ann, bot.board()), await follow(bot, bob, bot.board())];
  const [play] = (await roundOf(bot)).plays;
  const heard = [...other.received];
  await answer(board, play);
  await board.shows('.status', `Your answer: ${play.word}`);
  expect(other.received).toEqual(heard);
  expect(heard.join()).not.toContain('placement');

  await bot.wait(90 * SECOND);
  await other.shows('.round-news', 'Found by Ann');
  expect(await other.rack()).toBe((await roundOf(bot)).stage.rack);
  expect(await other.violations()).toEqual([]);
});

test('a worse answer asks before it replaces a better one, and a reload keeps the result', async () => {
  const bot = await startWebBot();
  const [ann] = bot.people;
  await bot.send(ann, 'duplicate');
  const board = await follow(bot, ann, bot.board());
  const { plays } = await roundOf(bot);
  await bot.send(ann, 'play', { word: plays[0].move });
  await answer(board, plays.at(-1));
  await board.shows('dialog', `your answer so far scores ${plays[0].score}`);
  await board.confirm('Confirm');
  await board.shows('.status', `Your answer: ${plays.at(-1).word}`);

  await bot.wait(90 * SECOND);
  await bot.send(ann, 'endgame');
  await board.page.reload();
  await board.shows('h1', 'The duplicate game is over');
  await board.shows('.round-news', 'Found by Ann');
});
