import { expect, test } from 'vitest';
import { startWebBot } from '../support/web.js';
import { openBoard } from './board.js';

test.each([
  ['es-419', 'es', 'Impugnar'],
  ['fr', 'fr', 'Contester'],
  ['de', 'de', 'Anzweifeln'],
])(
  'the board follows the locale %s, and its widest toolbar fits a phone',
  async (locale, language, challenge) => {
    const bot = await startWebBot();
    const [first, second] = await bot.seat(['ACTEEEE', 'AEINRST'], { rules: 'double' });
    await bot.send(first, 'play', { word: '8H across cat' });
    second.locale = locale;
    const { page, square } = await openBoard(bot, second);
    await page.getByRole('button', { name: challenge }).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe(language);

    await square('E9').tap();
    for (const tile of 'RETAINS') await page.locator(`[data-rack] [data-tile="${tile}"]`).tap();
    await page.locator('.toolbar .primary').waitFor();
    const overflows = (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent);
    expect(await page.locator('html, .toolbar, .toolbar button').evaluateAll(overflows)).toEqual([]);
  },
);
