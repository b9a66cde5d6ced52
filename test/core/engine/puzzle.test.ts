import { expect, test } from 'vitest';
import { readLeaves } from '../../../src/core/engine/leaves.js';
import { PuzzleFinder } from '../../../src/core/engine/puzzle.js';
import { buildGraph } from '../../../src/core/lexicon/build-graph.js';
import { VOCABULARIES } from '../../../src/core/lexicon/graph.js';
import { readWords } from '../../../src/core/lexicon/read-words.js';
import { scorePlacement } from '../../../src/core/rules/scoring.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { words } from '../../support/positions.js';

const { all, inoffensive, familiar, common } = VOCABULARIES;
const leaves = readLeaves('en');
const short = [...(await readWords('en')).words].filter((word) => word.length <= 6);

/** The words that each seed's answer makes, the main word first. */
function answersWith(vocabulariesOf, seeds) {
  const graph = buildGraph(ENGLISH_TILES, short, vocabulariesOf);
  const finder = new PuzzleFinder({ id: 'short', tileSet: ENGLISH_TILES, graph }, leaves);
  return Array.from({ length: seeds }, (_, seed) => {
    const { board, best } = finder.find(seed);
    return scorePlacement(ENGLISH_TILES, board, best).words.map(({ letters }) => letters);
  });
}

test('an answer has five tiles or more and makes only common words, even where every short word is familiar', () => {
  const answers = answersWith(
    (word) => all | inoffensive | familiar | (words.isCommon(word) ? common : 0),
    12,
  );
  expect(answers.filter(([main]) => main.length < 5)).toEqual([]);
  expect(answers.flat().filter((word) => !words.isCommon(word))).toEqual([]);
});

test('a list with no common words still gives a puzzle', () => {
  const [[main]] = answersWith(() => all | inoffensive, 1);
  expect(main.length).toBeGreaterThanOrEqual(5);
});
