import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { act, startGame } from '../../../src/core/rules/act.js';
import { endingOf, record } from '../../../src/core/rules/game.js';
import { isRefusal } from '../../../src/core/rules/refusal.js';
import { bagOf, stateOf } from '../../../src/core/rules/state.js';
import { sortTiles, tilesOf } from '../../../src/core/rules/tiles.js';
import { applyTime } from '../../../src/core/rules/timeouts.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { allTilesOf } from '../../../src/core/tilesets/tile-set.js';
import { after, anyPlay, at, attempt, gameWith, ruleContext, withBag } from '../../support/positions.js';
import { seeded } from '../../support/seeded.js';

const resign = (seat) => ({ type: 'resign', seat });
const passes = (count) => Array(count).fill('-');
const everyTile = (game) =>
  sortTiles(
    ENGLISH_TILES,
    tilesOf(stateOf(game).board.replaceAll('.', '')) + game.racks.join('') + bagOf(game),
  );

/** Plays against the tiles that `withBag` laid, whatever they spell. */
const goOut = (game, move) =>
  act(game, 0, { type: 'play', placement: at(move) }, ruleContext({ isWord: () => true }));
const withLead = (game, points) => ({
  ...game,
  log: game.log.map((fact, i) => (i === 1 ? { ...fact, event: { ...fact.event, score: points } } : fact)),
});

describe('turns', () => {
  test('the players keep their order, and everyone gets seven tiles', () => {
    const { players } = gameWith(['', '', '', '']);
    const game = startGame({}, ENGLISH_TILES, players, ruleContext({ random: seeded(1) }));
    expect(game.players).toEqual(players);
    expect(game.racks.map((rack) => rack.length)).toEqual([7, 7, 7, 7]);
  });

  test('a play scores, refills the rack and passes the turn on', () => {
    const view = viewOf(after(gameWith(['ACEEEET', 'DGIIOOU']), '8G CAT'), 0);
    expect(view).toMatchObject({ scores: [10, 0], toMove: 1, bagCount: 83, rackSizes: [7, 7] });
  });

  test('only the player to move may move', () => {
    expect(attempt(gameWith(['A', 'B']), { type: 'pass', seat: 1 })).toEqual({
      refused: 'not-your-turn',
      name: 'P1',
    });
  });

  test('one request acts once', () => {
    const once = ruleContext();
    const game = act(gameWith(['A']), 0, { type: 'pass' }, once);
    expect(act(game, 0, { type: 'pass' }, once)).toEqual({ refused: 'stale' });
  });

  test('an exchange is of tiles that the player holds', () => {
    const refused = (tiles) => attempt(gameWith(['ABC']), { type: 'exchange', tiles }).refused;
    expect([refused(''), refused('AA'), refused('AB')]).toEqual(['bad-tiles', expect.any(String), undefined]);
  });

  test('a casual game has no challenge', () => {
    const game = after(gameWith(['ACT', 'B']), '8G CAT');
    expect(attempt(game, { type: 'challenge' })).toEqual({ refused: 'no-challenges' });
  });

  test('the only answer to a play that went out is a verdict', () => {
    const game = goOut(withBag(gameWith(['CAT', 'Q'], { rules: 'double' }), 0), '8C CAT');
    expect([attempt(game, '9C Q'), attempt(game, '-Q')]).toEqual(Array(2).fill({ refused: 'verdict-due' }));
  });

  test('a seat that has resigned cannot act', () => {
    const game = after(gameWith(['A', 'B', 'C']), resign(0));
    expect(attempt(game, resign(0))).toEqual({ refused: 'resigned' });
  });

  test('an exchange needs seven in the bag, and draws before it returns', () => {
    expect(attempt(withBag(gameWith(['JKQVVXZ']), 6), '-Q')).toEqual({ refused: 'small-bag', count: 6 });
    const game = withBag(gameWith(['JKQVVXZ']), 7);
    const swapped = after(game, '-JKQVVXZ');
    expect([swapped.racks[0], bagOf(swapped)]).toEqual([bagOf(game), 'JKQVVXZ']);
  });
});

