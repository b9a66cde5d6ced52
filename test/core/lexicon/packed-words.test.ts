import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packWords, unpackWords } from '../../../src/core/lexicon/packed-words.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { POLISH_TILES } from '../../../src/core/tilesets/polish.js';

test('gives back each word once, in order, up to 15 of the last of 32 letters', () => {
  const word = fc.oneof(fc.stringMatching(/^[AĄZŻ]{2,15}$/), fc.stringMatching(/^Ż{13}[AŹŻ]{0,2}$/));
  const property = fc.property(fc.array(word, { size: 'medium' }), (words) => {
    const packed = packWords(POLISH_TILES, words);
    const expected = [...new Set(words)].sort();
    expect([...unpackWords(POLISH_TILES, packed)]).toEqual(expected);
    expect(packed.size).toBe(expected.length);
  });
  fc.assert(property, { seed: 1 });
});

test('opens words as they have been stored', () => {
  expect([
    ...unpackWords(ENGLISH_TILES, {
      id: '6361c80aaadbff5d1675d5a9',
      data: 'H4sIAAAAAAACAzNwdgzhMg7mMvQP5wIAKkUPkAwAAAA=',
    }),
  ]).toEqual(['CAT', 'CATS', 'COW']);
});

test('refuses words that are not those of the id', () => {
  const swapped = { ...packWords(ENGLISH_TILES, ['CAT']), data: packWords(ENGLISH_TILES, ['COT']).data };
  expect(() => [...unpackWords(ENGLISH_TILES, swapped)]).toThrow('damaged');
});
