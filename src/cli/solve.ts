import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Engine } from '../engine/engine.js';
import { MoveGenerator } from '../engine/move-generator.js';
import type { Position } from '../engine/position.js';
import { parseCgp } from '../notation/cgp.js';
import type { Level } from '../rules/game.js';
import { makeStart } from '../rules/placement.js';
import type { Placement } from '../rules/placement.js';
import { scorePlacement } from '../rules/scoring.js';
import { sortTiles } from '../rules/tiles.js';
import { InputError } from '../input-error.js';
import { loadWordList } from '../lexicon/word-list.js';
import type { Lexicon } from '../lexicon/word-list.js';

export interface SolveOptions {
  words?: string;
  top: string;
  level?: Level;
}

type Solver = (position: Position) => object;

const THINKING = { seed: 1, timeLimitMs: 2500 };

export async function solve({ words, top, level }: SolveOptions): Promise<void> {
  if (!/^(\d+|all)$/.test(top)) throw new InputError(`--top takes a whole number or "all", not "${top}".`);
  const { lexicon } = await loadWordList(words);
  const solver = level ? chooser(lexicon, level) : lister(lexicon, top === 'all' ? Infinity : Number(top));
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() === '') continue;
    if (!process.stdout.write(`${JSON.stringify(answer(line, solver))}\n`))
      await once(process.stdout, 'drain');
  }
}

function answer(line: string, solver: Solver): object {
  try {
    return solver(parseCgp(line));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { error: error.message };
  }
}

function lister({ graph }: Lexicon, top: number): Solver {
  const generator = new MoveGenerator(graph);
  return ({ board, rack }) => {
    const found = generator.find(board, rack);
    const moves = Array.from(found.ranked().subarray(0, top), (move) => ({
      move: notate(found.placement(move)),
      score: found.score(move),
    }));
    return { count: found.count, moves };
  };
}

function chooser(lexicon: Lexicon, level: Level): Solver {
  const engine = new Engine(lexicon);
  return (position) => {
    const action = engine.choose(position, level, THINKING);
    if (action.type !== 'play')
      return { move: action.type === 'exchange' ? `-${sortTiles(action.tiles)}` : '-', score: 0 };
    return { move: notate(action.placement), score: scorePlacement(position.board, action.placement).score };
  };
}

const notate = (placement: Placement): string => `${makeStart(placement)} ${placement.letters}`;
