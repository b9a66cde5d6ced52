import { DAY, MINUTE, SECOND } from './durations.js';
import { type Event, isHuman, type Seat } from './game.js';
import { awaitsVerdict } from './state.js';
import { humanToMove, type View } from './view.js';

export const DEFAULT_MINUTES = 25;
export const MAX_MINUTES = 7 * 24 * 60;
const MAX_OVERTIME = 10 * MINUTE;
const LEAST_TIME_TO_JUDGE = 5 * MINUTE;
const TIMEOUTS_TO_RESIGN = 3;

/** What will happen if the player to move does nothing, and when. */
export interface Deadline {
  at: number;
  outcome: 'pass' | 'resign' | 'accept';
  /** Under the clock, when points start to be lost. */
  overtimeAt?: number;
  /** Absent once the warning has been given, or if the turn began too late for one. */
  warnAt?: number;
}

export function deadlineOf(view: View): Deadline | undefined {
  const { since, settings, toMove } = view;
  const { timer } = settings;
  if (!humanToMove(view)) return undefined;
  if (awaitsVerdict(view)) return { at: since + timeToJudge(view), outcome: 'accept' };
  if (!timer) return undefined;

  const allowed = timer.minutes * MINUTE;
  // A warning comes with a fifth of the time to go.
  const warning = (...moments: number[]): number | undefined =>
    view.warned ? undefined : moments.find((moment) => moment > since);
  if (timer.kind === 'clock') {
    const overtimeAt = since + allowed - (view.used[toMove] ?? 0);
    const at = overtimeAt + MAX_OVERTIME + 1;
    return {
      at,
      outcome: 'resign',
      overtimeAt,
      warnAt: warning(overtimeAt - allowed / 5, at - MAX_OVERTIME / 5),
    };
  }
  if (isResting(view)) return undefined;
  const at = since + allowed;
  return { at, outcome: isLastChance(view) ? 'resign' : 'pass', warnAt: warning(at - allowed / 5) };
}

/** How long a play that goes out waits to be challenged: as long as its judge would have had for a move. */
function timeToJudge(view: View): number {
  const { timer } = view.settings;
  if (!timer) return DAY;
  const left = clockLeft(view, view.toMove);
  return left === undefined ? timer.minutes * MINUTE : Math.max(left, LEAST_TIME_TO_JUDGE);
}

/** When the clock next needs a look. */
export function nextCheck(view: View): number | undefined {
  const deadline = deadlineOf(view);
  return deadline?.warnAt ?? deadline?.at;
}

/** Every human has timed out since any of them last moved, so the turn timer waits for one to come back. */
export function isResting(view: View): boolean {
  const isPresent = (seat: Seat): boolean => view.active.includes(seat) && !view.away[seat];
  const humans = view.players.flatMap((player, seat) => (isHuman(player) && isPresent(seat) ? seat : []));
  const turns = turnsIn(view).filter(({ seat }) => humans.includes(seat));
  const missed = turns.slice(turns.findLastIndex(({ via }) => via !== 'timer') + 1);
  return (
    view.settings.timer?.kind === 'turn' && humans.every((human) => missed.some(({ seat }) => seat === human))
  );
}

function isLastChance(view: View): boolean {
  const latest = turnsIn(view)
    .filter(({ seat }) => seat === view.toMove)
    .slice(1 - TIMEOUTS_TO_RESIGN);
  return latest.filter(({ via }) => via === 'timer').length === TIMEOUTS_TO_RESIGN - 1;
}

function turnsIn({ events }: View): (Event & { seat: Seat })[] {
  return events.filter(
    (event) =>
      event.type === 'play' ||
      event.type === 'exchange' ||
      event.type === 'pass' ||
      event.type === 'challenge',
  );
}

/** What a seat had on its clock when the current turn began. It is negative in overtime. */
export function clockLeft({ settings: { timer }, used }: View, seat: Seat): number | undefined {
  return timer?.kind === 'clock' ? timer.minutes * MINUTE - (used[seat] ?? 0) : undefined;
}

/** A duration as a clock shows it: `4:07`, or `1:04:07`. */
export function formatClock(duration: number): string {
  const seconds = Math.ceil(duration / SECOND);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}`;
  return `${minutes}:${twoDigits(seconds)}`;
}
