import { expect, test } from 'vitest';
import { sortTiles } from '../../src/core/rules/tiles.js';
import { ENGLISH_TILES } from '../../src/core/tilesets/english.js';
import { middleOf, openBoard, startGame } from './board.js';
import { DESKTOP, PHONE } from './chromium.js';

test.each([
  ['touch', PHONE],
  ['mouse', DESKTOP],
])('by %s, a sloppy drop lands, tiles swap and reorder, and nothing is selected', async (_, device) => {
  const { bot, players, board } = await startGame(['ACDEIST', 'BOXGHJK'], { device });
  await bot.send(players[0], 'pass');
  await bot.send(players[1], 'play', { word: '8H BOX' });
  await board.shows('.news', 'BOX');
  const { width } = await board.square('A1').boundingBox();
  const near = async (name, right, down) => {
    const { x, y } = await middleOf(board.square(name));
    return { x: x + right * width, y: y + down * width };
  };

  await board.drag(board.tile('E'), await near('K8', 0.45, -0.45));
  await board.drag(board.tile('S'), await near('I8', 0, 0.3));
  await board.drag(board.tile('T'), await near('A15', 0, 0.8));
  expect(await board.draft()).toBe('K8 E, I9 S, A15 T');

  await board.drag(board.square('I9'), board.square('K8'));
  await board.drag(board.square('A15'), board.tile('A'));
  await board.drag(board.tile('A'), board.tile('D'));
  expect([await board.draft(), await board.rack()]).toEqual(['K8 S, I9 E', 'TCDAI']);

  await board.drag(board.square('I9'), board.find('.scoreboard'));
  await board.drag(board.square('A1'), board.square('O15'));
  expect(await board.draft()).toBe('K8 S');
  expect(await board.page.evaluate(() => [String(getSelection()), scrollX, scrollY])).toEqual(['', 0, 0]);
});

test('a wobbly tap is a tap, a second finger is ignored, and a cancelled drag changes nothing', async () => {
  const { board } = await startGame(['ACDEIST', 'BOXGHJK']);
  const { pointer, touch } = board;
  await board.tap(board.square('H8'));
  const [c, a, t] = await Promise.all(['C', 'A', 'T'].map((letter) => middleOf(board.tile(letter))));
  await pointer.down(c);
  await pointer.move({ x: c.x + 5, y: c.y - 5 });
  await pointer.up();
  await expect.poll(board.draft).toBe('H8 C');

  const [first, second] = [await middleOf(board.square('I8')), await middleOf(board.square('C3'))];
  await touch('touchStart', { id: 0, ...a });
  await touch('touchMove', { id: 0, ...first });
  await touch('touchStart', { id: 0, ...first }, { id: 1, ...t });
  await touch('touchMove', { id: 0, ...first }, { id: 1, ...second });
  await board.find('.dragged[data-over="I8"]').waitFor();
  expect((await middleOf(board.find('.dragged'))).y).toBeLessThan(first.y - 40);
  await pointer.up();
  await expect.poll(board.draft).toBe('H8 C, I8 A');

  await pointer.down(t);
  await pointer.move(second);
  await board.find('.crosshair').waitFor();
  await touch('touchCancel');
  await board.find('.crosshair').waitFor({ state: 'detached' });
  expect(await board.draft()).toBe('H8 C, I8 A');
});

test('a tap straight after a flick is not lost', async () => {
  const { board } = await startGame(['ACDEIST', 'BOXGHJK']);
  const [from, to, next] = await Promise.all(
    [board.tile('D'), board.square('H8'), board.square('C3')].map(middleOf),
  );
  const path = [1, 2, 3, 4, 5, 6].map((step) => ({
    x: from.x + ((to.x - from.x) * step) / 6,
    y: from.y + ((to.y - from.y) * step) / 6,
  }));
  // Stated times make it a flick however slow the machine is.
  let timestamp = Date.now() / 1000;
  const touch = (type, ...touchPoints) =>
    board.devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.01) });
  await Promise.all([
    touch('touchStart', from),
    ...path.map((point) => touch('touchMove', point)),
    touch('touchEnd'),
  ]);
  timestamp = Date.now() / 1000;
  await Promise.all([touch('touchStart', next), touch('touchEnd')]);
  await board.square('C3').locator('.arrow').waitFor();
  expect(await board.draft()).toBe('H8 D');
});

