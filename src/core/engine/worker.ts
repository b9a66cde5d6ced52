import type { Lexicon } from '../lexicon/graph.js';
import type { Action } from '../rules/act.js';
import { type Board, EMPTY_BOARD } from '../rules/board.js';
import type { Level } from '../rules/choices.js';
import { place, type Placement } from '../rules/placement.js';
import { RACK_SIZE } from '../rules/tiles.js';
import { allTilesOf, BLANK } from '../tilesets/tile-set.js';
import { type Candidate, Engine, type Position, type Thinking } from './engine.js';
import type { Leaves } from './leave-index.js';
import { type Puzzle, PuzzleFinder } from './puzzle.js';
import { seededRandom } from './random.js';
import { compare as compareMoves, type Comparison } from './review.js';

/** Both are in shared memory, so sending them with every job copies next to nothing. */
interface Job {
  lexicon: Lexicon;
  leaves: Leaves;
}

const WARM_UP_TURNS = 6;

/** By lexicon. Each holds its lexicon's memory, so the pool replaces this thread once one is idle. */
const tools = new Map<string, { engine: Engine; puzzles: PuzzleFinder }>();

function toolsFor({ lexicon, leaves }: Job): { engine: Engine; puzzles: PuzzleFinder } {
  const found = tools.get(lexicon.id) ?? {
    engine: new Engine(lexicon, leaves),
    puzzles: new PuzzleFinder(lexicon, leaves),
  };
  tools.set(lexicon.id, found);
  return found;
}

export function choose(job: Job & { position: Position; level: Level; thinking: Thinking }): Action {
  return toolsFor(job).engine.choose(job.position, job.level, job.thinking);
}

/** The best plays, and then an exchange if that beats them all. */
export function hints(job: Job & { position: Position }): Candidate[] {
  const engine = toolsFor(job).engine;
  const exchange = engine.rank(job.position, 1).filter(({ action }) => action.type === 'exchange');
  return [...engine.hints(job.position), ...exchange];
}

/** Plays a few turns by their hints, each with a blank. */
export function warmUp(job: Job): void {
  const { tileSet } = job.lexicon;
  const [unseen, random] = [allTilesOf(tileSet), seededRandom(1)];
  const draw = (): string => unseen.charAt(random() * unseen.length);
  const opening = { tileSet, unseen, bagCount: unseen.length, settings: {}, scoreless: [], passes: [] };
  const seats = { seat: 0, active: [0], scores: [0], rackSizes: [RACK_SIZE] };
  let board = EMPTY_BOARD;
  for (let turn = 0; turn < WARM_UP_TURNS; turn++) {
    const rack = Array.from({ length: RACK_SIZE - 1 }, draw).join('') + BLANK;
    const [best] = hints({ ...job, position: { ...opening, ...seats, board, rack } });
    if (best?.action.type === 'play') board = place(board, best.action.placement);
  }
}

export function compare(job: Job & { position: Position; action: Action; rollouts: number }): Comparison {
  return compareMoves(toolsFor(job).engine, job.position, job.action, job.rollouts);
}

export function topPlay(job: Job & { board: Board; rack: string }): Placement | undefined {
  return toolsFor(job).puzzles.topPlay(job.board, job.rack);
}

export function puzzle(job: Job & { seed: number }): Puzzle | undefined {
  return toolsFor(job).puzzles.find(job.seed);
}

// Piscina loads the default export to start a thread.
export default choose;
