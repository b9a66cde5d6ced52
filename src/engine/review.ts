import { Engine } from './engine.js';
import { MoveGenerator } from './move-generator.js';
import type { Action } from '../rules/act.js';
import type { Board } from '../rules/board.js';
import type { Game, Seat, Via } from '../rules/game.js';
import { isBingo } from '../rules/placement.js';
import { BINGO_BONUS } from '../rules/scoring.js';
import { view } from '../rules/view.js';
import type { Lexicon } from '../lexicon/graph.js';
import { racksAt } from '../rules/racks.js';
import { isTurn, scoreSheet } from '../rules/score-sheet.js';
import type { SheetLine } from '../rules/score-sheet.js';

export interface Choice {
  action: Action;
  score: number;
}

export interface ReviewedTurn {
  seat: Seat;
  board: Board;
  rack: string;
  made: Choice;
  via?: Via;
  withdrawn: boolean;
  best: Choice;
  /** The equity given up, in whole points. */
  cost: number;
  /** The highest-scoring bingo, if the move made was none and cost something. */
  missedBingo?: Choice;
}

/** Judges each turn of a finished game by what its player could see. */
export class Reviewer {
  readonly #generator: MoveGenerator;

  constructor(
    lexicon: Lexicon,
    private readonly engine = new Engine(lexicon),
  ) {
    this.#generator = new MoveGenerator(lexicon);
  }

  review(game: Game): ReviewedTurn[] {
    const sheet = scoreSheet(view(game));
    return sheet.flatMap((entry, place) =>
      isTurn(entry) ? this.#judge(game, entry, sheet[place + 1]?.type === 'withdrawal') : [],
    );
  }

  #judge(game: Game, entry: SheetLine, withdrawn: boolean): ReviewedTurn {
    const { seat, index, via, points } = entry;
    const seen = view({ ...game, log: game.log.slice(0, index), racks: racksAt(game, index) }, seat);
    const { board, rack } = seen;
    const made = { action: actionOf(game, entry), score: points };
    // A withdrawn play, like a turn lost by a challenge, is worth what a pass is.
    const effect: Action = withdrawn ? { type: 'pass' } : made.action;
    const equity = this.engine.equity(seen, effect);
    const [best = { ...made, equity }] = this.engine.rank(seen, 1);
    const cost = Math.max(0, Math.round(best.equity - equity));
    const mayHaveMissed = cost > 0 && !(effect.type === 'play' && isBingo(effect.placement));
    const missedBingo = mayHaveMissed ? this.#bestBingo(board, rack) : undefined;
    return { seat, board, rack, made, via, withdrawn, best, cost, missedBingo };
  }

  #bestBingo(board: Board, rack: string): Choice | undefined {
    const moves = this.#generator.find(board, rack, 'polite');
    const move = moves
      .ranked()
      .find((one) => moves.score(one) >= BINGO_BONUS && isBingo(moves.placement(one)));
    if (move === undefined) return undefined;
    return { action: { type: 'play', placement: moves.placement(move) }, score: moves.score(move) };
  }
}

function actionOf({ log }: Game, entry: SheetLine): Action {
  if (entry.type === 'play') return { type: 'play', placement: entry.placement };
  if (entry.type === 'exchange') return { type: 'exchange', tiles: log[entry.index]?.exchanged ?? '' };
  return { type: entry.type === 'lost-turn' ? 'challenge' : 'pass' };
}
