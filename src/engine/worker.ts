import { workerData } from 'piscina';
import { Engine } from './engine.js';
import type { Candidate } from './engine.js';
import type { Leaves } from './leaves.js';
import { Reviewer } from './review.js';
import type { ReviewedTurn } from './review.js';
import type { Action } from '../rules/act.js';
import type { Game, Level } from '../rules/game.js';
import type { SeatView } from '../rules/view.js';
import type { Lexicon } from '../lexicon/word-list.js';

export interface WorkerData {
  lexicon: Lexicon;
  leaves: Leaves;
}

export interface ChooseJob {
  seen: SeatView;
  level: Level;
  seed: number;
  /** How long to search, unless the wait for a thread has left less before `deadline`. */
  share: number;
  deadline: number;
}

const { lexicon, leaves } = workerData as WorkerData;
const engine = new Engine(lexicon, leaves);

export function choose({ seen, level, seed, share, deadline }: ChooseJob): Action {
  return engine.choose(seen, level, {
    seed,
    timeLimitMs: Math.max(0, Math.min(share, deadline - Date.now())),
  });
}

/** The best plays, and then an exchange if that beats them all. */
export function hints(seen: SeatView): Candidate[] {
  return [...engine.hints(seen), ...engine.rank(seen, 1).filter(({ action }) => action.type === 'exchange')];
}

export function review(game: Game): ReviewedTurn[] {
  return new Reviewer(lexicon, engine).review(game);
}

// Piscina loads the default export to start a thread.
export default choose;
