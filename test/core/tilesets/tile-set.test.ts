import { expect, test } from 'vitest';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';
import { allTilesOf, alphabetOf, foldWord, spellTiles } from '../../../src/core/tilesets/tile-set.js';

test.each([
  ['en', 100, 2, 26, 26, 187],
  ['es', 100, 2, 28, 28, 192],
  ['fr', 102, 2, 26, 26, 197],
  ['de', 102, 2, 29, 29, 202],
  ['ca', 100, 2, 26, 26, 189],
  ['pl', 100, 2, 32, 32, 190],
  ['nl', 102, 2, 26, 26, 230],
  ['it', 120, 2, 21, 21, 293],
  ['pt', 120, 3, 24, 24, 204],
  ['sv', 100, 2, 27, 31, 194],
  ['no', 100, 2, 26, 32, 202],
])(
  '%s has %i tiles, %i blanks, %i letters (%i with those of blanks only) and %i points',
  (language, tiles, blanks, letters, playable, points) => {
    const set = TILE_SETS[language];
    const bag = [...allTilesOf(set)];
    const alphabet = alphabetOf(set);
    expect([bag.length, bag.filter((tile) => tile === '?').length]).toEqual([tiles, blanks]);
    expect([new Set(bag).size - 1, alphabet.length]).toEqual([letters, playable]);
    expect(bag.reduce((sum, tile) => sum + set.tiles[tile][1], 0)).toBe(points);
    expect(new Set(alphabet + alphabet.toLowerCase()).size).toBe(2 * playable);
    expect(alphabet.toLowerCase().toUpperCase()).toBe(alphabet);
  },
);

test.each([
  ['canción', 'es', 'CANCION'],
  ['ñandú', 'es', 'ÑANDU'],
  ['churro', 'es', 'ĈUŔO'],
  ['ĉa', 'es', 'CA'],
  ['kiwi', 'es', 'KIWI'],
  ['été', 'fr', 'ETE'],
  ['cœur', 'fr', 'COEUR'],
  ['cæcum', 'fr', 'CAECUM'],
  ['Straße', 'de', 'STRASSE'],
  ['STRAẞE', 'de', 'STRASSE'],
  ['Bäré', 'de', 'BÄRE'],
  ['Œuvre', 'de', 'OEUVRE'],
  ['Øre', 'de', 'ORE'],
  ['piñata', 'en', 'PINATA'],
  ['encyclopædia', 'en', 'ENCYCLOPAEDIA'],
  ['złoty', 'en', 'ZLOTY'],
  ['well-lit', 'en', 'WELL-LIT'],
  ['col·legi', 'ca', 'COĿEGI'],
  ['col.legi', 'ca', 'COĿEGI'],
  ['col-legi', 'ca', 'COĿEGI'],
  ['col•legi', 'ca', 'COĿEGI'],
  ['coŀlegi', 'ca', 'COĿEGI'],
  ['colla', 'ca', 'COLLA'],
  ['pèl-llarg', 'ca', 'PEL-LLARG'],
  ['anys', 'ca', 'AŇS'],
  ['qüestió', 'ca', 'ɊESTIO'],
  ['caça', 'ca', 'CAÇA'],
  ['ňɋ', 'ca', 'NQ'],
  ['źdźbło', 'pl', 'ŹDŹBŁO'],
  ['żółć', 'pl', 'ŻÓŁĆ'],
  ['ĳsvrĳ', 'nl', 'IJSVRIJ'],
  ['ideeën', 'nl', 'IDEEEN'],
  ['perché', 'it', 'PERCHE'],
  ['coração', 'pt', 'CORAÇAO'],
  ['smörgås', 'sv', 'SMÖRGÅS'],
  ['idé', 'sv', 'IDE'],
  ['blåbærsyltetøy', 'no', 'BLÅBÆRSYLTETØY'],
  ['fôr', 'no', 'FOR'],
])('%s folds in %s to %s, composed or not', (word, language, tiles) => {
  const set = TILE_SETS[language];
  expect([foldWord(set, word), foldWord(set, word.normalize('NFD'))]).toEqual([tiles, tiles]);
});

test('a stand-in is spelled out in its own case', () => {
  expect(spellTiles(TILE_SETS.es, 'ĈUŕO?')).toBe('CHUrrO?');
});
