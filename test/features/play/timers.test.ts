import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/core/rules/durations.js';
import { outageOf, withFault } from '../../support/faults.js';
import { startTestBot, textOf } from '../../support/test-bot.js';

const typesIn = async (bot) => (await bot.view()).events.map(({ type }) => type).slice(1);
const timestamp = (bot, delay) => `<t:${(bot.time.now() + delay) / SECOND}:R>`;

describe('the turn timer', () => {
  test('shows its deadline, warns once, and moves on by itself', async () => {
    const bot = await startTestBot();
    const [first, second] = await bot.seat(2, { timer: 'turn' });
    expect(bot.board().content).toContain(timestamp(bot, 25 * MINUTE));
    await bot.wait(25 * MINUTE - 1);
    expect([await typesIn(bot), bot.board().pinged]).toEqual([['warning'], [first.id]]);
    await bot.wait(1);
    expect(bot.board()).toMatchObject({
      content: expect.stringContaining('ran out of time'),
      pinged: [second.id],
    });
  });

  test('resigns a seat that times out three times running', async () => {
    const bot = await startTestBot();
    const [, second] = await bot.seat(2, { minutes: 1 });
    for (let round = 0; round < 2; round++) {
      await bot.wait(MINUTE);
      await bot.send(second, 'exchange', { tiles: 'all' });
    }
    expect(bot.board().content).toContain('third timeout');
    await bot.wait(MINUTE);
    expect((await bot.view()).ending).toMatchObject({ reason: 'resignation', winners: [1] });
  });

  test('rests when every human has timed out, until someone moves', async () => {
    const bot = await startTestBot();
    const [first] = await bot.seat(2, { minutes: 1 });
    await bot.wait(DAY);
    expect([(await bot.view()).turn, bot.board().content]).toEqual([
      2,
      expect.stringContaining('timer is paused'),
    ]);
    await bot.send(first, 'pass');
    expect(bot.board().content).toContain(timestamp(bot, MINUTE));
  });

  test('survives a restart, charges no downtime, and pings nobody for it', async () => {
    const bot = await startTestBot();
    await bot.seat(2, { minutes: 10 });
    await bot.wait(4 * MINUTE);
    const posted = bot.channel.messages.length;
    await bot.restart({ downFor: 3 * HOUR });
    await bot.restart();
    expect([bot.channel.messages.length, bot.board().content]).toEqual([
      posted,
      expect.stringContaining(timestamp(bot, 6 * MINUTE)),
    ]);
    await bot.wait(6 * MINUTE - 1);
    expect((await bot.view()).turn).toBe(0);
    await bot.wait(1);
    expect((await bot.view()).turn).toBe(1);
  });

  test.each([
    [MINUTE - 1, ['play']],
    [MINUTE, ['pass']],
  ])('a move at %i ms that races the alarm gives one result', async (delay, outcome) => {
    const bot = await startTestBot();
    const [first] = await bot.seat(['ACT', 'DOG'], { minutes: 1 });
    bot.time.skip(delay);
    await Promise.all([bot.send(first, 'play', { word: '8G CAT' }), bot.wait(0)]);
    expect((await typesIn(bot)).filter((type) => type !== 'warning')).toEqual(outcome);
  });

  test('a move after the deadline loses even if the alarm has not rung', async () => {
    const bot = await startTestBot();
    const [first] = await bot.seat(['ACT', 'DOG'], { minutes: 1 });
    bot.time.skip(MINUTE);
    expect((await bot.send(first, 'play', { word: '8G CAT' })).content).toContain('moved on');
    expect(await typesIn(bot)).toEqual(['pass']);
  });

  test('leaves a resting game’s timer alone at a restart, and gives a full turn when someone is back', async () => {
    const bot = await startTestBot();
    const players = await bot.seat(3, { minutes: 1 });
    await bot.wait(2 * DAY);
    const away = { event: { type: 'away', seat: 2, standIn: 'pass', at: bot.time.now() }, requestId: 'rig' };
    await bot.rig((game) => ({ ...game, log: [...game.log, away] }));
    await bot.restart({ downFor: HOUR });
    await bot.press(players[2], bot.board(), "I'm back");
    await bot.wait(MINUTE - 1);
    expect((await typesIn(bot)).slice(-3)).toEqual(['away', 'pause', 'back']);
  });

  test('posts no second board for a restart between posting and recording one', async () => {
    const bot = await startTestBot();
    const [first] = await bot.seat(2, { minutes: 10 });
    const { posted: shown } = (await bot.stored()).table;
    await bot.send(first, 'pass');
    const [stored, posted] = [await bot.stored(), bot.channel.messages.length];
    await bot.overwrite({ ...stored, table: { ...stored.table, posted: shown } });
    await bot.restart({ downFor: MINUTE });
    expect([await typesIn(bot), bot.channel.messages.length]).toEqual([['pass', 'pause'], posted]);
  });

  test('stores one pause with a move made while the bot counts as down, however the clock runs on', async () => {
    const bot = await startTestBot({ faulty: true });
    const [first, second] = await bot.seat(2, { minutes: 10 });
    const running = { after: bot.time.after, now: () => (bot.time.skip(1), bot.time.now()) };
    await bot.restart({ time: running, store: withFault(bot.store, 'set', outageOf('heartbeats')) });
    await bot.send(second, 'pass');
    expect(await typesIn(bot)).toEqual([]);
    await bot.send(first, 'pass');
    expect(await typesIn(bot)).toEqual(['pause', 'pass']);
  });

  test('in a deleted channel it fires once, and the game is dropped', async () => {
    const bot = await startTestBot({ faulty: true });
    await bot.seat(2, { minutes: 1 });
    await bot.restart({ meanwhile: () => bot.sandbox.deleteChannel(bot.channel) });
    await bot.wait(HOUR);
    expect([await bot.stored(), bot.sandbox.refusals.length, bot.errors]).toEqual([undefined, 1, []]);
  });
});

describe('the clock', () => {
  test.each([
    [0, 0],
    [SECOND, -10],
    [MINUTE, -10],
    [MINUTE + SECOND, -20],
    [10 * MINUTE, -100],
  ])('%i ms over costs %i', async (over, penalty) => {
    const bot = await startTestBot();
    const players = await bot.seat(['A', 'E'], { timer: 'clock', minutes: 2 });
    for (const taken of [MINUTE, SECOND, MINUTE + over, 0, 0, 0]) {
      await bot.wait(taken);
      await bot.send(players[(await bot.view()).toMove], 'pass');
    }
    expect((await bot.view()).scores).toEqual([penalty - 1, -1]);
    expect(textOf(bot.board()).includes('overtime')).toBe(penalty < 0);
  });

  test('shows each clock, and past ten minutes over the player forfeits', async () => {
    const bot = await startTestBot();
    const [first] = await bot.seat(2, { timer: 'clock' });
    await bot.wait(90 * SECOND);
    await bot.send(first, 'pass');
    expect(textOf(bot.board())).toMatch(/23:30 on the clock[^]*clock running/);
    await bot.restart({ downFor: DAY });
    await bot.wait(35 * MINUTE);
    expect((await bot.view()).ending).toBeUndefined();
    await bot.wait(1);
    expect((await bot.view()).ending.winners).toEqual([0]);
  });
});

test('minutes with the timer off is refused', async () => {
  const bot = await startTestBot();
  expect((await bot.send(bot.people[0], 'newgame', { timer: 'off', minutes: 5 })).content).toContain(
    'needs a timer',
  );
});
