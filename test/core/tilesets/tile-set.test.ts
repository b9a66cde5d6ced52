import { expect, test } from 'vitest';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { FRENCH_TILES } from '../../../src/core/tilesets/french.js';
import { GERMAN_TILES } from '../../../src/core/tilesets/german.js';
import { SPANISH_TILES } from '../../../src/core/tilesets/spanish.js';
import { allTilesOf, alphabetOf, foldWord, spellTiles } from '../../../src/core/tilesets/tile-set.js';

test.each([
  [ENGLISH_TILES, 100, 26, 187],
  [SPANISH_TILES, 100, 28, 192],
  [FRENCH_TILES, 102, 26, 197],
  [GERMAN_TILES, 102, 29, 202],
])(
  'a set has its tiles, letters and points, and each letter has two cases',
  (set, tiles, letters, points) => {
    const bag = [...allTilesOf(set)];
    expect([bag.length, alphabetOf(set).length]).toEqual([tiles, letters]);
    expect(bag.reduce((sum, tile) => sum + set.tiles[tile][1], 0)).toBe(points);
    expect(new Set(alphabetOf(set) + alphabetOf(set).toLowerCase()).size).toBe(2 * letters);
    expect(alphabetOf(set).toLowerCase().toUpperCase()).toBe(alphabetOf(set));
  },
);

test.each([
  ['canción', SPANISH_TILES, 'CANCION'],
  ['ñandú', SPANISH_TILES, 'ÑANDU'],
  ['churro', SPANISH_TILES, 'ĈUŔO'],
  ['ĉa', SPANISH_TILES, 'CA'],
  ['kiwi', SPANISH_TILES, 'KIWI'],
  ['été', FRENCH_TILES, 'ETE'],
  ['cœur', FRENCH_TILES, 'COEUR'],
  ['Straße', GERMAN_TILES, 'STRASSE'],
  ['Bäré', GERMAN_TILES, 'BÄRE'],
  ['piñata', ENGLISH_TILES, 'PINATA'],
])('%s folds by its language, composed or not', (word, set, tiles) => {
  expect([foldWord(set, word), foldWord(set, word.normalize('NFD'))]).toEqual([tiles, tiles]);
});

test('a stand-in is spelled out in its own case', () => {
  expect(spellTiles(SPANISH_TILES, 'ĈUŕO?')).toBe('CHUrrO?');
});
