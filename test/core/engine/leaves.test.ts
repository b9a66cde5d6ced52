import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bingosIn } from '../../../bench/bingos.js';
import { Alphabet, supplyOf } from '../../../src/core/engine/alphabet.js';
import { estimateLeaves } from '../../../src/core/engine/leave-estimate.js';
import { LeaveIndex } from '../../../src/core/engine/leave-index.js';
import { leavesPath, readLeaves } from '../../../src/core/engine/leaves.js';
import { maskOf } from '../../../src/core/lexicon/graph.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { PORTUGUESE_TILES } from '../../../src/core/tilesets/portuguese.js';
import { TILE_SETS } from './made-up.js';
import { lexiconOf } from './positions.js';

const sorted = (text, tileSet = ENGLISH_TILES) => new Alphabet(tileSet).encode(text).sort((a, b) => a - b);

test.each(TILE_SETS)('sets of the tiles of $language are numbered with no gap and no clash', (tileSet) => {
  const index = new LeaveIndex(tileSet);
  const supply = supplyOf(tileSet);
  const sets = [[]];
  for (const set of sets) {
    for (let kind = set.at(-1) ?? 0; set.length < 3 && kind < supply.length; kind++)
      if (supply[kind] > 0) sets.push([...set, kind]);
  }
  expect(sets.map((set) => index.of(set)).sort((a, b) => a - b)).toEqual([
    ...Array(index.setsUpTo(3)).keys(),
  ]);
});

test.each(TILE_SETS)(
  'the values for $language are whole, shared, and in the order that players know',
  (tileSet) => {
    const leaves = readLeaves(tileSet.language);
    const index = new LeaveIndex(tileSet);
    expect([leaves.length, leaves.buffer instanceof SharedArrayBuffer]).toEqual([index.setsUpTo(6), true]);
    const values = ['AERS?', '?', '', 'GG', 'BBGGH'].map((tiles) => leaves[index.of(sorted(tiles, tileSet))]);
    expect(values).toEqual([...new Set(values)].sort((a, b) => b - a));
  },
);

test.each(['en', 'es', 'fr', 'de', 'ca', 'pl'])('%s has trained values, of under 4 MB', (language) => {
  expect(statSync(leavesPath(language)).size).toBeLessThan(4_000_000);
});

test('the estimate dislikes repeats and a poor balance of vowels, and values a third blank', () => {
  const leaves = estimateLeaves(PORTUGUESE_TILES);
  const index = new LeaveIndex(PORTUGUESE_TILES);
  const worth = (tiles) => leaves[index.of(sorted(tiles, PORTUGUESE_TILES))];
  // I and O are alike in count and value.
  expect(worth('IO')).toBeGreaterThan(worth('II'));
  expect(worth('IOMT')).toBeGreaterThan(worth('IO') + worth('MT'));
  expect(worth('???')).toBeGreaterThan(worth('??'));
});

test('training knows a rack’s bingos, through blanks too', () => {
  const bingosOf = bingosIn(lexiconOf(['RETAINS', 'STRAINED']));
  const [d, e] = sorted('DE').map(maskOf);
  const racks = ['AEINRST', 'AINRST?', 'ADINRST', 'AINRSTU'];
  expect(racks.map((rack) => bingosOf(sorted(rack)))).toEqual([
    { isSeven: true, eights: d },
    { isSeven: true, eights: d | e },
    { isSeven: false, eights: e },
    { isSeven: false, eights: 0 },
  ]);
});