describe('endings', () => {
  test('going out with three tiles takes the other racks, and no 50', () => {
    const game = goOut(withBag(gameWith(['CAT', 'Q', 'AE', '?']), 0), '8C CAT');
    expect(endingOf(game)).toMatchObject({ reason: 'out', adjustments: [12, -10, -2, 0], winners: [0] });
    expect(game.log.at(-2).event.score).toBeLessThan(50);
  });

  test('three scoreless rounds end the game, and each loses their own rack', () => {
    const game = after(gameWith(['Q', 'AE']), ...passes(5));
    expect(endingOf(game)).toBeUndefined();
    expect(viewOf(after(game, '-'))).toMatchObject({
      scores: [-10, -2],
      ending: { reason: 'stalemate', winners: [1] },
    });
  });

  test('tiles that score nothing are no scoreless turn', () => {
    const game = after(gameWith(['??', 'A']), ...passes(4), '8H at', ...passes(5));
    expect([game.log[5].event.score, endingOf(game)]).toEqual([0, undefined]);
  });

  test('with an empty bag, one round of passes ends it', () => {
    expect(endingOf(after(withBag(gameWith(['Q', 'A', 'B']), 0), ...passes(3))).reason).toBe('stalemate');
  });

  test('a tie goes to the higher score before the adjustment, or is a draw', () => {
    const tied = viewOf(after(withLead(withBag(gameWith(['A', 'Q']), 0), 9), '-', '-'));
    expect(tied).toMatchObject({ scores: [-1, -1], ending: { winners: [1] } });
    expect(endingOf(after(gameWith(['A', 'E']), ...passes(6))).winners).toEqual([0, 1]);
  });

  test('nothing is played after the end', () => {
    expect(attempt(after(gameWith(['A']), ...passes(3)), '-')).toEqual({ refused: 'game-over' });
  });
});

describe('resigning', () => {
  test('among three, the next moves and the tiles go back', () => {
    const game = after(gameWith(['JKQVVXZ', 'AAAAAAA', 'EEEEEEE']), resign(0));
    expect(viewOf(game)).toMatchObject({ toMove: 1, active: [1, 2], bagCount: 86 });
    expect(everyTile(game)).toBe(allTilesOf(ENGLISH_TILES));
    expect(viewOf(after(game, '-', '-')).toMove).toBe(1);
  });

  test('with an empty bag the tiles are set aside, and count for nobody', () => {
    const game = after(withBag(gameWith(['CAT', 'Q', 'Z']), 0), resign(1));
    expect(bagOf(game)).toBe('');
    expect(endingOf(goOut(game, '8C CAT')).adjustments).toEqual([10, 0, -10]);
  });

  test('the last player wins, even from behind; alone, nobody does', () => {
    expect(endingOf(after(gameWith(['ACT', 'Q']), '8G CAT', resign(0))).winners).toEqual([1]);
    expect(endingOf(after(gameWith(['ACT']), resign(0))).winners).toEqual([]);
  });
});

test('games that differ only in hidden tiles look the same', () => {
  const [one, other] = [
    ['ABC', 'QV'],
    ['ABC', 'XZ'],
  ].map((racks) => ({ ...after(gameWith(racks), '-', `-${racks[1]}`), id: '' }));
  expect(viewOf(one, 0)).toEqual(viewOf(other, 0));
  expect(viewOf(one)).toEqual(viewOf(other));
});

test('the 100 tiles are always accounted for', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 4 }), (seed, seats) => {
      const random = seeded(seed);
      let game = startGame(
        {},
        ENGLISH_TILES,
        gameWith(Array(seats).fill('')).players,
        ruleContext({ random }),
      );
      while (!endingOf(game)) {
        const view = viewOf(game, stateOf(game).toMove);
        const [registry, placement] = [random(100), anyPlay(view)];
        const swap = { type: 'exchange', tiles: view.rack.slice(random(7)) };
        const action =
          registry < 2
            ? resign()
            : registry < 12
              ? swap
              : placement
                ? { type: 'play', placement }
                : { type: 'pass' };
        const next = act(game, view.seat, action, ruleContext({ random }));
        game = isRefusal(next) ? game : next;
        // The bag is whatever is left, so a tile in two places would make more than 100.
        expect(everyTile(game)).toBe(allTilesOf(ENGLISH_TILES));
        const { active, bagCount, rackSizes } = viewOf(game);
        if (bagCount > 0 && view.bagCount > 0)
          expect(active.map((seat) => rackSizes[seat])).toEqual(active.map(() => 7));
      }
    }),
    { seed: 2, numRuns: 10 },
  );
});

test('an outage is given back once', () => {
  const game = gameWith(['A', 'B'], { timer: { kind: 'turn', minutes: 10 } });
  const [outage, later] = [{ from: 1000, to: 5000 }, ruleContext({ now: 6000 })];
  const extendForOutage = applyTime(game, outage, later);
  expect(extendForOutage.log.at(-1).event).toMatchObject({ type: 'pause', duration: 4000 });
  expect(applyTime(extendForOutage, outage, later)).toBe(extendForOutage);
});

test('a seat that is away is moved only by its stand-in', () => {
  const game = record(
    gameWith(['AEINRST', 'DGLOOUV']),
    { type: 'away', seat: 0, standIn: 'pass' },
    ruleContext(),
  );
  expect(act(game, 0, { type: 'pass' }, ruleContext())).toEqual({ refused: 'away' });
  expect(act(game, 1, { type: 'pass' }, ruleContext(), 'stand-in').refused).toBe('not-your-turn');
  expect(act(game, 0, { type: 'pass' }, ruleContext(), 'stand-in').log.at(-1).event).toMatchObject({
    via: 'stand-in',
  });
});
