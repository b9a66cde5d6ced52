import { expect, test } from 'vitest';
import { claimFor, claimWin, comeBack, markAway, takeSeat } from '../../../src/core/rules/absence.js';
import { DAY } from '../../../src/core/rules/durations.js';
import { end } from '../../../src/core/rules/ending.js';
import { stateOf } from '../../../src/core/rules/state.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { gameWith, ruleContext } from '../../support/positions.js';

const NEWCOMER = { id: '9', name: 'New' };
const on = (now) => ruleContext({ now });
const twoPlayers = (settings?) => gameWith(['A', 'B'], settings);
const withFirstAway = () => markAway(twoPlayers(), 1, 'pass', on(DAY));

test('another player may mark someone away after a day, but not while their timer runs', () => {
  expect(markAway(twoPlayers(), 1, 'pass', on(DAY - 1))).toEqual({ refused: 'too-soon', until: DAY });
  expect(markAway(twoPlayers(), 0, 'pass', on(DAY)).refused).toBe('own-turn');
  expect(markAway(twoPlayers({ timer: { kind: 'turn', minutes: 2880 } }), 1, 'pass', on(DAY)).refused).toBe(
    'timer-running',
  );
  expect(stateOf(withFirstAway()).away).toEqual(['pass', undefined]);
});

test('only someone who is away comes back, which closes their seat', () => {
  expect(comeBack(withFirstAway(), 1, on(DAY)).refused).toBe('not-away');
  expect(takeSeat(comeBack(withFirstAway(), 0, on(DAY)), 0, NEWCOMER, on(DAY)).refused).toBe('seat-not-open');
});

test('a seat goes, with its rack, only to someone who never had one', () => {
  const game = withFirstAway();
  const taken = takeSeat(game, 0, NEWCOMER, on(DAY));
  expect([taken.players[0], taken.racks]).toEqual([NEWCOMER, game.racks]);
  for (const player of game.players) expect(takeSeat(taken, 0, player, on(DAY)).refused).toBe('had-a-seat');
});

test('a win is claimed after three days, by the only other player', () => {
  expect(claimFor(viewOf(twoPlayers(), 1), 0)).toEqual({ from: 3 * DAY, isVoid: true });
  expect(claimWin(twoPlayers(), 1, on(3 * DAY - 1)).refused).toBe('too-soon');
  expect(claimWin(gameWith(['A', 'B', 'C']), 1, on(3 * DAY)).refused).toBe('others-still-in');
  expect(viewOf(claimWin(twoPlayers(), 1, on(3 * DAY))).ending.reason).toBe('resignation');
});

test.each([
  ['rated', {}, [1]],
  ['unrated', { hints: true }, [0]],
])('a newcomer who is ahead in a taken seat wins only an unrated game: %s', (_, settings, winners) => {
  const away = markAway(gameWith(['A', 'Q'], settings), 1, 'pass', on(DAY));
  const game = takeSeat(away, 0, NEWCOMER, on(DAY));
  expect(end(game, stateOf(game), 'stalemate').winners).toEqual(winners);
});
