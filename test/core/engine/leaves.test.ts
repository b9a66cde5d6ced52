import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bingosIn } from '../../../bench/bingos.js';
import { Alphabet, supplyOf } from '../../../src/core/engine/alphabet.js';
import { LeaveIndex, leavesPath, readLeaves } from '../../../src/core/engine/leaves.js';
import { maskOf } from '../../../src/core/lexicon/graph.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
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

test.each(TILE_SETS.slice(0, 4))(
  'the values for $language are whole, under 2 MB, and in the order that players know',
  (tileSet) => {
    const leaves = readLeaves(tileSet.language);
    const index = new LeaveIndex(tileSet);
    expect(leaves).toHaveLength(index.setsUpTo(6));
    expect(statSync(leavesPath(tileSet.language)).size).toBeLessThan(2_000_000);
    const values = ['ERS?', '?', 'S', '', 'UU', 'QUUUUV'].map(
      (tiles) => leaves[index.of(sorted(tiles, tileSet))],
    );
    expect(values).toEqual(values.toSorted((a, b) => b - a));
  },
);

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
