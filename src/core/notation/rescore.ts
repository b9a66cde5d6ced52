import { type Board, EMPTY, EMPTY_BOARD, letterAt, squareName, step } from '../rules/board.js';
import type { Seat } from '../rules/game.js';
import { laidLetters, misplacement, place, type Placement } from '../rules/placement.js';
import { scorePlacement } from '../rules/scoring.js';
import { RACK_SIZE, valueOf } from '../rules/tiles.js';
import type { TileSet } from '../tilesets/tile-set.js';
import { faultAt, type Gcg, type GcgEvent } from './gcg.js';
import type { Refusal } from './refusal.js';

export interface Mismatch {
  line: number;
  field: 'score' | 'total';
  recorded: number;
  computed: number;
}

export interface Rescoring {
  /** How many plays were made, withdrawn ones included. */
  plays: number;
  totals: number[];
  mismatches: Mismatch[];
}

/** Scores a record afresh. No word is checked; a play that cannot lie on the board is an `InputError`. */
export function rescore({ tileSet, nicks, events }: Gcg): Rescoring {
  const scorer = new Scorer(tileSet, events.some(({ type }) => type === 'left') ? 1 : 2);
  const totals = nicks.map(() => 0);
  const recordedTotals = [...totals];
  const mismatches: Mismatch[] = [];
  for (const event of events) {
    const { line, seat, total } = event;
    const computed = scorer.score(event);
    // Some files show a withdrawal only in the total.
    const recorded = event.type === 'withdrawal' && event.score === 0 ? computed : event.score;
    const computedTotal = (totals[seat] = (totals[seat] ?? 0) + computed);
    if (recorded !== computed) mismatches.push({ line, field: 'score', recorded, computed });
    // A slip is reported once, and not again in each total that carries it on.
    if (total !== computedTotal && total !== (recordedTotals[seat] ?? 0) + recorded)
      mismatches.push({ line, field: 'total', recorded: total, computed: computedTotal });
    recordedTotals[seat] = total;
  }
  return { plays: events.filter(({ type }) => type === 'play').length, totals, mismatches };
}

/** Keeps the board up to date, and gives each event's score. */
class Scorer {
  #board = EMPTY_BOARD;
  #lastPlay?: { seat: Seat; score: number; before: Board };

  /** `outMultiplier` is how often the finisher gains the others' tiles: twice, unless they lose them too. */
  constructor(
    private readonly tileSet: TileSet,
    private readonly outMultiplier: number,
  ) {}

  score(event: GcgEvent): number {
    switch (event.type) {
      case 'play':
        return this.#play(event, event.placement);
      case 'withdrawal':
        return this.#withdraw(event);
      case 'scoreless':
        return 0;
      case 'out':
        return valueOf(this.tileSet, event.tiles) * this.outMultiplier;
      case 'left':
        return 0 - valueOf(this.tileSet, event.tiles);
      // A record says neither which challenge rule held nor how long the players took.
      case 'bonus':
      case 'overtime':
        return event.score;
    }
  }

  #play({ line, seat }: GcgEvent, written: Placement): number {
    const before = this.#board;
    const placement = withDots(before, written);
    const fault = misplacement(this.tileSet, before, placement);
    if (fault) throw faultAt(line, `the play ${describeMisplacement(fault)}`);
    if (laidLetters(placement).length > RACK_SIZE)
      throw faultAt(line, 'the play lays more tiles than a rack holds');
    const { score } = scorePlacement(this.tileSet, before, placement);
    this.#board = place(before, placement);
    this.#lastPlay = { seat, score, before };
    return score;
  }

  #withdraw({ line, seat }: GcgEvent): number {
    const play = this.#lastPlay;
    if (play?.seat !== seat) throw faultAt(line, 'this player has no play to withdraw');
    this.#board = play.before;
    this.#lastPlay = undefined;
    return 0 - play.score;
  }
}

/** A placement with a dot for each tile that is already down, since older files spell those out. */
export function withDots(board: Board, { square, direction, letters }: Placement): Placement {
  const dotted = Array.from(letters, (letter, index) =>
    letterAt(board, step(square, direction, index))?.toUpperCase() === letter.toUpperCase() ? EMPTY : letter,
  );
  return { square, direction, letters: dotted.join('') };
}

function describeMisplacement(fault: Refusal): string {
  switch (fault.refused) {
    case 'off-board':
      return 'runs off the board';
    case 'occupied':
      return `needs ${squareName(fault.square)}, which holds ${fault.held}`;
    case 'gap':
      return `runs through ${squareName(fault.square)}, which is empty`;
    case 'nothing-new':
      return 'lays no tile';
    case 'detached':
      return 'touches no tile on the board';
    default:
      return 'opens the game, so it must cover H8 with two tiles or more';
  }
}
