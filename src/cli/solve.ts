import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Tile } from '../core/engine/alphabet.js';
import { Engine } from '../core/engine/engine.js';
import { THINKING_MS } from '../core/engine/levels.js';
import { MoveGenerator } from '../core/engine/move-generator.js';
import type { Move } from '../core/engine/move-list.js';
import type { Position } from '../core/engine/position.js';
import { directionOf, SQUARES } from '../core/engine/slots.js';
import { InputError } from '../core/input-error.js';
import type { Lexicon } from '../core/lexicon/graph.js';
import { loadWordList } from '../core/lexicon/word-list.js';
import { parseCgp, tilesNamedIn } from '../core/notation/cgp.js';
import { makeRecorded } from '../core/notation/recorded-tiles.js';
import type { Action } from '../core/rules/act.js';
import { EMPTY } from '../core/rules/board.js';
import type { Level } from '../core/rules/choices.js';
import type { Language } from '../core/rules/game.js';
import { makeStart } from '../core/rules/placement.js';
import { scorePlacement } from '../core/rules/scoring.js';
import { sortTiles } from '../core/rules/tiles.js';
import { TILE_SETS } from '../core/tilesets/index.js';
import type { TileSet } from '../core/tilesets/tile-set.js';

export interface SolveOptions {
  /** Without it, each line is in the language that it names, or else in English. */
  language?: Language;
  words?: string;
  top: string;
  level?: Level;
  analyse?: boolean;
}

/** Gives the answer as JSON. */
type Solver = (position: Position) => string;

const THINKING = { seed: 1, timeLimitMs: THINKING_MS };
/** Work, not time, so that a slow machine gives the same answers. */
const ANALYSING = { seed: 1, timeLimitMs: Infinity, rollouts: 20_000 };

export async function solve(options: SolveOptions): Promise<void> {
  const { language, words, top, level, analyse } = options;
  if (!/^(\d+|all)$/.test(top)) throw new InputError(`--top takes a whole number or "all", not "${top}".`);
  const count = top === 'all' ? Infinity : Number(top);
  const solvers = new Map<Language, Promise<Solver>>();

  function solverFor(language: Language): Promise<Solver> {
    const solver =
      solvers.get(language) ??
      loadWordList(language, words).then(({ lexicon }) =>
        level ? chooser(lexicon, level) : (analyse ? analyser : lister)(lexicon, count),
      );
    solvers.set(language, solver);
    return solver;
  }

  async function answer(line: string): Promise<string> {
    try {
      const tileSet = tileSetFor(line, options);
      const position = parseCgp(tileSet, line);
      const solver = await solverFor(tileSet.language).catch((error: unknown) => {
        throw error instanceof InputError
          ? wrongOptions(tileSet, 'which have no built-in word list', true)
          : error;
      });
      return solver(position);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return JSON.stringify({ error: error.message });
    }
  }

  // A list that the options ask for must load, or no line could be answered.
  if (language ?? words) await solverFor(language ?? 'en');
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() === '') continue;
    if (!process.stdout.write(`${await answer(line)}\n`)) await once(process.stdout, 'drain');
  }
}

/** The tiles that a line names, if the options allow them. `--words` alone is an English list. */
function tileSetFor(line: string, { language, words }: SolveOptions): TileSet {
  const { tileSet, lexicon } = tilesNamedIn(line);
  const given = language ?? (words === undefined ? undefined : 'en');
  if (tileSet && given && tileSet.language !== given)
    throw wrongOptions(tileSet, `not ${TILE_SETS[given].distribution} ones`, words !== undefined);
  if (lexicon && !tileSet && !given)
    throw new InputError(`The language of the lexicon "${lexicon}" is not known. Pass it with --language.`);
  return tileSet ?? TILE_SETS[given ?? 'en'];
}

const wrongOptions = ({ distribution, language }: TileSet, cause: string, needsWords: boolean): InputError =>
  new InputError(
    `The position is for ${distribution} tiles, ${cause}. Pass --language ${language}${needsWords ? ` and --words with a list in ${distribution}` : ''}.`,
  );

/** It writes the JSON itself, from parts spelled once, since a position can have a hundred thousand moves. */
function lister(lexicon: Lexicon, top: number): Solver {
  const generator = new MoveGenerator(lexicon);
  const { alphabet, letters } = generator.grid;
  const starts = Array.from(SQUARES, (square, slot) => makeStart({ square, direction: directionOf(slot) }));
  const names: string[] = [];
  const nameOf = (tile: Tile): string =>
    (names[tile] ??= makeRecorded(lexicon.tileSet, alphabet.decode([tile])));
  function describe({ start, tiles, score }: Move): string {
    let word = '';
    for (let slot = start, laid = 0; laid < tiles.length || letters[slot]; slot++)
      word += letters[slot] ? EMPTY : nameOf(tiles[laid++]!);
    return `{"move":"${starts[start]} ${word}","score":${score}}`;
  }
  return ({ board, rack }) => {
    const found = generator.find(board, rack);
    const moves = Array.from(found.ranked().subarray(0, top), (index) => describe(found.move(index)));
    return `{"count":${found.count},"moves":[${moves.join()}]}`;
  };
}

function chooser(lexicon: Lexicon, level: Level): Solver {
  const engine = new Engine(lexicon);
  return (position) => {
    const action = engine.choose(position, level, THINKING);
    const score =
      action.type === 'play' ? scorePlacement(position.tileSet, position.board, action.placement).score : 0;
    return JSON.stringify({ move: notateAction(position.tileSet, action), score });
  };
}

function analyser(lexicon: Lexicon, top: number): Solver {
  const engine = new Engine(lexicon);
  return (position) => {
    const options = { ...ANALYSING, count: Math.max(1, top), vocabulary: 'all' } as const;
    const { method, exact, moves } = engine.analyse(position, options);
    const listed = moves.slice(0, top).map(({ action, score, value, win, winError }) => ({
      move: notateAction(position.tileSet, action),
      score,
      value: Number(value.toFixed(1)),
      ...(method === 'simulation' && { win: Number(win.toFixed(4)), error: Number(winError.toFixed(4)) }),
    }));
    return JSON.stringify({ method, exact, moves: listed });
  };
}

function notateAction(tileSet: TileSet, action: Action): string {
  if (action.type === 'play')
    return `${makeStart(action.placement)} ${makeRecorded(tileSet, action.placement.letters)}`;
  return action.type === 'exchange' ? `-${makeRecorded(tileSet, sortTiles(tileSet, action.tiles))}` : '-';
}
