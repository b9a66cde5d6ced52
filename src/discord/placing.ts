import { plural } from './views/text.js';
import { fitsOf } from '../notation/fitting.js';
import { isTournament } from '../rules/game.js';
import { checkPlay, judgeOfPlays } from '../rules/legality.js';
import type { IsWord } from '../rules/legality.js';
import { makeTyped } from '../notation/move.js';
import type { Start, TypedMove } from '../notation/move.js';
import { normalise } from '../rules/placement.js';
import type { Placement } from '../rules/placement.js';
import { interpret, readingsIn } from '../notation/reading.js';
import type { Meaning, Reading } from '../notation/reading.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { awaitsVerdict } from '../rules/state.js';
import type { SeatView } from '../rules/view.js';
import type { Answer, Context } from './command.js';
import { placesMenu, preview, whichWay } from './views/preview.js';
import { takeTurn, unlessOnTurn } from './turns.js';

const judgeFor = ({ words }: Context, seen: SeatView): IsWord => judgeOfPlays(seen, words.has);

/** Tournament players mean `H8` to run down, so they are never asked. */
function meaningOf(context: Context, seen: SeatView, move: TypedMove, start: Start): Meaning | Refusal {
  const direction = move.direction ?? (isTournament(seen) ? start.direction : undefined);
  return interpret(seen, { ...move, direction }, start, judgeFor(context, seen));
}

/** Every play that a typed move could be, the likeliest first. */
export function readingsOf(context: Context, seen: SeatView, move: TypedMove): Reading[] | Refusal {
  if (awaitsVerdict(seen)) return { refused: 'verdict-due' };
  if (!move.start) return fitsOf(seen, move, judgeFor(context, seen));
  const meaning = meaningOf(context, seen, move, move.start);
  return isRefusal(meaning) ? meaning : readingsIn(meaning);
}

/** Plays a move that has its square and only one reading; anything less is shown first. */
export function playTyped(context: Context, seen: SeatView, move: TypedMove): Answer | Promise<Answer> {
  if (!move.start) return previewTyped(context, seen, move);
  const offTurn = unlessOnTurn(seen);
  if (offTurn) return offTurn.refused === 'not-your-turn' ? { ...offTurn, mayPlan: true } : offTurn;
  if (awaitsVerdict(seen)) return { refused: 'verdict-due' };
  const meaning = meaningOf(context, seen, move, move.start);
  if (isRefusal(meaning)) return meaning;
  if (meaning.kind === 'either-direction') return whichWay(seen, meaning.across, meaning.down);
  if (meaning.kind !== 'certain') return preview(context, seen, meaning.reading, doubtAbout(meaning));
  return takeTurn(context, seen, { type: 'play', placement: meaning.reading.placement });
}

/** Previews the likeliest reading, or the one that `isChosen`, with a menu of them all. */
export function previewTyped(
  context: Context,
  seen: SeatView,
  move: TypedMove,
  isChosen: (reading: Reading) => boolean = () => true,
): Answer | Promise<Answer> {
  const readings = readingsOf(context, seen, move);
  if (isRefusal(readings)) return readings;
  const shown = readings.find(isChosen);
  if (!shown) return { refused: 'stale' };
  if (readings.length === 1) return preview(context, seen, shown, 'Play this?');
  const heading = `It fits in ${plural(readings.length, 'place')}. Play this one?`;
  return preview(context, seen, shown, heading, placesMenu(seen, makeTyped(move), readings));
}

/** Shows a play again that was chosen before the board last changed. */
export function recheck(context: Context, seen: SeatView, chosen: Placement): Answer | Promise<Answer> {
  const placement = normalise(seen.board, chosen);
  const scoring = checkPlay(seen, placement, judgeFor(context, seen));
  if (isRefusal(scoring)) return { refused: 'no-longer-fits' };
  return preview(
    context,
    seen,
    { placement, scoring, guessedBlank: false },
    'The game has moved on, and this still fits. Play it?',
  );
}

function doubtAbout({ kind, reading }: Extract<Meaning, { reading: Reading }>): string {
  return kind === 'other-direction'
    ? `That only fits ${reading.placement.direction}. Play this?`
    : 'That needs a blank. Play this?';
}
