import { expect, test, vi } from 'vitest';
import { DAY } from '../../../src/core/rules/durations.js';
import { ANN, BOB, startServices } from '../../support/service.js';

const MATCH = {
  id: 'm1',
  players: [BOB, ANN],
  settings: { language: 'en', wordList: 'test', board: 'text' },
  origin: 'event-1',
};

test('a match starts once, with its players in order, and not over another game', async () => {
  const { matches, channel, view } = await startServices();
  const { game } = await matches.start(channel, MATCH);
  expect((await matches.start(channel, MATCH)).game.racks).toEqual(game.racks);
  expect(await matches.start(channel, { ...MATCH, id: 'm2' })).toEqual({ refused: 'game-running' });
  expect(await view(BOB)).toMatchObject({ id: 'm1', players: [BOB, ANN], toMove: 0 });
});

test('features hear of its end, with its origin, until they have taken it in', async () => {
  const { matches, features, turns, channel, as, time, settled } = await startServices({ faulty: true });
  const onGameFinished = vi.fn().mockRejectedValueOnce(new Error('disk gone'));
  features.push({ services: {}, onGameFinished });
  await matches.start(channel, MATCH);
  await turns.resign(as(BOB), MATCH.id);
  await settled();
  await time.pass(DAY, settled);
  const finished = expect.objectContaining({ channel, origin: 'event-1' });
  expect(onGameFinished.mock.calls).toEqual([[finished], [finished]]);
});

test('anyone in a lobby may be first', async () => {
  const { lobbies, as } = await startServices();
  const first = new Set();
  for (const channelId of '12345678') {
    const at = (user) => as(user, { channel: { guildId: '10', channelId } });
    const { lobby } = await lobbies.create(at(ANN), { players: 2 });
    first.add((await lobbies.join(at(BOB), lobby.id)).game.players[0].name);
  }
  expect(first).toEqual(new Set(['Ann', 'Bob']));
});
