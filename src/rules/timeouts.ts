import { act } from './act.js';
import type { World } from './act.js';
import { deadlineOf } from './deadlines.js';
import { endingOf, isTournament, record } from './game.js';
import type { Game } from './game.js';
import { isRefusal } from './refusal.js';

import { view } from './view.js';

/** A span during which the bot was down. */
export interface Outage {
  from: number;
  to: number;
  /** It is not over yet, and `to` is now. */
  ongoing?: boolean;
}

export const mayHaveDeadline = (game: Game): boolean =>
  !endingOf(game) && (game.settings.timer !== undefined || isTournament(game));

/** Records what time alone has done to a game: a pause, a warning or a timeout. If nothing, it is the same object. */
export function applyTime(stored: Game, outage: Outage | undefined, caller: World): Game {
  if (!mayHaveDeadline(stored)) return stored;
  const world = { ...caller, cause: `timer.${stored.log.length}` };
  const game = outage ? excuse(stored, outage, { ...world, cause: 'outage' }) : stored;
  const seen = view(game);
  const deadline = deadlineOf(seen);
  if (!deadline) return game;

  if (world.now >= deadline.at) {
    const next = act(
      game,
      seen.toMove,
      { type: deadline.outcome === 'resign' ? 'resign' : 'pass' },
      world,
      'timer',
    );
    return isRefusal(next) ? game : next;
  }
  return world.now >= (deadline.warnAt ?? Infinity)
    ? record(game, { type: 'warning', seat: seen.toMove }, world)
    : game;
}

/** The pause is itself the latest event, so one outage is never excused twice. */
function excuse(game: Game, { from, to }: Outage, world: World): Game {
  const duration = to - Math.max(from, game.log.at(-1)?.event.at ?? to);
  const isTicking = game.settings.timer?.kind === 'clock' || deadlineOf(view(game)) !== undefined;
  return isTicking && duration > 0 ? record(game, { type: 'pause', duration }, world) : game;
}
