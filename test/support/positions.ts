import { pino } from 'pino';
import { checkWordLists } from '../../src/core/lexicon/word-lists.js';
import { parseMove, parseStart } from '../../src/core/notation/move.js';
import { interpret } from '../../src/core/notation/reading.js';
import { act, startGame } from '../../src/core/rules/act.js';
import { DIRECTIONS, EMPTY, EMPTY_BOARD, letterAt, SIZE, step } from '../../src/core/rules/board.js';
import { checkPlay } from '../../src/core/rules/legality.js';
import { normalise, place } from '../../src/core/rules/placement.js';
import { isRefusal } from '../../src/core/rules/refusal.js';
import { bagOf, stateOf } from '../../src/core/rules/state.js';
import { ENGLISH_TILES } from '../../src/core/tilesets/english.js';
import { seeded } from './seeded.js';

export const lists = await checkWordLists({}, pino({ level: 'silent' }));
export const words = lists.english;
export const isWord = (word) => words.has(word);

let requests = 0;
const random = seeded(1);
export const ruleContext = (more = {}) => ({ now: 0, requestId: `c${requests++}`, random, isWord, ...more });

/** `8G CAT` or `8G ...s`, exactly as recorded. */
export function at(move) {
  const [start, letters] = move.split(' ');
  return { ...parseStart(start), letters };
}

export const boardWith = (...moves) => moves.map(at).reduce(place, EMPTY_BOARD);

/** What a typed move means on a board, or why it is refused. */
export function meaningOf(text, rack, board = EMPTY_BOARD) {
  const move = parseMove(ENGLISH_TILES, text);
  return isRefusal(move)
    ? move
    : interpret({ tileSet: ENGLISH_TILES, board, rack }, move, move.start, isWord);
}

export function gameWith(racks, settings = {}) {
  const players = racks.map((_, seat) => ({ id: `${seat + 1}`, name: `P${seat + 1}` }));
  return {
    ...startGame(
      { language: 'en', wordList: 'test', board: 'text', ...settings },
      ENGLISH_TILES,
      players,
      ruleContext({ random: () => 0 }),
    ),
    racks,
  };
}

/** Drains the bag to `count` by laying its tiles along the top rows, as a play that scored nothing. */
export function withBag(game, count, now = 0) {
  const tiles = bagOf(game).slice(count).replaceAll('?', 'e');
  const rows = tiles.match(/.{1,15}/g).map((letters, row) => ({
    event: {
      type: 'play',
      seat: game.players.length - 1,
      placement: at(`${row + 1}A ${letters}`),
      words: [letters],
      score: 0,
      at: now,
    },
    requestId: `row${row}`,
  }));
  return { ...game, log: [...game.log, ...rows] };
}

/** Takes turns in order. A string is a play; `-` passes and `-QV` exchanges. */
export function after(game, ...moves) {
  return moves.reduce((current, move) => {
    const next = attempt(current, move);
    if (isRefusal(next)) throw new Error(`${JSON.stringify(move)}: ${JSON.stringify(next)}`);
    return next;
  }, game);
}

export function attempt(game, move) {
  const {
    seat = stateOf(game).toMove,
    now = 0,
    ...action
  } = typeof move === 'string' ? actionOf(move) : move;
  return act(game, seat, action, ruleContext({ now }));
}

function actionOf(move) {
  if (move === '-') return { type: 'pass' };
  return move.startsWith('-')
    ? { type: 'exchange', tiles: move.slice(1) }
    : { type: 'play', placement: at(move) };
}

/** Some legal play of two tiles or one, found by trying them all. */
export function anyPlay({ board, rack }) {
  const tiles = Array.from(rack, (tile) => (tile === '?' ? 'a' : tile));
  const pairs = tiles.flatMap((first, i) => tiles.filter((_, j) => i !== j).map((second) => first + second));
  for (const letters of new Set([...pairs, ...tiles])) {
    for (let square = 0; square < SIZE * SIZE; square++) {
      for (const direction of board[square] === EMPTY ? DIRECTIONS : []) {
        const through = letters.length > 1 && letterAt(board, step(square, direction)) ? EMPTY : '';
        const placement = { square, direction, letters: letters[0] + through + letters.slice(1) };
        if (!isRefusal(checkPlay({ tileSet: ENGLISH_TILES, board, rack }, placement, isWord)))
          return normalise(board, placement);
      }
    }
  }
}
