import type { JSX } from 'preact';
import { clockLeft, deadlineOf, formatClock } from '../../core/rules/deadlines.js';
import { MINUTE } from '../../core/rules/durations.js';
import type { Seat } from '../../core/rules/game.js';
import type { View } from '../../core/rules/view.js';
import { howLeft } from '../../features/play/describe.js';
import { useText } from '../text.js';
import { useTimeLeft } from '../ui/countdown.js';
import './scoreboard.css';

interface ScoreboardProps {
  game: View;
  clockOffset: number;
}

export function Scoreboard({ game, clockOffset }: ScoreboardProps): JSX.Element {
  const { page, board } = useText();
  const { ending } = game;

  function noteOn(seat: Seat): string | undefined {
    if (!game.active.includes(seat)) return howLeft(board, game, seat);
    if (ending)
      return ending.winners.includes(seat) && game.players.length > 1 ? page.scores.winner : undefined;
    if (game.away[seat]) return board.away;
    return game.bagCount === 0 ? page.scores.tilesLeft(game.rackSizes[seat] ?? 0) : undefined;
  }

  return (
    <ul class="scoreboard" aria-label={page.scores.title}>
      {game.players.map(({ name }, seat) => (
        <li aria-current={!ending && seat === game.toMove} data-winner={ending?.winners.includes(seat)}>
          <bdi class="name">{seat === game.seat ? page.scores.own(name) : name}</bdi>
          <strong>{game.scores[seat]}</strong>
          <span class="notes">
            <span>{noteOn(seat)}</span>
            {!ending && <Clock game={game} seat={seat} clockOffset={clockOffset} />}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A seat's tournament clock, or the time left for its turn. */
function Clock({ game, seat, clockOffset }: ScoreboardProps & { seat: Seat }): JSX.Element | null {
  const deadline = seat === game.toMove ? deadlineOf(game) : undefined;
  const endsAt = deadline && (deadline.overtimeAt ?? deadline.at) - clockOffset;
  const left = useTimeLeft(endsAt) ?? clockLeft(game, seat);
  if (left === undefined) return null;
  return (
    <span role="timer" data-short={left < MINUTE}>
      {left < 0 ? `−${formatClock(-left)}` : formatClock(left)}
    </span>
  );
}
