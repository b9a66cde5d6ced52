import { expect, test } from 'vitest';
import { linkIn, startWebBot } from '../support/web.js';
import { driver } from './board.js';
import { newPage, PHONE } from './chromium.js';

test('the board steps through a review, and judges a move of the reader’s own', async () => {
  const bot = await startWebBot({ reviewRollouts: 200 });
  const [first, second] = await bot.seat(['AELQTUZ', 'DGLOOUV']);
  await bot.send(first, 'play', { word: '8G across AT' });
  await bot.send(second, 'pass');
  await bot.send(bot.moderator, 'endgame');
  const link = linkIn(await bot.press(first, await bot.send(first, 'review'), 'Step through it'));

  const page = await newPage(PHONE);
  const board = await driver(page, PHONE);
  const press = (name) => page.getByRole('button', { name }).click();
  const commentary = () => page.locator('.commentary').textContent();
  await page.goto(link.href);
  await press('Previous turn');
  await expect.poll(commentary).toContain('Played: AT, 8G across, for 4');
  await press('Better');
  await expect.poll(() => page.getByRole('status').textContent()).toMatch(/^[A-Z]{7}, /);

  await press('Try a move');
  await board.lay('8G TZ');
  await press('Judge my move');
  await expect.poll(() => page.getByRole('status').textContent()).toContain('(unofficial) does not have TZ');
  await press('Try a move');
  await board.lay('8G LATE');
  await press('Judge my move');
  await expect.poll(commentary, { timeout: 15_000 }).toMatch(/Your move: LATE, 8G across, for 8.*bingo/);
  expect(await board.violations()).toEqual([]);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/review.png` });

  await press('Next turn');
  await expect.poll(commentary).toContain(`${second.name} · Played: Pass`);
});
