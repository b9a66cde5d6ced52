import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openClub } from '../support/club.js';
import { withFault } from '../support/faults.js';

// discord.js tries a request four times, so only the bot's own retry gets past a fifth failure.
test.each([
  ['route-limit', 1, 429],
  ['global-limit', 1, 429],
  ['error-before', 5, 502],
  ['error-after', 5, 502],
])('after %s × %i, each board is posted once', async (fault, times, status) => {
  const club = await openClub({ faulty: true });
  const { sandbox, channel } = club;
  const [ann, bob] = await club.seat(2);
  const earlier = channel.messages.length;
  const faults = Array(times).fill(fault);
  sandbox.faults.inject = ({ path }) => (path.endsWith('/messages') ? faults.pop() : undefined);

  expect((await club.send(ann, 'pass')).content).toContain('You passed');
  await sandbox.until(() => sandbox.refusals.length === times && club.board().content.includes('passed'));
  await expect.poll(async () => (await club.stored()).table.shown.progress).toBe(2);
  await club.send(bob, 'pass');

  expect(sandbox.refusals.map((refusal) => refusal.status)).toEqual(Array(times).fill(status));
  expect(channel.messages.slice(earlier).map(({ content }) => content.match(/\S+ passed/g))).toEqual([
    [`**${ann.name}** passed`],
    [`**${bob.name}** passed`],
  ]);
});

test.each(['route-limit', 'error-before', 'error-after'])(
  'a move whose answer meets a %s is confirmed, and made once',
  async (fault) => {
    const club = await openClub({ faulty: true });
    const [ann] = await club.seat(1);
    const faults = [fault];
    club.sandbox.faults.inject = ({ path }) => (path.endsWith('/callback') ? faults.pop() : undefined);
    expect((await club.send(ann, 'pass')).content).toContain('You passed');
    expect([faults, (await club.view()).events.map(({ type }) => type)]).toEqual([[], ['start', 'pass']]);
  },
);

test('a slow move whose deferral meets a 502 is still confirmed', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(1);
  const delays = [1200];
  await club.restart({ store: withFault(club.store, 'save', () => sleep(delays.pop() ?? 0)) });
  const faults = ['error-after'];
  club.sandbox.faults.inject = ({ path }) => (path.endsWith('/callback') ? faults.pop() : undefined);
  expect((await club.send(ann, 'pass')).content).toContain('You passed');
  expect(club.sandbox.refusals.map(({ code }) => code)).toEqual([0, 40060]);
});
