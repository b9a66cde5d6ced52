import { expect, test } from 'vitest';
import { DAY } from '../../src/rules/time.js';
import { openClub } from '../support/club.js';

const isAbandoned = async (club) => (await club.view()).ending?.reason === 'abandoned';

test('a moderator, or the only human, ends a game at once', async () => {
  const club = await openClub();
  await club.seat(2);
  await club.send(club.moderator, 'endgame');
  expect(club.board().content).toBe('The game was abandoned.');
  const [alone] = await club.seat(1);
  await club.send(alone, 'endgame');
  expect(await isAbandoned(club)).toBe(true);
});

test('otherwise everyone must agree, and playing on withdraws a vote', async () => {
  const club = await openClub();
  const [first, second, third] = await club.seat(3);
  const proposal = await club.send(first, 'endgame');
  expect(proposal.pinged.toSorted()).toEqual([second.id, third.id].sort());
  await club.send(first, 'pass');
  await club.press(second, proposal, 'Agree');
  await club.press(third, proposal, 'Agree');
  expect((await club.press(third, proposal, 'Agree')).content).toContain('already');
  expect(await isAbandoned(club)).toBe(false);
  await club.send(first, 'endgame');
  expect(await isAbandoned(club)).toBe(true);
});

test.each([
  [1, 1],
  [2, 7],
])('anyone may end a game of %i after %i idle days', async (count, days) => {
  const club = await openClub();
  await club.seat(count);
  club.time.skip(days * DAY - 1);
  await club.send(club.people[3], 'endgame');
  expect(await isAbandoned(club)).toBe(false);
  club.time.skip(1);
  await club.send(club.people[3], 'endgame');
  expect(await isAbandoned(club)).toBe(true);
});

test('only its host closes a lobby', async () => {
  const club = await openClub();
  const [ann, bob] = club.people;
  await club.send(ann, 'newgame');
  expect((await club.send(bob, 'endgame')).content).toContain('Only the host');
  await club.send(ann, 'endgame');
  expect(club.board().components).toEqual([]);
});
