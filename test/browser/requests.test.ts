import { expect, test } from 'vitest';
import { openBoard, photograph, startGame } from './board.js';
import { PHONE } from './chromium.js';

test('a word is asked for and refused, a turn is taken back, and Next game leads on', async () => {
  const { bot, players, board } = await startGame(['ACIKQRT', 'BOXGHJK']);
  const elsewhere = bot.sandbox.addChannel(bot.guild);
  await bot.send(players[0], 'newgame', { players: 1 }, elsewhere);
  const other = await openBoard(bot, players[1]);

  await board.lay('8H CAT');
  await board.press('Play 10');
  const next = board.page.getByRole('link', { name: 'Next game' });
  expect(await next.getAttribute('href')).toContain(elsewhere.id);
  await photograph(board, 'next-game', [PHONE]);
  expect(await board.violations()).toEqual([]);

  await board.press('Menu');
  await board.confirm('Take back');
  await other.shows('.offer', 'take back');
  expect(await board.button('Agree').count()).toBe(0);
  await other.press('Agree');
  await board.shows('.status', 'Your turn');

  await board.lay('8H QK');
  await board.press('Play 30');
  await board.button('Ask to allow').waitFor();
  await photograph(board, 'ask-to-allow', [PHONE]);
  await board.press('Ask to allow');
  await other.shows('.offer', 'QK');
  await photograph(other, 'request', [PHONE]);
  expect(await other.violations()).toEqual([]);
  await other.press('Refuse');
  await board.shows('.news', 'refused');
});
