import { type Board, COLUMNS, type Direction, EMPTY, SIZE, squareAt } from '../rules/board.js';
import { requireLetters } from '../rules/legality.js';
import { makeStart, type Placement, spell, type Start } from '../rules/placement.js';
import { isRefusal } from '../rules/refusal.js';
import { BLANK, isBlank } from '../rules/tiles.js';
import { joinTiles, spellTiles, type TileSet } from '../tilesets/tile-set.js';
import type { Refusal } from './refusal.js';
import { DECORATION, letterPattern, MAX_TYPED_LENGTH, uncorrect } from './typing.js';

export interface TypedLetter {
  /** A tile in the case that it was typed in; `EMPTY` for a dot. */
  letter: string;
  /** `[C]` is a blank; `(C)` and `.` are already down. */
  mark?: 'blank' | 'down';
}

/** A move as it was typed. The square and the direction may be in `word`, or given apart. */
export interface MoveText {
  word: string;
  at?: string;
  direction?: Direction;
}

export interface TypedMove {
  letters: TypedLetter[];
  start?: Start;
  /** Only if it was stated. */
  direction?: Direction;
}

/** What follows this in a move is a remark, such as its points, so that a label can be sent as a move. */
export const REMARK = '·';

/** Starts a label that is not a move. */
export const NOTICE = '💬';

const ARROWS = /([→➡↓⬇])/gu;
const DIRECTION_WORDS = new Map<string, Direction>([
  ...['across', 'a', 'right', 'h', 'horizontal', 'horizontalement', 'waagerecht', 'waagrecht', '→', '➡'].map(
    (word) => [word, 'across'] as const,
  ),
  ...['down', 'd', 'v', 'vertical', 'verticalement', 'vertikal', 'senkrecht', '↓', '⬇'].map(
    (word) => [word, 'down'] as const,
  ),
]);

const withoutFullStop = (token: string): string => token.replace(/(?<=[^.])\.+$/, '');
const directionOf = (token = ''): Direction | undefined =>
  DIRECTION_WORDS.get(withoutFullStop(token).toLowerCase());
const isArrow = (token: string): boolean => token.search(ARROWS) === 0;
const isSquareLike = (token = ''): boolean => /\d/.test(token) && !/[a-z].*[a-z]/i.test(token);

export function parseStart(text: string): Start | undefined {
  const [, before, row, after] = /^([A-O])?-?(\d{1,2})-?([A-O])?$/.exec(text.toUpperCase()) ?? [];
  const column = before ?? after;
  if (!column || (before && after) || Number(row) < 1 || Number(row) > SIZE) return undefined;
  return {
    square: squareAt(Number(row) - 1, COLUMNS.indexOf(column)),
    direction: before ? 'down' : 'across',
  };
}

/** Reads a move as people type it. `at` and `direction` are parts that were given separately. */
export function parseMove(
  tileSet: TileSet,
  text: string,
  at = '',
  direction?: Direction,
): TypedMove | Refusal {
  if (text.trimStart().startsWith(NOTICE)) return { refused: 'only-a-notice' };
  if (Math.max(text.length, at.length) > MAX_TYPED_LENGTH)
    return { refused: 'too-long', limit: MAX_TYPED_LENGTH };
  // A label is a whole move, which the other options have already been worked into.
  if (text.includes(REMARK)) return parseMove(tileSet, text.slice(0, text.indexOf(REMARK)));
  const stray = tokenise(tileSet, at).find((token) => !isSquareLike(token) && !directionOf(token));
  if (stray) return { refused: 'bad-square', text: stray };
  const tokens = [...withoutAt(tokenise(tileSet, text)), ...tokenise(tileSet, at)];

  const start = pickStart(tokens.filter(isSquareLike));
  if (isRefusal(start)) return start;
  const parts = pickWord(tokens.filter((token) => !isSquareLike(token)));
  if (isRefusal(parts)) return parts;
  if (direction && parts.direction && direction !== parts.direction) return { refused: 'two-directions' };
  // From a square, a word runs on through any tile after it, so a last dot can only be a phone's.
  const letters = parseLetters(tileSet, start ? withoutFullStop(parts.word) : parts.word);
  return isRefusal(letters) ? letters : { letters, start, direction: direction ?? parts.direction };
}

