import { deadlineOf, isResting } from '../../rules/deadlines.js';
import { POINTS_A_MINUTE_OVER } from '../../rules/ending.js';
import type { Seat, Timer } from '../../rules/game.js';
import { awaitsVerdict } from '../../rules/state.js';
import { MINUTE, SECOND } from '../../rules/durations.js';
import type { View } from '../../rules/view.js';
import { plural, relativeTime } from './text.js';

export function describeTimer(timer: Timer | undefined): string {
  return timer
    ? `${plural(timer.minutes, 'minute')} ${timer.kind === 'turn' ? 'a turn' : 'a player'}`
    : 'off';
}

/** What the player to move is up against. */
export function describeDeadline(view: View): string | undefined {
  const deadline = deadlineOf(view);
  if (!deadline)
    return isResting(view) ? 'Everyone has timed out, so the timer rests until the next move.' : undefined;
  const when = relativeTime(deadline.at);
  if (deadline.overtimeAt !== undefined) {
    return `Overtime (−${POINTS_A_MINUTE_OVER} a minute) ${relativeTime(deadline.overtimeAt)}; forfeit ${when}.`;
  }
  return {
    pass: `The turn ends ${when}.`,
    resign: `The turn ends ${when}, and a third timeout forfeits the game.`,
    accept: `Unless it is challenged, it will be accepted ${when}.`,
  }[deadline.outcome];
}

/** The time on a seat's clock. One that is running would be out of date at once: its deadline is shown instead. */
export function clockFace(view: View, seat: Seat): string | undefined {
  const {
    settings: { timer },
    used,
    toMove,
  } = view;
  if (timer?.kind !== 'clock') return undefined;
  if (seat === toMove && !awaitsVerdict(view)) return 'clock running';
  const left = timer.minutes * MINUTE - (used[seat] ?? 0);
  const seconds = Math.ceil(Math.abs(left) / SECOND);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}`;
  return `${minutes}:${twoDigits(seconds)} ${left < 0 ? 'over' : 'on the clock'}`;
}
