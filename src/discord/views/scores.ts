import { STALEMATE_ROUNDS } from '../../rules/ending.js';
import { isTournament, nameOf } from '../../rules/game.js';
import type { Ending, Seat } from '../../rules/game.js';
import { spell } from '../../rules/placement.js';
import type { Placement } from '../../rules/placement.js';
import { roundsOf } from '../../rules/state.js';
import { standingPlays } from '../../rules/view.js';
import type { View } from '../../rules/view.js';
import { clockFace } from './clocks.js';
import { formatCoordinate } from './events.js';
import { bold, escape, lines, plural, signed, spaced } from './text.js';

/** Each player's score, and the state of the bag or the final reckoning. */
export function scoreboard(view: View): string {
  const { ending } = view;
  if (ending) return lines(...view.players.map((_, seat) => finalLine(view, ending, seat)));
  return lines(...view.players.map((_, seat) => scoreLine(view, seat)), bagLine(view));
}

/** Stands in for the picture of the board. */
export function altText(view: View, tried?: Placement, rack?: string): string {
  const words = standingPlays(view).map(
    ({ words, placement }) => `${words[0]?.toUpperCase()} at ${formatCoordinate(placement)}`,
  );
  return [
    tried && `Trying ${spell(view.board, tried).toUpperCase()} at ${formatCoordinate(tried)}.`,
    rack && `Rack: ${spaced(rack)}.`,
    words.length > 0
      ? `Scrabble board, latest play first: ${words.reverse().join(', ')}.`
      : 'An empty Scrabble board.',
  ]
    .filter(Boolean)
    .join(' ');
}

function scoreLine(view: View, seat: Seat): string {
  const name = nameOf(view, seat);
  const score = view.scores[seat] ?? 0;
  if (!view.active.includes(seat)) return `${escape(name)}: ${score} (${howLeft(view, seat)})`;
  const notes = [
    view.away[seat] && 'away',
    view.bagCount === 0 && `${plural(view.rackSizes[seat] ?? 0, 'tile')} left`,
    clockFace(view, seat),
  ].filter(Boolean);
  const line = seat === view.toMove ? `▸ ${bold(name)}: **${score}**` : `${escape(name)}: ${score}`;
  return notes.length > 0 ? `${line} (${notes.join(', ')})` : line;
}

function bagLine(view: View): string {
  if (view.bagCount === 0 && !isTournament(view))
    return 'The bag is empty: one round of passes ends the game.';
  return lines(
    `${plural(view.bagCount, 'tile')} in the bag.`,
    roundsOf(view, view.scoreless) === STALEMATE_ROUNDS - 1 && '⚠️ One more scoreless round ends the game.',
  );
}

function finalLine(view: View, { racks, adjustments, overtime = [], winners }: Ending, seat: Seat): string {
  const score = view.scores[seat] ?? 0;
  const adjustment = adjustments[seat] ?? 0;
  const rack = racks[seat] ? `left with ${spaced(racks[seat])}` : 'went out';
  const penalty = overtime[seat] ?? 0;
  const changes =
    (adjustment ? ` ${signed(adjustment)}` : '') + (penalty ? ` ${signed(penalty)} overtime` : '');
  const sum = changes && `${score - adjustment - penalty}${changes}, `;
  const detail = view.active.includes(seat) ? sum + rack : howLeft(view, seat);
  return `${winners.includes(seat) && view.players.length > 1 ? '🏆 ' : ''}${escape(nameOf(view, seat))}: **${score}** (${detail})`;
}

function howLeft({ events }: View, seat: Seat): string {
  const onTime = events.some(
    (event) => event.type === 'resign' && event.seat === seat && event.via === 'timer',
  );
  return onTime ? 'out of time' : 'resigned';
}
