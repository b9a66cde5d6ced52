import type { Lexicon } from '../lexicon/graph.js';
import type { Action } from '../rules/act.js';
import type { Board } from '../rules/board.js';
import type { Level } from '../rules/choices.js';
import type { Placement } from '../rules/placement.js';
import { type Candidate, Engine, type Position, type Thinking } from './engine.js';
import type { Leaves } from './leave-index.js';
import { type Puzzle, PuzzleFinder } from './puzzle.js';
import { compare as compareMoves, type Comparison } from './review.js';

/** Both are in shared memory, so sending them with every job copies next to nothing. */
interface Job {
  lexicon: Lexicon;
  leaves: Leaves;
}

/** By lexicon. Each holds its lexicon's memory, so the pool replaces this thread once one is idle. */
const engines = new Map<string, Engine>();

function engineFor({ lexicon, leaves }: Job): Engine {
  const engine = engines.get(lexicon.id) ?? new Engine(lexicon, leaves);
  engines.set(lexicon.id, engine);
  return engine;
}

export function choose(job: Job & { position: Position; level: Level; thinking: Thinking }): Action {
  return engineFor(job).choose(job.position, job.level, job.thinking);
}

/** The best plays, and then an exchange if that beats them all. */
export function hints(job: Job & { position: Position }): Candidate[] {
  const engine = engineFor(job);
  const exchange = engine.rank(job.position, 1).filter(({ action }) => action.type === 'exchange');
  return [...engine.hints(job.position), ...exchange];
}

export function compare(job: Job & { position: Position; action: Action; rollouts: number }): Comparison {
  return compareMoves(engineFor(job), job.position, job.action, job.rollouts);
}

export function topPlay(job: Job & { board: Board; rack: string }): Placement | undefined {
  return new PuzzleFinder(job.lexicon, job.leaves).topPlay(job.board, job.rack);
}

export function puzzle(job: Job & { seed: number }): Puzzle | undefined {
  return new PuzzleFinder(job.lexicon, job.leaves).find(job.seed);
}

// Piscina loads the default export to start a thread.
export default choose;
