import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/rules/time.js';
import { labelsOf, openClub } from '../support/club.js';

test('a nudge pings after 10 minutes, and then once in 12 hours', async () => {
  const club = await openClub();
  const [mover, waiter] = await club.seat(2);
  const board = club.board();
  const pingedAfter = async (wait) => {
    club.time.skip(wait);
    return (await club.press(waiter, board, 'Nudge')).pinged;
  };
  expect(await pingedAfter(10 * MINUTE - 1)).toEqual([]);
  expect(await pingedAfter(1)).toEqual([mover.id]);
  expect(await pingedAfter(12 * HOUR - 1)).toEqual([]);
  expect(await pingedAfter(1)).toEqual([mover.id]);
  expect((await club.press(mover, board, 'Nudge')).content).toContain('your own turn');
});

test.each([
  ['Skip their turns', 'pass'],
  ['Let the computer play', 'play'],
])('after a day, "%s" takes a seat’s turns until its owner is back', async (label, type) => {
  const club = await openClub();
  const [absent, waiter] = await club.seat(['AEINRST', 'AEIORTT']);
  club.time.skip(DAY);
  await club.press(waiter, await club.press(waiter, club.board(), 'Nudge'), label);
  await club.restart();
  await club.send(waiter, 'exchange', { tiles: 'all' });
  const standIns = (await club.view()).events.filter(({ via }) => via === 'stand-in');
  expect([standIns.length, standIns[0].type, club.board().pinged]).toEqual([2, type, [waiter.id]]);

  expect((await club.press(waiter, club.board(), "I'm back")).content).toContain('not marked away');
  await club.press(absent, club.board(), "I'm back");
  expect(labelsOf(club.board())).not.toContain("I'm back");
  await club.send(waiter, 'pass');
  expect(club.board().pinged).toEqual([absent.id]);
});

test('a seat that is away has no say in abandoning the game', async () => {
  const club = await openClub();
  const [, waiter] = await club.seat(2);
  club.time.skip(DAY);
  await club.press(waiter, await club.press(waiter, club.board(), 'Nudge'), 'Skip their turns');
  await club.send(waiter, 'endgame');
  expect((await club.view()).ending.reason).toBe('abandoned');
});

test('a thread holds its own game, which goes on after it is archived', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.send(ann, 'newgame', { players: 1, thread: true });
  const [thread] = club.channel.threads;
  expect([thread.autoArchiveMinutes, thread.messages.length, club.channel.messages]).toEqual([10080, 1, []]);
  expect((await club.send(ann, 'newgame', { thread: true }, thread)).content).toContain(
    'ordinary server channel',
  );

  await club.rig(
    (game) => ({
      ...game,
      players: [{ level: 'expert', name: 'Computer' }, ...game.players],
      racks: ['AEINRST', 'EEIOQUV'],
    }),
    thread,
  );
  thread.archived = true;
  await club.restart();
  await club.send(ann, 'pass', {}, thread);
  expect((await club.view(undefined, thread)).turn).toBe(3);
});

test('a busy channel offers one thread, with the same options', async () => {
  const club = await openClub();
  const [ann, bob, cat, dan] = club.people;
  await club.seat(1);
  const options = {
    players: 4,
    player2: ann.id,
    player3: cat.id,
    player4: dan.id,
    board: 'image',
    hints: false,
  };
  const offer = structuredClone(await club.send(bob, 'newgame', options));
  await Promise.all([
    club.press(bob, offer, 'Start in a thread'),
    club.press(bob, offer, 'Start in a thread'),
  ]);
  expect(club.channel.threads).toHaveLength(1);
  expect((await club.stored(club.channel.threads[0])).table.lobby).toMatchObject({
    settings: { seats: 4, board: 'image', hints: false },
    invited: [ann.id, cat.id, dan.id],
  });
});
