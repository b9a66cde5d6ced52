import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bingosIn, kindsOf, SEVEN } from '../../bench/bingos.js';
import { indexOfTiles, leavesPath, readLeaves, setsUpTo } from '../../src/engine/leaves.js';
import { KINDS } from '../../src/engine/rack.js';

test('sets of tiles are numbered with no gap and no clash', () => {
  const sets = [[]];
  for (const set of sets) {
    for (let kind = set.at(-1) ?? 0; set.length < 3 && kind < KINDS; kind++) sets.push([...set, kind]);
  }
  expect(sets.map(indexOfTiles).sort((a, b) => a - b)).toEqual([...Array(setsUpTo(3)).keys()]);
});

test('the shipped values are whole, under 2 MB, and in the order that players know', () => {
  const leaves = readLeaves();
  expect(leaves).toHaveLength(setsUpTo(6));
  expect(statSync(leavesPath()).size).toBeLessThan(2_000_000);
  const values = ['ERS?', '?', 'S', 'E', '', 'V', 'UU', 'QVVW'].map(
    (tiles) => leaves[indexOfTiles(kindsOf(tiles))],
  );
  expect(values).toEqual(values.toSorted((a, b) => b - a));
});

test('training knows a rack’s bingos, through blanks too', () => {
  const bingosOf = bingosIn(['RETAINS', 'STRAINED']);
  const [d, e] = kindsOf('DE').map((kind) => 1 << kind);
  const racks = ['AEINRST', 'AINRST?', 'ADINRST', 'AINRSTU'];
  expect(racks.map((rack) => bingosOf(kindsOf(rack)))).toEqual([SEVEN | d, SEVEN | d | e, e, 0]);
});