test('the three ways mix, the score follows, and a refusal keeps the draft', async () => {
  const { bot, board } = await startGame(['ACDEIST', 'BOXGHJK'], { device: DESKTOP });
  await expect.poll(() => board.page.title()).toContain('Your turn');
  await board.lay('8H C', 'dragging');
  await board.lay('8I A', 'tapping');
  await board.page.keyboard.type('tt');
  await board.shows('.words', 'CAT 10');
  await board.page.keyboard.type('d');
  await board.shows('[data-draft-score]', /^14$/);

  await board.press('Play 14');
  await board.shows('[role="alert"]', 'does not have CATD');
  expect(await board.draft()).toBe('H8 C, I8 A, J8 T, K8 D');
  await board.page.keyboard.press('Backspace');
  await board.button('Play 10').dblclick();
  await board.shows('.move-list', /CAT, 8H across\+1010CAT \(noun\)/);
  await expect.poll(() => board.page.title()).not.toContain('Your turn');
  expect((await bot.view()).scores).toEqual([10, 0]);
});

test('a blank keeps its letter when it is moved, and a tap changes it', async () => {
  const { board } = await startGame(['ACDEIS?', 'BOXGHJK']);
  await board.drag(board.tile('?'), board.square('H8'));
  await board.confirm('Close');
  expect(await board.rack()).toBe('ACDEIS?');

  await board.lay('8H q', 'dragging');
  await board.drag(board.square('H8'), board.square('H10'));
  expect([await board.draft(), await board.find('dialog').count()]).toEqual(['H10 Q', 0]);
  await board.tap(board.square('H10'));
  await board.confirm('Close');
  expect(await board.draft()).toBe('H10 Q');
  await board.tap(board.square('H10'));
  await board.dialogButton('Z').waitFor();
  await board.page.keyboard.press('z');
  await expect.poll(board.draft).toBe('H10 Z');
  expect(await board.rack()).toBe('ACDEIS');
});

test('a draft and the order of the rack outlast a move, a reload and a lost connection', async () => {
  const { bot, players } = await startGame(['BOXGHJK', 'ACDEIS?']);
  const board = await openBoard(bot, players[1]);
  await board.press('Shuffle');
  const order = await board.rack();
  expect([order === 'ACDEIS?', sortTiles(ENGLISH_TILES, order)]).toEqual([false, 'ACDEIS?']);
  await board.lay('H7 AtE');
  await board.press(/^Play/);
  await board.shows('[role="alert"]', 'It is not your turn');

  await bot.send(players[0], 'play', { word: '8H BOX' });
  await board.shows('.news', 'BOX');
  const expected = ['H7 A, H9 E', order.replace(/[AE]/g, '')];
  const state = async () => [await board.draft(), await board.rack()];
  expect(await state()).toEqual(expected);

  await board.page.reload();
  await expect.poll(state).toEqual(expected);
  await bot.reboot({ meanwhile: () => board.shows('[role="alert"]', 'Reconnecting') });
  await board.shows('.words', 'ABE');
  expect(await state()).toEqual(expected);
});

test('the order of the rack reaches Discord', async () => {
  const { bot, board } = await startGame(['ACDEIST', 'BOXGHJK']);
  await board.drag(board.tile('T'), board.tile('A'));
  await expect.poll(async () => (await bot.stored()).table.rackOrders?.[0]).toBe('TACDEIS');
});

test('a move can be typed whole, and is read back before it is played', async () => {
  const { board } = await startGame(['ACDEIS?', 'BOXGHJK'], { device: DESKTOP });
  const { keyboard } = board.page;
  await keyboard.press('/');
  const field = board.page.getByRole('textbox');
  await field.fill('8H ZZZ');
  await keyboard.press('Enter');
  await board.shows('dialog [role="alert"]', 'You need three more Zs');
  await field.fill('H8 CA[T]');
  await keyboard.press('Enter');
  await board.shows('[role="status"]', 'CAT at H8 down for 8 points, with a blank as T.');
  await keyboard.press('Enter');
  await board.shows('[role="log"]', 'You played CAT');
});
