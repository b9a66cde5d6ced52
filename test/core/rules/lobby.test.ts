import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import {
  addComputer,
  close,
  isClosed,
  isStale,
  join,
  leave,
  openLobby,
  requireHost,
  requireReady,
  startsItself,
} from '../../../src/core/rules/lobby.js';

const [ANN, BOB, CAT] = ['Ann', 'Bob', 'Cat'].map((name) => ({ id: name, name }));
const open = (settings = {}, invited = []) => openLobby('id', { settings, players: [ANN], invited }, 0);

test('an invitation holds a seat for its guest alone, until they decline it', () => {
  const lobby = open({ seats: 2 }, ['Bob', 'Bob', 'Ann']);
  expect([lobby.invited, join(lobby, CAT, 0)]).toEqual([['Bob'], { refused: 'lobby-full' }]);
  expect([lobby, join(lobby, BOB, 0), join(leave(lobby, 'Bob', 0), CAT, 0)].map(startsItself)).toEqual([
    false,
    true,
    true,
  ]);
});

test('nobody joins twice, or leaves without having joined', () => {
  expect([join(open(), ANN, 0).refused, leave(open(), 'Bob', 0).refused]).toEqual([
    'already-joined',
    'not-joined',
  ]);
});

test('the next human becomes the host, and a lobby of computers is closed', () => {
  const lobby = leave(join(addComputer(addComputer(open(), 'casual', 0), 'casual', 0), BOB, 0), 'Ann', 0);
  expect(lobby.players.map(({ name }) => name)).toEqual(['Bob', 'Computer (casual)', 'Computer 2 (casual)']);
  expect([requireHost(lobby, 'Bob'), requireHost(lobby, 'Ann')]).toEqual([
    undefined,
    { refused: 'not-host', name: 'Bob' },
  ]);
  expect([lobby, leave(lobby, 'Bob', 0), close(lobby, 0)].map(isClosed)).toEqual([false, true, true]);
});

test('there must be seats for everyone named, and exactly two under challenge rules', () => {
  expect(open({ seats: 2 }, ['Bob', 'Cat'])).toEqual({ refused: 'too-few-seats', needed: 3 });
  expect(open({ seats: 3, rules: 'double' }).refused).toBe('needs-two');
  expect(requireReady(open({ seats: 2, rules: 'double' })).refused).toBe('needs-two');
});

test.each([
  [[], 30 * MINUTE],
  [['Bob'], 24 * HOUR],
])('a lobby that has invited %j is stale after %i ms', (invited, after) => {
  expect([after - 1, after].map((now) => isStale(open({}, invited), now))).toEqual([false, true]);
});
