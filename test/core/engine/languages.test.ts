import { describe, expect, test } from 'vitest';
import { playGame } from '../../../bench/self-play.js';
import { Engine } from '../../../src/core/engine/engine.js';
import { readLeaves } from '../../../src/core/engine/leaves.js';
import { isEndgame } from '../../../src/core/engine/position.js';
import { PuzzleFinder } from '../../../src/core/engine/puzzle.js';
import { compare } from '../../../src/core/engine/review.js';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { LEVELS } from '../../../src/core/rules/choices.js';
import { checkPlay } from '../../../src/core/rules/legality.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { tileSetOf } from '../../../src/core/tilesets/index.js';
import { SPANISH_TILES } from '../../../src/core/tilesets/spanish.js';
import { allTilesOf, joinTiles } from '../../../src/core/tilesets/tile-set.js';
import { seeded } from '../../support/seeded.js';
import { TILE_SETS } from './made-up.js';
import { lexiconOf, situationOf, thinking } from './positions.js';

/** Made-up words drawn from the whole bag, with enough short ones to finish a game. */
function drawnWords(tileSet) {
  const random = seeded(9);
  const tiles = allTilesOf(tileSet).replaceAll('?', '');
  const draw = (length) =>
    joinTiles(tileSet, Array.from({ length }, () => tiles[random(tiles.length)]).join(''));
  const drawn = [2, 3, 4, 5].flatMap((size) => Array.from({ length: 60 * size ** 2 }, () => draw(size)));
  return new Set(drawn.filter((word) => word.length > 1));
}

test.each(TILE_SETS)('every level, hints, reviews and puzzles work with the tiles of $language', (full) => {
  const list = drawnWords(full);
  const isWord = (word) => list.has(word);
  const lexicon = lexiconOf([...list], full);
  const leaves = readLeaves(full.language);
  const engine = new Engine(lexicon, leaves);

  for (const length of ['full', 'short']) {
    const tileSet = tileSetOf({ language: full.language, length });
    const turns = [];
    // The levels take turns, and the champion finishes. A move that the rules refuse throws.
    const strategy = (position, seed) => {
      const level = position.bagCount <= 2 ? 'champion' : LEVELS[turns.length % LEVELS.length];
      const action = engine.choose(position, level, thinking(seed));
      turns.push({ position, action });
      return action;
    };
    playGame(tileSet, [strategy, strategy], 1, isWord);

    const reviewed = [turns[3], turns.findLast(({ position }) => isEndgame(position))];
    expect(reviewed.map(({ position, action }) => compare(engine, position, action, 2).method)).toEqual([
      'simulation',
      'endgame',
    ]);
    const { position } = turns.find((turn) => engine.hints(turn.position).length === 5);
    const hints = engine.hints(position);
    for (const { action, score } of hints)
      expect(checkPlay(position, action.placement, isWord)).toMatchObject({ score });
  }

  const { board, rack, best } = new PuzzleFinder(lexicon, leaves).find(1);
  expect(checkPlay({ tileSet: full, board, rack }, best, isWord).score).toBeGreaterThan(0);
});

describe('with fewer than seven tiles in the bag', () => {
  const stuckWith = (tileSet, bagCount) => ({
    engine: new Engine(lexiconOf(['ZOO'], tileSet)),
    position: situationOf(EMPTY_BOARD, 'BCDGQVV', {
      tileSet,
      bagCount,
      unseen: 'AAEEIILNRSTU'.slice(0, 7 + bagCount),
    }),
  });

  test.each(LEVELS)('%s exchanges in Spanish, up to as many as are there', (level) => {
    for (const bagCount of [1, 2, 3]) {
      const { engine, position } = stuckWith(SPANISH_TILES, bagCount);
      const { type, tiles } = engine.choose(position, level, thinking());
      expect([type, tiles.length <= bagCount]).toEqual(['exchange', true]);
    }
  });

  test.each([
    [SPANISH_TILES, 2, ['exchange 1', 'exchange 2']],
    [SPANISH_TILES, 0, ['pass 0']],
    [ENGLISH_TILES, 2, ['pass 0']],
  ])('hints and reviews weigh just the exchanges that the rules allow (%#)', (tileSet, bagCount, allowed) => {
    const { engine, position } = stuckWith(tileSet, bagCount);
    const kinds = engine
      .rank(position, 200)
      .map(({ action }) => `${action.type} ${action.tiles?.length ?? 0}`);
    expect([...new Set(kinds)].sort()).toEqual(allowed);
  });
});