/** Spells a placement so that `parseMove` has just one reading of it: `H4 down QU[I]RK`. */
export function makeMove(
  tileSet: TileSet,
  board: Board,
  placement: Placement,
  directions?: Record<Direction, string>,
): string {
  const direction = directions?.[placement.direction] ?? placement.direction;
  const word = Array.from(spell(board, placement).toUpperCase(), (letter, index) =>
    isBlank(placement.letters.charAt(index)) ? `[${letter}]` : letter,
  ).join('');
  // Of two words that could each be the direction, the first is read as the word.
  const parts = directionOf(word) ? [word, direction] : [direction, word];
  return spellTiles(tileSet, [makeStart(placement), ...parts].join(' '));
}

/**
 * Spells a typed move so that `parseMove` reads it the same again, and briefly enough for a menu's id. Each `…` is
 * three dots, so letters are cut where they are already too many for the board.
 */
export function makeTyped(tileSet: TileSet, { letters, start, direction }: TypedMove): string {
  const marked = ({ letter, mark }: TypedLetter): string =>
    mark === 'blank' ? `[${letter}]` : `(${letter})`;
  const word = letters
    .slice(0, SIZE + 1)
    .map((typed) => (typed.mark && typed.letter !== EMPTY ? marked(typed) : typed.letter));
  return [start && makeStart(start), spellTiles(tileSet, word.join('')), direction].filter(Boolean).join(' ');
}

/** Splits a move into its word, square and direction, joining a square typed as `8-G` or `8 g`. */
function tokenise(tileSet: TileSet, text: string): string[] {
  return uncorrect(tileSet, text)
    .replace(DECORATION, ' ')
    .replace(ARROWS, ' $1 ')
    .replace(
      /\b(\d+)\s*\p{Dash}\s*([a-o])\b(?!\p{L})|(?<!\p{L})\b([a-o])\s*\p{Dash}\s*(\d+)\b/giu,
      '$1$2$3$4',
    )
    .replace(/(?<!(?<!\p{L})\b[a-z]\s+)\b(\d+)\s+([a-o])(?=\.?(?!\S))/giu, '$1$2')
    .replace(/(?<!\S)([a-o])\s+(\d+)\b(?!\s+[a-z](?!\S))/gi, '$1$2')
    .split(/[\s,;:\p{Dash}]+/u)
    .map((token) => (isSquareLike(token) ? withoutFullStop(token) : token))
    .filter((token) => /[^.]/.test(token));
}

function pickStart(tokens: string[]): Start | Refusal | undefined {
  const text = tokens.find((token) => !parseStart(token));
  if (text) return { refused: 'bad-square', text };
  const starts = tokens.map(parseStart);
  return new Set(starts.map((start) => start?.square)).size > 1 ? { refused: 'two-squares' } : starts[0];
}

/** Drops the `at` of `cat at g8`, unless AT is the word to play. */
function withoutAt(tokens: string[]): string[] {
  const index = tokens.findIndex((token, i) => token.toLowerCase() === 'at' && isSquareLike(tokens[i + 1]));
  const rest = tokens.filter((_, i) => i !== index);
  const words = rest.filter((token) => !isSquareLike(token) && !isArrow(token));
  const isTheWord = words.length === 0 || (index === 0 && words.length === 1 && directionOf(words[0]));
  return isTheWord ? tokens : rest;
}

function pickWord(tokens: string[]): { word: string; direction?: Direction } | Refusal {
  const [first, second, ...more] = [...tokens.filter((token) => !isArrow(token)), ...tokens.filter(isArrow)];
  if (first === undefined || isArrow(first)) return { refused: 'no-word' };
  if (second === undefined) return { word: first };
  if (more.length === 0 && directionOf(second)) return { word: first, direction: directionOf(second) };
  if (more.length === 0 && directionOf(first)) return { word: second, direction: directionOf(first) };
  return { refused: 'several-words', words: tokens };
}

function parseLetters(tileSet: TileSet, text: string): TypedLetter[] | Refusal {
  if (text.includes(BLANK)) return { refused: 'unnamed-blank' };
  const word = joinTiles(tileSet, text);
  const letter = letterPattern(tileSet);
  const groups = word.match(new RegExp(`\\[${letter}+\\]|\\(${letter}+\\)|${letter}|\\.`, 'gi')) ?? [];
  if (groups.join('') !== word) return { refused: 'bad-letters', text };
  const lacking = requireLetters(tileSet, word.replace(/\P{L}/gu, ''));
  if (lacking) return lacking;
  return groups.flatMap((group): TypedLetter[] => {
    if (group.length === 1) return [group === EMPTY ? { letter: group, mark: 'down' } : { letter: group }];
    return Array.from(group.slice(1, -1), (letter) => ({
      letter,
      mark: group[0] === '[' ? 'blank' : 'down',
    }));
  });
}
