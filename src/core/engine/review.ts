import type { Action } from '../rules/act.js';
import { SECOND } from '../rules/durations.js';
import type { Candidate, Engine } from './engine.js';
import { isEndgame, type Position } from './position.js';

/** A move, with its `value` and `win` as an analysis defines them. A static value is the equity, and has no `win`. */
export interface RatedMove extends Candidate {
  value: number;
  win?: number;
}

/** A move beside the one that the engine prefers. */
export interface Comparison {
  method: 'static' | 'simulation' | 'endgame';
  exact: boolean;
  made: RatedMove;
  /** Absent if no move was rated higher. */
  preferred?: RatedMove;
  /** The standard errors of the gaps between the two, in a simulation. */
  errors: { win: number; value: number };
}

/** An endgame gets this many times the work, since its values are proven only if the search ends. */
const ENDGAME_SHARE = 15;
/** Cuts an analysis short on an overloaded machine, before its thread is taken to hang. */
const TIME_LIMIT = 10 * SECOND;

/** With no rollouts it does not look ahead. The same arguments give the same result. */
export function compare(engine: Engine, position: Position, action: Action, rollouts: number): Comparison {
  if (rollouts === 0) {
    const made = engine.evaluate(position, action);
    const [top] = engine.rank(position, 1);
    return {
      method: 'static',
      exact: false,
      made: { ...made, value: made.equity },
      preferred: top && top.equity > made.equity ? { ...top, value: top.equity } : undefined,
      errors: { win: 0, value: 0 },
    };
  }
  const { method, exact, moves } = engine.analyse(position, {
    seed: 1,
    timeLimitMs: TIME_LIMIT,
    rollouts: isEndgame(position) ? rollouts * ENDGAME_SHARE : rollouts,
    count: 1,
    include: action,
  });
  const [top, made] = [moves[0]!, moves.find(({ isIncluded }) => isIncluded)!];
  return {
    method,
    exact,
    made,
    preferred: top.win > made.win || top.value > made.value ? top : undefined,
    errors: { win: made.gapError, value: made.valueGapError },
  };
}
