import { countWords, holds, type Lexicon, type Vocabulary } from '../lexicon/graph.js';
import { type Board, EMPTY_BOARD } from '../rules/board.js';
import { laidLetters, place, type Placement, spell } from '../rules/placement.js';
import { scorePlacement } from '../rules/scoring.js';
import { RACK_SIZE, sortTiles, without } from '../rules/tiles.js';
import { allTilesOf, BLANK } from '../tilesets/tile-set.js';
import type { PlayCandidate } from './candidate.js';
import { Evaluator } from './evaluator.js';
import type { Leaves } from './leave-index.js';
import { seededRandom, shuffled } from './random.js';

/** A position, with the play that scores most there. */
export interface Puzzle {
  board: Board;
  rack: string;
  best: Placement;
}

const GAMES_TRIED = 400;
/** Shorter words that are frequent in text are often names, abbreviations or interjections. */
const SHORTEST_ANSWER = 5;
/** With fewer common words than this, a list is taken to have no frequency data, and any inoffensive word will do. */
const FEWEST_COMMON_WORDS = 1000;
/** A puzzle's board has this many plays on it: enough to build on, and few enough to read on a phone. */
const PLAYS = { fewest: 4, most: 14 };
/** The obvious play is the best that lays up to this many tiles, in known words. */
const OBVIOUS_TILES = 3;
/** How far the best play must beat it. */
const LEAD = { points: 12, ratio: 1.5 };

/** Finds top scores, and positions that make good puzzles. */
export class PuzzleFinder {
  readonly #evaluator: Evaluator;

  constructor(
    private readonly lexicon: Lexicon,
    leaves: Leaves,
  ) {
    this.#evaluator = new Evaluator(lexicon, leaves);
  }

  /** The play that scores most without an offensive word. */
  topPlay(board: Board, rack: string): Placement | undefined {
    const [top] = this.#plays(board, rack, 'inoffensive');
    return top?.action.placement;
  }

  /** The first good position in self-play from this seed. A very small word list may have none. */
  find(seed: number): Puzzle | undefined {
    const random = seededRandom(seed);
    // A blank would multiply the plays to think of, and needs notation that a newcomer lacks.
    const tiles = allTilesOf(this.lexicon.tileSet).replaceAll(BLANK, '');
    const known = countWords(this.lexicon.graph, 'common') < FEWEST_COMMON_WORDS ? 'inoffensive' : 'common';
    for (let game = 0; game < GAMES_TRIED; game++) {
      const puzzle = this.#searchGame(shuffled(tiles, random), random(), known);
      if (puzzle) return puzzle;
    }
    return undefined;
  }

  /** `skip`, from 0 to 1, is how much of the game to pass over, so that puzzles come from every stage. */
  #searchGame(tiles: string, skip: number, known: Vocabulary): Puzzle | undefined {
    const first = PLAYS.fewest + Math.floor(skip * (PLAYS.most - PLAYS.fewest));
    let board = EMPTY_BOARD;
    for (let plays = 0; plays <= PLAYS.most; plays++) {
      const rack = sortTiles(this.lexicon.tileSet, tiles.slice(0, RACK_SIZE));
      const best = plays >= first && this.#solution(board, rack, known);
      if (best) return { board, rack, best };
      const [next] = this.#plays(board, rack, known, 'equity');
      if (!next) return undefined;
      board = place(board, next.action.placement);
      tiles = without(tiles, laidLetters(next.action.placement));
    }
    return undefined;
  }

  /** The best play in the whole list, if it makes only `known` words, no other word ties it, and it is far ahead of the obvious. */
  #solution(board: Board, rack: string, known: Vocabulary): Placement | undefined {
    const { lexicon } = this;
    const wordOf = ({ action }: PlayCandidate): string => spell(board, action.placement);
    const [best] = this.#plays(board, rack, 'all');
    if (!best) return undefined;
    const { words } = scorePlacement(lexicon.tileSet, board, best.action.placement);
    if (
      wordOf(best).length < SHORTEST_ANSWER ||
      !words.every(({ letters }) => holds(lexicon, letters, known))
    )
      return undefined;

    const rival = topScore(this.#plays(board, rack, 'all'), (play) => wordOf(play) !== wordOf(best));
    const obvious = topScore(
      this.#plays(board, rack, known),
      ({ kept }) => RACK_SIZE - kept.length <= OBVIOUS_TILES,
    );
    const isClear = best.score > rival && best.score >= Math.max(obvious + LEAD.points, obvious * LEAD.ratio);
    return isClear ? best.action.placement : undefined;
  }

  #plays(
    board: Board,
    rack: string,
    vocabulary: Vocabulary,
    by: 'equity' | 'score' = 'score',
  ): Iterable<PlayCandidate> {
    return this.#evaluator.plays({ board, rack, bagCount: RACK_SIZE, outBonus: 0 }, vocabulary, by);
  }
}

function topScore(plays: Iterable<PlayCandidate>, counts: (play: PlayCandidate) => boolean): number {
  for (const play of plays) if (counts(play)) return play.score;
  return 0;
}
