import { describe, expect, test } from 'vitest';
import { startWebBot } from '../support/web.js';
import { openBoard, photograph, startGame, THEMES } from './board.js';
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from './chromium.js';

const DEVICES = { 'a phone': PHONE, 'a phone on its side': PHONE_ON_ITS_SIDE, 'a desktop': DESKTOP };

async function expectAccessible(board, name) {
  for (const colorScheme of THEMES) {
    await board.page.emulateMedia({ colorScheme });
    expect.soft(await board.violations(), `${name}, ${colorScheme}`).toEqual([]);
  }
}

const overflowOf = ({ page }) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

describe.each(Object.entries(DEVICES))('on %s', (_, device) => {
  test('the board, the rack and Play fit, and stay put through a turn', async () => {
    const { bot, players, board } = await startGame(['AEINRS?', 'JOTEDAN', 'BCDFGHL', 'OOUUVVW'], {
      device,
      timer: 'turn',
    });
    const parts = [board.find('[role="grid"]'), board.find('[data-rack]'), board.button(/^Play/)];
    await board.page.evaluate(() => document.fonts.ready);
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await boxes();
    for (const { x, y, width, height } of before) {
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
      expect(x + width).toBeLessThanOrEqual(device.viewport.width);
      expect(y + height).toBeLessThanOrEqual(device.viewport.height);
    }
    // The coordinates take 12 of a phone's 360 pixels.
    expect(before[0].width).toBeGreaterThanOrEqual(347);
    expect(await board.find('.row-names').isVisible()).toBe(true);

    await board.lay('8B AEINRSt');
    await board.press(/^Play/);
    await board.shows('[role="alert"]', 'AEINRST');
    await expect.poll(boxes).toEqual(before);
    await photograph(board, 'refusal', [device]);
    await expectAccessible(board, 'refusal');
    await bot.send(players[0], 'play', { word: '8B RE[T]AINS' });
    await board.shows('.news', 'Bingo');
    expect([await boxes(), await overflowOf(board)]).toEqual([before, [0, 0]]);
  });
});

test('every other screen passes the accessibility checker', async () => {
  const bot = await startWebBot();
  const [user, other] = bot.people;
  await bot.send(user, 'newgame');
  const board = await openBoard(bot, user);
  const look = async (name) => {
    await photograph(board, name, [DESKTOP, PHONE_ON_ITS_SIDE, PHONE]);
    await expectAccessible(board, name);
  };
  const lookAtDialog = async (name) => {
    await board.find('dialog').waitFor();
    await look(name);
    await board.confirm('Close');
  };

  await board.press('Leave');
  await board.shows('h1', 'No game');
  await look('no-game');
  await bot.send(user, 'newgame', { players: 2, hints: true });
  await board.find('.seats').waitFor();
  await look('lobby');
  await board.press('Add a computer');
  await lookAtDialog('levels');
  await bot.press(other, bot.board(), 'Join');
  const { players } = await bot.view();
  if (players[0].id === other.id) await bot.send(other, 'pass');
  await bot.rig((game) => ({ ...game, racks: ['AEINRST', 'AEINRST'] }));
  await bot.send(user, 'play', { word: '8G RAINS' });
  await bot.rig((game) => ({
    ...game,
    racks: players.map(({ id }) => (id === user.id ? 'ADEGLT?' : 'ADEJOTN')),
  }));
  await bot.send(other, 'play', { word: 'I6 JOINTED' });
  await board.shows('.news', 'JOINTED');

  await board.drag(board.tile('?'), board.square('A1'));
  await lookAtDialog('blank');
  await board.lay('12H A.EpT');
  await look('draft');
  await board.press('Recall');
  for (const name of ['Hint', 'Exchange', 'Pass', 'Menu']) {
    await board.press(name);
    await lookAtDialog(name.toLowerCase());
  }
  await board.press(/in the bag/);
  await lookAtDialog('unseen');
  for (const name of ['Moves', 'Help', 'Type a move']) {
    await board.press('Menu');
    await board.confirm(name);
    await lookAtDialog(name.split(' ')[0].toLowerCase());
  }
  await board.press('Menu');
  for (const name of ['Resign', 'Resign']) await board.confirm(name);
  await board.find('.tally').waitFor();
  await look('tally');
  expect(await overflowOf(board)).toEqual([0, 0]);
  await board.page.goto(bot.url);
  await board.find('[role="alert"]').waitFor();
  await look('expired');
});

test('a double tap cannot zoom and a pinch can, and motion and theme follow the player', async () => {
  const { board } = await startGame(2, { device: { ...PHONE, reducedMotion: 'reduce' } });
  const { page } = board;
  const touchActions = await board
    .find('[data-square], button')
    .evaluateAll((all) => [...new Set(all.map((one) => getComputedStyle(one).touchAction))]);
  expect(touchActions.sort()).toEqual(['manipulation', 'none']);
  expect(await board.find('meta[name="viewport"]').getAttribute('content')).not.toMatch(
    /user-scalable|maximum/,
  );
  expect(await board.find('body [title]').count()).toBe(0);

  const animations = await board.button('Shuffle').evaluate(async (button) => {
    button.click();
    document.querySelector('[aria-label="Menu"]').click();
    await new Promise(requestAnimationFrame);
    return document.getAnimations().length;
  });
  expect(animations).toBe(0);

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await board.confirm('Dark');
  await page.reload();
  expect(await background()).not.toBe(light);
});

test('in picture in picture, only the board and whose turn it is show', async () => {
  const { board } = await startGame(2, { device: { viewport: { width: 320, height: 180 } } });
  await board.shows('.status', 'Your turn');
  expect([await board.find('[data-rack]').isVisible(), await overflowOf(board)]).toEqual([false, [0, 0]]);
});
