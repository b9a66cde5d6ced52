import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/rules/durations.js';
import { withBag } from '../support/positions.js';
import { openBoard, photograph, startGame } from './board.js';
import { DESKTOP, PHONE } from './chromium.js';

test('a hint is laid to try, and an exchange, a pass and resigning are confirmed', async () => {
  const { bot, players, board } = await startGame(['AEINRST', 'BOXGHJK'], { hints: true });
  await board.press('Hint');
  await board.tap(board.find('.choices button').first());
  await board.shows('.words', 'Bingo');

  await board.press('Exchange');
  await board.confirm('Close');
  expect(await board.rack()).toBe('');
  await board.press('Exchange');
  for (const letter of 'AT') await board.confirm(`${letter}, 1 point.`);
  await board.confirm('Exchange 2 tiles');
  await board.shows('.news', 'You exchanged 2 tiles');
  expect((await bot.stored()).table.game.log.at(-1).exchanged).toBe('AT');
  expect(await board.rack()).toMatch(/^EINRS..$/);

  await board.press('Pass');
  await board.shows('[role="alert"]', 'It is not your turn');
  await bot.send(players[1], 'play', { word: '8H BOX' });
  await board.shows('.status', 'Your turn');
  await board.press('Pass');
  await board.confirm('Pass');
  await board.shows('.news', 'You passed');

  await board.press('Menu');
  await board.confirm('Resign');
  await board.confirm('Resign');
  await board.shows('.status', `${players[1].name} wins`);
});

test('a tournament game shows running clocks and no definitions, and takes challenges', async () => {
  const options = { rules: 'double', timer: 'clock', minutes: 10, device: DESKTOP };
  const { bot, players, board } = await startGame(['ACDEIST', 'BOXGHJK'], options);
  const clocks = () => board.find('[role="timer"]').allTextContents();
  await expect.poll(clocks).toEqual([expect.stringMatching(/^9:/), '10:00']);
  await bot.wait(3 * MINUTE);
  await board.lay('8H CAT');
  await board.press('Play 10');
  await board.shows('.news', 'You played CAT');
  expect((await clocks())[0]).toBe('7:00');

  await bot.send(players[1], 'play', { word: 'H8 CXJ' });
  await board.press('Challenge');
  await board.confirm('Challenge');
  await board.shows('.news', 'withdrawn');
  expect(await board.square('H9').textContent()).toBe('');
  expect(await board.find('.definition').count()).toBe(0);
});

test('a player whose clock runs out is not said to have resigned', async () => {
  const { bot, board } = await startGame(2, { timer: 'clock', minutes: 1 });
  await bot.wait(12 * MINUTE);
  await board.shows('.tally', 'out of time');
  await board.shows('.scoreboard', 'out of time');
});

test('a play that goes out is accepted', async () => {
  const { bot, players } = await startGame(['AT', 'QZ'], { rules: 'five-point' });
  await bot.rig((game) => withBag(game, 0, bot.time.now()));
  await bot.send(players[0], 'play', { word: 'A7 .AT' });
  const board = await openBoard(bot, players[1]);
  await board.press('Accept');
  await board.shows('.tally', 'left with Q Z');
});

test('a player who is marked away comes back', async () => {
  const { bot, players, board } = await startGame(2);
  await bot.wait(DAY);
  await bot.press(players[1], await bot.press(players[1], bot.board(), 'Nudge'), 'Skip their turns');
  await board.press("I'm back");
  await board.shows('.news', 'is back');
});

test('a player is nudged and marked away, and moves made before their seat was taken keep their name', async () => {
  const { bot, players } = await startGame(['ACIKQRT', 'ADEGOSX']);
  const [idle, waiting, newcomer] = [...players, bot.people[2]];
  await bot.send(idle, 'play', { word: '8G CAT' });
  await bot.send(waiting, 'pass');
  const board = await openBoard(bot, waiting);
  await board.press('Nudge');
  await board.shows('[role="alert"]', 'You can do that in 10 minutes');
  await bot.wait(10 * MINUTE);
  await board.press('Nudge');
  await board.shows('.status', `You have nudged ${idle.name}`);
  expect(bot.board()).toMatchObject({ content: expect.stringContaining('is waiting'), pinged: [idle.id] });
  await photograph(board, 'nudged', [PHONE]);

  await bot.wait(DAY);
  await board.press('Nudge');
  await board.confirm('Skip their turns');
  await board.shows('.scoreboard', 'away');
  const onlooker = await openBoard(bot, newcomer);
  await photograph(onlooker, 'open-seat', [PHONE]);
  await onlooker.press('Take this seat');
  await onlooker.find('[data-rack]').waitFor();
  expect(await onlooker.find('.move-list bdi').first().textContent()).toBe(idle.name);
});

test('after three days the win is claimed', async () => {
  const { bot, players, board } = await startGame(2);
  await bot.send(players[0], 'pass');
  await bot.wait(3 * DAY);
  await board.press('Nudge');
  await board.find('dialog').waitFor();
  await photograph(board, 'idle', [PHONE]);
  await board.confirm('Claim the win');
  await board.shows('.status', `${players[0].name} wins`);
});
