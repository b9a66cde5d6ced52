// What a typed move means in a game: a play to make at once, or a question for the player.
import { requireTurn } from '../rules/act.js';
import { usesChallengeRules } from '../rules/game.js';
import { checkPlay, type IsWord, judgeOfPlays } from '../rules/legality.js';
import { normalise, type Placement, type Start } from '../rules/placement.js';
import { isRefusal } from '../rules/refusal.js';
import { awaitsVerdict } from '../rules/state.js';
import { positionIdOf, type SeatView } from '../rules/view.js';
import { makeTyped, type MoveText, parseMove, type TypedMove } from './move.js';
import { fitsOf, interpret, type Meaning, type Reading } from './reading.js';
import type { Refusal } from './refusal.js';

/** Plays to show a player before one is made, and why they are asked. */
export type Proposal =
  | Exclude<Meaning, { kind: 'certain' }>
  | { kind: 'still-fits'; reading: Reading }
  /** The likeliest comes first. `typed` gives the same list again. */
  | { kind: 'places'; readings: Reading[]; typed: string };

/** Reads a move that is meant to be played. One with a `positionId` was typed in a form, which hides the board. */
export function readMove(
  view: SeatView,
  text: MoveText,
  isWord: IsWord,
  positionId?: string,
): Meaning | Proposal | Refusal {
  const move = parseMove(view.tileSet, text.word, text.at, text.direction);
  if (isRefusal(move)) return move;
  const offTurn = requireTurn(view, view, view.seat);
  const mayHaveChanged = positionId !== undefined && (positionId !== positionIdOf(view) || offTurn);
  if (!move.start || mayHaveChanged) return placesFor(view, move, isWord);
  if (offTurn) return offTurn.refused === 'not-your-turn' ? { ...offTurn, mayPlan: true } : offTurn;
  return awaitsVerdict(view) ? { refused: 'verdict-due' } : meaningOf(view, move, move.start, isWord);
}

/** Every play that a typed move could be. */
export function previewOf(view: SeatView, text: MoveText, isWord: IsWord): Proposal | Refusal {
  const move = parseMove(view.tileSet, text.word, text.at, text.direction);
  return isRefusal(move) ? move : placesFor(view, move, isWord);
}

/** Checks a play again that was chosen before the board last changed. */
export function recheck(view: SeatView, chosen: Placement, isWord: IsWord): Proposal | Refusal {
  const placement = normalise(view.board, chosen);
  const scoring = checkPlay(view, placement, judgeOfPlays(view, isWord));
  if (isRefusal(scoring)) return { refused: 'no-longer-fits' };
  return { kind: 'still-fits', reading: { placement, scoring, guessedBlank: false } };
}

/** The plays that a proposal holds, the likeliest first. */
export function readingsIn(proposal: Proposal | Meaning): Reading[] {
  if (proposal.kind === 'places') return proposal.readings;
  const { reading } = proposal;
  if (proposal.kind !== 'either-direction') return [reading];
  return [reading, reading === proposal.down ? proposal.across : proposal.down];
}

function placesFor(view: SeatView, move: TypedMove, isWord: IsWord): Proposal | Refusal {
  if (awaitsVerdict(view)) return { refused: 'verdict-due' };
  const found = move.start
    ? meaningOf(view, move, move.start, isWord)
    : fitsOf(view, move, judgeOfPlays(view, isWord));
  if (isRefusal(found)) return found;
  const readings = Array.isArray(found) ? found : readingsIn(found);
  // Where any letters count as a word, the highest score usually comes from nonsense cross-words.
  if (usesChallengeRules(view)) readings.sort((a, b) => a.scoring.words.length - b.scoring.words.length);
  return { kind: 'places', readings, typed: makeTyped(view.tileSet, move) };
}

/** Tournament players mean `H8` to run down, so they are never asked which way. */
function meaningOf(view: SeatView, move: TypedMove, start: Start, isWord: IsWord): Meaning | Refusal {
  const direction = move.direction ?? (usesChallengeRules(view) ? start.direction : undefined);
  return interpret(view, { ...move, direction }, start, judgeOfPlays(view, isWord));
}
