import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openClub, rackIn } from '../support/club.js';
import { outageOf, withFault } from '../support/faults.js';

const outage = outageOf('live');

test('a failed read never looks like an empty channel', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(1);
  const before = await club.stored();
  await club.restart({ store: withFault(club.store, 'get', outage) });
  expect((await club.send(ann, 'newgame', { players: 1 })).content).toContain('not confirmed');
  expect((await club.send(ann, 'rack')).content).toContain('went wrong');
  expect(await club.stored()).toEqual(before);
});

test('a failed write is never confirmed or announced', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(1);
  await club.restart({ store: withFault(club.store, 'save', outage) });
  expect((await club.send(ann, 'pass')).content).toContain('not confirmed');
  expect([(await club.view()).turn, club.channel.messages.length]).toEqual([0, 1]);
});

test.each([{ version: 99 }, { table: { game: 'damaged' } }])(
  'a value with %o is reported and never overwritten',
  async (damage) => {
    const club = await openClub({ faulty: true });
    const [ann] = await club.seat(1);
    const damaged = { ...(await club.stored()), ...damage };
    await club.store.shelf('live').set(club.key, damaged);
    await club.restart();
    for (const name of ['newgame', 'pass', 'endgame'])
      expect((await club.send(ann, name)).content).toContain('cannot be read');
    expect(await club.stored()).toEqual(damaged);
    expect(club.errors.join()).toContain(club.key);
  },
);

test('a slow answer is deferred, and is as private or public as a quick one', async () => {
  const club = await openClub();
  const [ann] = await club.seat(1);
  await club.restart({
    store: withFault(club.store, 'get', (shelf) => setTimeout(shelf === 'live' ? 1100 : 0)),
  });
  const [rack] = await Promise.all([
    club.send(ann, 'rack'),
    club.send(club.moderator, 'score', { word: 'zoo' }),
  ]);
  expect([rack.ephemeral, rackIn(rack).length]).toEqual([true, 7]);
  expect(club.board().content).toContain('zoo is 12');
});

test('a board that was posted but not recorded is not posted twice', async () => {
  const club = await openClub();
  const [ann] = await club.seat(1);
  const { shown } = (await club.stored()).table;
  await club.send(ann, 'pass');
  const stored = await club.stored();
  await club.store.shelf('live').set(club.key, { ...stored, table: { ...stored.table, shown } });
  await club.restart();
  expect([club.channel.messages.length, (await club.stored()).table.shown.progress]).toEqual([2, 2]);
});

test('a move made after a backup is restored gets a board of its own', async () => {
  const club = await openClub();
  const [ann] = await club.seat(1);
  const backup = await club.stored();
  await club.send(ann, 'pass');
  await club.restart({ meanwhile: () => club.store.shelf('live').set(club.key, backup) });
  await club.send(ann, 'exchange', { tiles: backup.table.game.racks[0] });
  expect(club.board().content).toContain('exchanged');
});

test('/score answers in an outage, privately and with no word on validity', async () => {
  const club = await openClub({ faulty: true });
  await club.restart({ store: withFault(club.store, 'get', outage) });
  const { content, ephemeral } = await club.send(club.moderator, 'score', { word: 'ZZQ' });
  expect([content.includes('ZZQ is 30'), content.includes('word list'), ephemeral]).toEqual([
    true,
    false,
    true,
  ]);
});

test('a channel deleted in an outage loses its game afterwards', async () => {
  const club = await openClub({ faulty: true });
  await club.seat(1);
  const faults = [outageOf('finished')];
  await club.restart({ store: withFault(club.store, 'delete', async (shelf) => faults.pop()?.(shelf)) });
  club.sandbox.deleteChannel(club.channel);
  await expect.poll(() => club.stored(), { timeout: 20_000 }).toBeUndefined();
  expect(club.errors).toHaveLength(1);
});

test('downtime that could not be stored at one start is excused at the next', async () => {
  const club = await openClub({ faulty: true });
  await club.seat(2, { minutes: 10 });
  await club.restart({ downFor: 3 * 3_600_000, store: withFault(club.store, 'save', outage) });
  await club.restart();
  await club.wait(60_000);
  expect((await club.view()).turn).toBe(0);
});

test('a table that can never be saved stops no other clock', async () => {
  const club = await openClub({ faulty: true });
  const other = club.sandbox.addChannel(club.guild);
  await club.seat(2, { minutes: 10 });
  await club.seat(2, { minutes: 1 }, other);
  const jam = async (_, key) =>
    key === club.key && setTimeout(100).then(() => Promise.reject(new Error('jammed')));
  await club.restart({ downFor: 60_000, store: withFault(club.store, 'save', jam) });
  await expect.poll(club.trouble, { timeout: 20_000 }).toBeUndefined();
  await club.wait(90_000);
  expect((await club.view(undefined, other)).turn).toBe(1);
});
