import { act, type RuleContext } from './act.js';
import { deadlineOf } from './deadlines.js';
import { MINUTE } from './durations.js';
import { endingOf, type Game, record, usesChallengeRules } from './game.js';
import { isRefusal } from './refusal.js';
import { viewOf } from './view.js';

/** A span during which the bot was down. */
export interface Outage {
  from: number;
  to: number;
  /** It is not over yet, and `to` is now. */
  ongoing?: boolean;
  /** If the clock was set back at `from`, what it read just before. */
  setBackFrom?: number;
  /** If it came close on other outages, as in a crash loop, when the first of them began. */
  firstFrom?: number;
}

/** An outage as idle periods count it: together with those just before it, since nobody could play in between. */
export const joined = (outage: Outage): Outage => ({ ...outage, from: outage.firstFrom ?? outage.from });

/** A shorter outage is not worth a write to every game that has no deadline: their idle periods last days. */
export const LEAST_IDLE_PAUSE = 10 * MINUTE;

export const mayHaveDeadline = (game: Game): boolean =>
  !endingOf(game) && (game.settings.timer !== undefined || usesChallengeRules(game));

/** Records what time alone has done to a game: a pause, a warning or a timeout. If nothing, it is the same object. */
export function applyTime(stored: Game, outage: Outage | undefined, caller: RuleContext): Game {
  const context = { ...caller, requestId: `timer.${stored.log.length}` };
  const game = extendForOutage(stored, outage, context.now);
  if (!mayHaveDeadline(game)) return game;
  const view = viewOf(game);
  const deadline = deadlineOf(view);
  if (!deadline) return game;

  if (context.now >= deadline.at) {
    const next = act(
      game,
      view.toMove,
      { type: deadline.outcome === 'resign' ? 'resign' : 'pass' },
      context,
      'timer',
    );
    return isRefusal(next) ? game : next;
  }
  return context.now >= (deadline.warnAt ?? Infinity)
    ? record(game, { type: 'warning', seat: view.toMove }, context)
    : game;
}

/** Gives an outage back to the player to move. The pause is then the latest event, so it is never given twice. */
export function extendForOutage(game: Game, outage: Outage | undefined, now: number): Game {
  if (!outage || endingOf(game)) return game;
  const context = { now, requestId: 'outage' };
  const last = game.log.at(-1)?.event;
  const lostTo = (span: Outage): number => timeLost(span, last?.at ?? outage.to, now);
  if (lostTo(outage) === 0) return game;
  const isTimed = isTicking(game);
  const duration = lostTo(isTimed ? outage : joined(outage));
  if (!isTimed && duration < LEAST_IDLE_PAUSE) return game;
  if (last?.type !== 'pause') return record(game, { type: 'pause', duration }, context);
  // Pauses in a row are added up, or each restart would make a waiting game longer.
  return record(
    { ...game, log: game.log.slice(0, -1) },
    { type: 'pause', duration: last.duration + duration },
    context,
  );
}

const isTicking = (game: Game): boolean =>
  mayHaveDeadline(game) && (game.settings.timer?.kind === 'clock' || deadlineOf(viewOf(game)) !== undefined);

/** How long a game has gone without an event, not counting its pauses. */
export function idleTime({ log }: Game, now: number): number {
  const last = log.at(-1)?.event;
  const active = log.findLast(({ event }) => event.type !== 'pause')?.event;
  return now - (active?.at ?? 0) - (last?.type === 'pause' ? last.duration : 0);
}

/** How far an outage moves a game's deadline. It is negative for a game last dated by a clock since set back. */
export function timeLost({ from, to, setBackFrom }: Outage, lastEventAt: number, now: number): number {
  if (setBackFrom !== undefined && (lastEventAt < from || lastEventAt > now))
    return to - Math.max(setBackFrom, lastEventAt);
  return Math.max(0, to - Math.max(from, lastEventAt));
}
