import { expect, test } from 'vitest';
import { startWebBot } from '../support/web.js';
import { openBoard, photograph } from './board.js';
import { PHONE } from './chromium.js';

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

test('the computer and a built-in list are named in the reader’s language, and the licences are linked', async () => {
  const bot = await startWebBot();
  const [user] = bot.people;
  await bot.send(user, 'newgame', { computer: 'beginner' });
  user.locale = 'es-ES';
  const board = await openBoard(bot, user);
  await board.shows('.scoreboard', 'Ordenador (principiante)');
  await photograph(board, 'spanish', [PHONE]);
  await board.press('Menú');
  await board.shows('dialog', 'Tripleword inglés (no oficial)');
  expect(await board.find('main').textContent()).not.toMatch(/Computer|unofficial/);

  await board.confirm('Ayuda');
  const address = await board.find('dialog a').evaluate(({ href }) => href);
  await photograph(board, 'help', [PHONE]);
  const notices = await (await fetch(address)).text();
  for (const part of ['preact', 'embedded-app-sdk', 'SIL OPEN FONT LICENSE']) expect(notices).toContain(part);
});
