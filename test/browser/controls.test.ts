import { expect, test } from 'vitest';
import { at, withBag } from '../support/positions.js';
import { driver, middleOf, openBoard, photograph, startGame } from './board.js';
import { DESKTOP, PHONE } from './chromium.js';

/** Two clicks a fifth of a second apart by their own timestamps, however long `meanwhile` takes. */
async function doubleClick(board, button, meanwhile) {
  const [point, start] = [await middleOf(button), Date.now() / 1000];
  async function click(timestamp) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const event = { type, ...point, button: 'left', clickCount: 1, timestamp };
      await board.devtools.send('Input.dispatchMouseEvent', event);
    }
  }
  await click(start);
  await meanwhile();
  await click(start + 0.2);
}

test('a double tap acts once, and the tally stays through a rematch that is offered and declined', async () => {
  const { bot, players, board } = await startGame(['ET', 'QZ']);
  // The bag's last tile, an A, lies apart from the rest.
  await bot.rig((game) => {
    const { log } = withBag(game, 1, bot.time.now());
    const event = { ...log.at(-1).event, placement: at('12H A'), words: ['A'] };
    return { ...game, log: [...log, { event, requestId: 'last' }] };
  });
  await board.page.reload();
  await board.lay('12H .TE');
  await doubleClick(board, board.button('Recall'), () => board.button('Pass').waitFor());
  expect(await board.find('dialog').count()).toBe(0);

  await board.lay('12H .TE');
  await doubleClick(board, board.button(/^Play \d/), () => board.button('Rematch').waitFor());
  const other = await openBoard(bot, players[1]);
  expect(await other.find('.tally').count()).toBe(1);
  await other.press('Rematch');
  await board.shows('.tally', `${players[1].name} wants a rematch`);
  await board.shows('.tally', 'left with Q Z');
  await photograph(board, 'rematch', [PHONE]);
  await board.press('Decline');
  await other.shows('main', /has declined|is off/);
  await photograph(other, 'declined', [PHONE]);
});

test('Enter exchanges, passes, and plays a hint', async () => {
  const { bot, players, board } = await startGame(['AEINRST', 'BOXGHJK'], { hints: true, device: DESKTOP });
  const { keyboard } = board.page;
  async function enter(news) {
    await keyboard.press('Enter');
    await board.shows('.news', news);
    await bot.send(players[1], 'pass');
    await board.shows('.status', 'Your turn');
  }
  await board.button('Hint').press('Enter');
  await board.tap(board.find('.choices button').first());
  await board.find('.words').waitFor();
  await enter('You played');
  await board.press('Exchange');
  await board.tap(board.find('.tile-buttons button').first());
  await enter('You exchanged 1 tile');
  await board.press('Pass');
  await board.find('dialog').waitFor();
  await enter('You passed');
});

test('tabs share one draft, an order from Discord reaches them, and the score hides no tile', async () => {
  const { bot, players } = await startGame(['BOXGHJK', 'ACDEIS?']);
  const older = await openBoard(bot, players[1]);
  const newer = await driver(await older.page.context().newPage(), PHONE);
  await newer.page.goto(older.page.url());
  await newer.lay('9G AID');
  await bot.send(players[0], 'play', { word: '8H BOX' });
  await older.shows('.news', 'BOX');
  await newer.page.reload();
  for (const board of [newer, older]) await expect.poll(board.draft).toBe('G9 A, H9 I, I9 D');

  const score = await newer.find('[data-draft-score]').boundingBox();
  const tiles = await newer
    .find('.square .tile')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const overlaps = ({ left, right, top, bottom }) =>
    left < score.x + score.width && score.x < right && top < score.y + score.height && score.y < bottom;
  expect(tiles.filter(overlaps)).toEqual([]);

  await bot.send(players[1], 'rack', { order: '?SEC' });
  for (const board of [newer, older]) await expect.poll(board.rack).toBe('?SEC');

  await newer.press('Recall');
  await newer.lay('I7 D', 'typing');
  await newer.page.keyboard.type('os');
  await expect.poll(newer.draft).toBe('I7 D, I9 S');
  await photograph(newer, 'score', [PHONE]);
});
