import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/rules/time.js';
import { openClub, textOf } from '../support/club.js';
import { outageOf, withFault } from '../support/faults.js';

const typesIn = async (club) => (await club.view()).events.map(({ type }) => type).slice(1);
const timestamp = (club, delay) => `<t:${(club.time.now() + delay) / SECOND}:R>`;

describe('the turn timer', () => {
  test('shows its deadline, warns once, and moves on by itself', async () => {
    const club = await openClub();
    const [first, second] = await club.seat(2, { timer: 'turn' });
    expect(club.board().content).toContain(timestamp(club, 25 * MINUTE));
    await club.wait(25 * MINUTE - 1);
    expect([await typesIn(club), club.board().pinged]).toEqual([['warning'], [first.id]]);
    await club.wait(1);
    expect(club.board()).toMatchObject({
      content: expect.stringContaining('ran out of time'),
      pinged: [second.id],
    });
  });

  test('resigns a seat that times out three times running', async () => {
    const club = await openClub();
    const [, second] = await club.seat(2, { minutes: 1 });
    for (let round = 0; round < 2; round++) {
      await club.wait(MINUTE);
      await club.send(second, 'exchange', { tiles: 'all' });
    }
    expect(club.board().content).toContain('third timeout');
    await club.wait(MINUTE);
    expect((await club.view()).ending).toMatchObject({ reason: 'resignation', winners: [1] });
  });

  test('rests when every human has timed out, until someone moves', async () => {
    const club = await openClub();
    const [first] = await club.seat(2, { minutes: 1 });
    await club.wait(DAY);
    expect([(await club.view()).turn, club.board().content]).toEqual([
      2,
      expect.stringContaining('timer rests'),
    ]);
    await club.send(first, 'pass');
    expect(club.board().content).toContain(timestamp(club, MINUTE));
  });

  test('survives a restart, charges no downtime, and pings nobody for it', async () => {
    const club = await openClub();
    await club.seat(2, { minutes: 10 });
    await club.wait(4 * MINUTE);
    const posted = club.channel.messages.length;
    await club.restart({ downFor: 3 * HOUR });
    await club.restart();
    expect([club.channel.messages.length, club.board().content]).toEqual([
      posted,
      expect.stringContaining(timestamp(club, 6 * MINUTE)),
    ]);
    await club.wait(6 * MINUTE - 1);
    expect((await club.view()).turn).toBe(0);
    await club.wait(1);
    expect((await club.view()).turn).toBe(1);
  });

  test.each([
    [MINUTE - 1, ['play']],
    [MINUTE, ['pass']],
  ])('a move at %i ms that races the alarm gives one result', async (delay, outcome) => {
    const club = await openClub();
    const [first] = await club.seat(['ACT', 'DOG'], { minutes: 1 });
    club.time.skip(delay);
    await Promise.all([club.send(first, 'play', { word: '8G CAT' }), club.wait(0)]);
    expect((await typesIn(club)).filter((type) => type !== 'warning')).toEqual(outcome);
  });

  test('a move after the deadline loses even if the alarm has not rung', async () => {
    const club = await openClub();
    const [first] = await club.seat(['ACT', 'DOG'], { minutes: 1 });
    club.time.skip(MINUTE);
    expect((await club.send(first, 'play', { word: '8G CAT' })).content).toContain('moved on');
    expect(await typesIn(club)).toEqual(['pass']);
  });

  test('leaves a resting game alone at a restart, and gives a full turn when someone is back', async () => {
    const club = await openClub();
    const players = await club.seat(3, { minutes: 1 });
    await club.wait(2 * DAY);
    const away = { event: { type: 'away', seat: 2, standIn: 'pass', at: club.time.now() }, cause: 'rig' };
    await club.rig((game) => ({ ...game, log: [...game.log, away] }));
    await club.restart({ downFor: HOUR });
    await club.press(players[2], club.board(), "I'm back");
    await club.wait(MINUTE - 1);
    expect((await typesIn(club)).slice(-3).join()).not.toMatch(/pause|back,.*pass/);
  });

  test('posts no second board for a restart between posting and recording one', async () => {
    const club = await openClub();
    const [first] = await club.seat(2, { minutes: 10 });
    const { shown } = (await club.stored()).table;
    await club.send(first, 'pass');
    const [stored, posted] = [await club.stored(), club.channel.messages.length];
    await club.store.shelf('live').set(club.key, { ...stored, table: { ...stored.table, shown } });
    await club.restart({ downFor: MINUTE });
    expect([await typesIn(club), club.channel.messages.length]).toEqual([['pass', 'pause'], posted]);
  });

  test('stores one pause with a move made while the bot counts as down, however the clock runs on', async () => {
    const club = await openClub({ faulty: true });
    const [first, second] = await club.seat(2, { minutes: 10 });
    const running = { after: club.time.after, now: () => (club.time.skip(1), club.time.now()) };
    await club.restart({ time: running, store: withFault(club.store, 'set', outageOf('notes')) });
    await club.send(second, 'pass');
    await club.send(first, 'pass');
    expect(await typesIn(club)).toEqual(['pause', 'pass']);
  });

  test('in a deleted channel it fires once, and the game is dropped', async () => {
    const club = await openClub({ faulty: true });
    await club.seat(2, { minutes: 1 });
    await club.restart({ meanwhile: () => club.sandbox.deleteChannel(club.channel) });
    await club.wait(HOUR);
    expect([await club.stored(), club.sandbox.refusals.length, club.errors]).toEqual([undefined, 1, []]);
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
    const club = await openClub();
    const players = await club.seat(['A', 'E'], { timer: 'clock', minutes: 2 });
    for (const taken of [MINUTE, SECOND, MINUTE + over, 0, 0, 0]) {
      await club.wait(taken);
      await club.send(players[(await club.view()).toMove], 'pass');
    }
    expect((await club.view()).scores).toEqual([penalty - 1, -1]);
    expect(textOf(club.board()).includes('overtime')).toBe(penalty < 0);
  });

  test('shows each clock, and past ten minutes over the player forfeits', async () => {
    const club = await openClub();
    const [first] = await club.seat(2, { timer: 'clock' });
    await club.wait(90 * SECOND);
    await club.send(first, 'pass');
    expect(textOf(club.board())).toMatch(/23:30 on the clock[^]*clock running/);
    await club.restart({ downFor: DAY });
    await club.wait(35 * MINUTE);
    expect((await club.view()).ending).toBeUndefined();
    await club.wait(1);
    expect((await club.view()).ending.winners).toEqual([0]);
  });
});

test('minutes with the timer off is refused', async () => {
  const club = await openClub();
  expect((await club.send(club.people[0], 'newgame', { timer: 'off', minutes: 5 })).content).toContain(
    'needs a timer',
  );
});
