import { playGame } from '../../../bench/self-play.js';
import { Engine } from '../../../src/core/engine/engine.js';
import { buildGraph } from '../../../src/core/lexicon/build-graph.js';
import { VOCABULARIES } from '../../../src/core/lexicon/graph.js';
import { offBoard } from '../../../src/core/rules/state.js';
import { without } from '../../../src/core/rules/tiles.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { words } from '../../support/positions.js';

export const engine = new Engine(words.lexicon);

/** Repeatable, and short. */
export const thinking = (seed = 1, rollouts = 8) => ({ seed, timeLimitMs: Infinity, rollouts });

const { all, inoffensive, familiar, common } = VOCABULARIES;

export const lexiconOf = (list, tileSet = ENGLISH_TILES) => ({
  tileSet,
  id: list.join(),
  graph: buildGraph(tileSet, list, () => all | inoffensive | familiar | common),
});

/** Seat 0 of two, to move, with the bag as full as the board allows. */
export function situationOf(board, rack, more = {}) {
  const unseen = without(offBoard(ENGLISH_TILES, board), rack);
  const seats = {
    seat: 0,
    active: [0, 1],
    scores: [0, 0],
    scoreless: [],
    passes: [],
    rackSizes: [rack.length, 7],
  };
  return {
    tileSet: ENGLISH_TILES,
    board,
    rack,
    unseen,
    bagCount: unseen.length - 7,
    settings: {},
    ...seats,
    ...more,
  };
}

export function endgameOf(board, rack, unseen, more = {}) {
  return situationOf(board, rack, { unseen, bagCount: 0, rackSizes: [rack.length, unseen.length], ...more });
}

/** Every turn of a game, by the real rules: a refused move throws. */
export function turnsOf(levels, seed) {
  const turns = [];
  const strategies = levels.map((level) => (position, turnSeed) => {
    const action = engine.choose(position, level, thinking(turnSeed));
    turns.push({ position, action, level });
    return action;
  });
  playGame(ENGLISH_TILES, strategies, seed, words.has);
  return turns;
}
