import { expect, test } from 'vitest';
import { CENTRE, premiumAt } from '../../../src/core/rules/board.js';
import { valueOf } from '../../../src/core/rules/tiles.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { allTilesOf } from '../../../src/core/tilesets/tile-set.js';

test('the set has 100 tiles worth 187', () => {
  expect([allTilesOf(ENGLISH_TILES).length, valueOf(ENGLISH_TILES, allTilesOf(ENGLISH_TILES))]).toEqual([
    100, 187,
  ]);
});

test('the board has the standard premiums', () => {
  const premiums = Array.from({ length: 225 }, (_, square) => premiumAt(square));
  const count = (premium) => premiums.filter((each) => each === premium).length;
  expect(['DL', 'TL', 'DW', 'TW'].map(count)).toEqual([24, 12, 17, 8]);
  expect(premiumAt(CENTRE)).toBe('DW');
});
