import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { labelsOf, startTestBot } from '../../support/test-bot.js';

test('a nudge pings after 10 minutes, and then once in 12 hours', async () => {
  const bot = await startTestBot();
  const [mover, waiter] = await bot.seat(2);
  const board = bot.board();
  const pingedAfter = async (wait) => {
    bot.time.skip(wait);
    return (await bot.press(waiter, board, 'Nudge')).pinged;
  };
  expect(await pingedAfter(10 * MINUTE - 1)).toEqual([]);
  expect(await pingedAfter(1)).toEqual([mover.id]);
  expect(await pingedAfter(12 * HOUR - 1)).toEqual([]);
  expect(await pingedAfter(1)).toEqual([mover.id]);
  expect((await bot.press(mover, board, 'Nudge')).content).toContain('your own turn');
});

test.each([
  ['Skip their turns', 'pass'],
  ['Let the computer play', 'play'],
])('after a day, "%s" takes a seat’s turns until its owner is back', async (label, type) => {
  const bot = await startTestBot();
  const [absent, waiter] = await bot.seat(['AEINRST', 'AEIORTT']);
  bot.time.skip(DAY);
  await bot.press(waiter, await bot.press(waiter, bot.board(), 'Nudge'), label);
  await bot.restart();
  await bot.send(waiter, 'exchange', { tiles: 'all' });
  const standIns = (await bot.view()).events.filter(({ via }) => via === 'stand-in');
  expect([standIns.length, standIns[0].type, bot.board().pinged]).toEqual([2, type, [waiter.id]]);

  expect((await bot.press(waiter, bot.board(), "I'm back")).content).toContain('not marked away');
  await bot.press(absent, bot.board(), "I'm back");
  expect(labelsOf(bot.board())).not.toContain("I'm back");
  await bot.send(waiter, 'pass');
  expect(bot.board().pinged).toEqual([absent.id]);
});

test('a seat that is away has no say in abandoning an unrated game', async () => {
  const bot = await startTestBot();
  const [, waiter] = await bot.seat(2, { hints: true });
  bot.time.skip(DAY);
  await bot.press(waiter, await bot.press(waiter, bot.board(), 'Nudge'), 'Skip their turns');
  await bot.send(waiter, 'endgame');
  expect((await bot.view()).ending.reason).toBe('abandoned');
});

test('a thread holds its own game, which goes on after it is archived', async () => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  await bot.send(ann, 'newgame', { players: 1, thread: true });
  const [thread] = bot.channel.threads;
  expect([thread.autoArchiveMinutes, thread.messages.length, bot.channel.messages]).toEqual([10080, 1, []]);
  expect((await bot.send(ann, 'newgame', { thread: true }, thread)).content).toContain(
    'text or announcement channel',
  );

  await bot.rig(
    (game) => ({
      ...game,
      players: [{ level: 'expert', name: 'Computer' }, ...game.players],
      racks: ['AEINRST', 'EEIOQUV'],
    }),
    thread,
  );
  thread.archived = true;
  await bot.restart();
  await bot.send(ann, 'pass', {}, thread);
  expect((await bot.view(undefined, thread)).turn).toBe(3);
});

test('a busy channel offers one thread, with the same options', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat, dan] = bot.people;
  await bot.seat(1);
  const options = {
    players: 4,
    player2: ann.id,
    player3: cat.id,
    player4: dan.id,
    board: 'image',
    hints: false,
  };
  const offer = structuredClone(await bot.send(bob, 'newgame', options));
  await Promise.all([bot.press(bob, offer, 'Start in a thread'), bot.press(bob, offer, 'Start in a thread')]);
  expect(bot.channel.threads).toHaveLength(1);
  expect((await bot.stored(bot.channel.threads[0])).table.lobby).toMatchObject({
    settings: { seats: 4, board: 'image', hints: false },
    invited: [ann.id, cat.id, dan.id],
  });
});
