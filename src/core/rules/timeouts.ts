import { act, type RuleContext } from './act.js';
import { deadlineOf } from './deadlines.js';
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
}

export const mayHaveDeadline = (game: Game): boolean =>
  !endingOf(game) && (game.settings.timer !== undefined || usesChallengeRules(game));

/** Records what time alone has done to a game: a pause, a warning or a timeout. If nothing, it is the same object. */
export function applyTime(stored: Game, outage: Outage | undefined, caller: RuleContext): Game {
  if (!mayHaveDeadline(stored)) return stored;
  const context = { ...caller, requestId: `timer.${stored.log.length}` };
  const game = outage ? extendForOutage(stored, outage, { ...context, requestId: 'outage' }) : stored;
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
function extendForOutage(game: Game, outage: Outage, context: RuleContext): Game {
  const last = game.log.at(-1)?.event;
  const duration = timeLost(outage, last?.at ?? outage.to, context.now);
  const isTicking = game.settings.timer?.kind === 'clock' || deadlineOf(viewOf(game)) !== undefined;
  if (!isTicking || duration === 0) return game;
  if (last?.type !== 'pause') return record(game, { type: 'pause', duration }, context);
  // Pauses in a row are added up, or each restart would make a waiting game longer.
  return record(
    { ...game, log: game.log.slice(0, -1) },
    { type: 'pause', duration: last.duration + duration },
    context,
  );
}

/** How far an outage moves a game's deadline. It is negative for a game last dated by a clock since set back. */
export function timeLost({ from, to, setBackFrom }: Outage, lastEventAt: number, now: number): number {
  if (setBackFrom !== undefined && (lastEventAt < from || lastEventAt > now))
    return to - Math.max(setBackFrom, lastEventAt);
  return Math.max(0, to - Math.max(from, lastEventAt));
}
