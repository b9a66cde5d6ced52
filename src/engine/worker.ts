import type { Lexicon } from '../lexicon/graph.js';
import type { Action } from '../rules/act.js';
import type { Level } from '../rules/game.js';
import type { Board } from '../rules/board.js';
import type { Placement } from '../rules/placement.js';
import type { Language } from '../rules/tile-set.js';
import { Engine } from './engine.js';
import type { Candidate, Position, Thinking } from './engine.js';
import type { Leaves } from './leaves.js';
import { compare as compareMoves } from './review.js';
import type { Comparison } from './review.js';
import { PuzzleFinder } from './puzzle.js';
import type { Puzzle } from './puzzle.js';

/** Both are in shared memory, so sending them with every job copies next to nothing. */
interface Job {
  lexicon: Lexicon;
  leaves: Leaves;
}

/** A process has one word list for each language. */
const engines = new Map<Language, Engine>();

function engineFor({ lexicon, leaves }: Job): Engine {
  const { language } = lexicon.tileSet;
  if (!engines.has(language)) engines.set(language, new Engine(lexicon, leaves));
  return engines.get(language)!;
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
