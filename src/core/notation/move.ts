import { type Board, COLUMNS, type Direction, EMPTY, SIZE, squareAt } from '../rules/board.js';
import { requireLetters } from '../rules/legality.js';
import { type Orientation, shownDirection } from '../rules/orientation.js';
import { makeStart, type Placement, spell, type Start } from '../rules/placement.js';
import { isRefusal } from '../rules/refusal.js';
import { BLANK, isBlank } from '../rules/tiles.js';
import { joinTiles, spellTiles, type TileSet, withMiddleDots } from '../tilesets/tile-set.js';
import type { Refusal } from './refusal.js';
import {
  cleanTyping,
  DECORATION,
  letterPattern,
  MAX_TYPED_LENGTH,
  type TypedLetter,
  typedLetters,
} from './typing.js';

/** A move as it was typed. The square and the direction may be in `word`, or given apart. */
export interface MoveText {
  word: string;
  at?: string;
  /** As the player sees the board. */
  direction?: Direction;
}

export interface TypedMove {
  letters: TypedLetter[];
  /** Other ways to read the word. In Catalan `l.l` may be the tile L·L, or two Ls around a tile already down. */
  alternatives?: TypedLetter[][];
  start?: Start;
  /** Only if it was stated. Like `start`, it is as placements are stored, however the board is shown. */
  direction?: Direction;
}

/** What follows this in a move is a remark, such as its points, so that a label can be sent as a move. */
export const REMARK = '·';
/** Inside a word, the same dot is part of L·L. */
const REMARK_START = /\s·|·(?![\p{L}[(])/u;

/** Starts a label that is not a move. */
export const NOTICE = '💬';

const ARROWS = /([→➡↓⬇])/gu;
const DIRECTION_WORDS = new Map<string, Direction>([
  ...[
    'across',
    'a',
    'right',
    'h',
    'horizontal',
    'horizontale',
    'horizontalement',
    'horitzontal',
    'horizontaal',
    'orizzontale',
    'poziomo',
    'waagerecht',
    'waagrecht',
    '→',
    '➡',
  ].map((word) => [word, 'across'] as const),
  ...[
    'down',
    'd',
    'v',
    'vertical',
    'verticale',
    'verticalement',
    'verticaal',
    'pionowo',
    'vertikal',
    'senkrecht',
    '↓',
    '⬇',
  ].map((word) => [word, 'down'] as const),
]);

const withoutFullStop = (token: string): string => token.replace(/([^.])\.+$/, '$1');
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
  const remark = text.search(REMARK_START);
  if (remark >= 0) return parseMove(tileSet, text.slice(0, remark));
  const stray = tokenise(tileSet, at).find((token) => !isSquareLike(token) && !directionOf(token));
  if (stray) return { refused: 'bad-square', text: stray, transposed: tileSet.transposed };
  const tokens = [...withoutAt(tokenise(tileSet, text)), ...tokenise(tileSet, at)];

  const start = pickStart(tileSet, tokens.filter(isSquareLike));
  if (isRefusal(start)) return start;
  const parts = pickWord(
    tileSet,
    tokens.filter((token) => !isSquareLike(token)),
  );
  if (isRefusal(parts)) return parts;
  if (direction && parts.direction && direction !== parts.direction) return { refused: 'two-directions' };
  // From a square, a word runs on through any tile after it, so a last dot can only be a phone's.
  const word = parseWordOfMove(tileSet, start ? withoutFullStop(parts.word) : parts.word);
  const stated = direction ?? parts.direction;
  return isRefusal(word) ? word : { ...word, start, direction: stated && shownDirection(tileSet, stated) };
}

/** Spells a placement so that `parseMove` has just one reading of it: `H4 down QU[I]RK`. */
export function makeMove(
  tileSet: TileSet,
  board: Board,
  placement: Placement,
  directions?: Record<Direction, string>,
): string {
  const shown = shownDirection(tileSet, placement.direction);
  const direction = directions?.[shown] ?? shown;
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
export function makeTyped(tileSet: TileSet, { letters, alternatives, start, direction }: TypedMove): string {
  // The last alternative keeps every dot, so it has all the readings again. Its `l.l` takes three letters for one tile.
  const kept = alternatives?.at(-1)?.slice(0, SIZE + 3) ?? letters.slice(0, SIZE + 1);
  const word = kept
    .map(({ letter, mark, ligature }) => {
      if (mark && letter !== EMPTY) return mark === 'blank' ? `[${letter}]` : `(${letter})`;
      return ligature ?? letter;
    })
    .join('')
    // Both tiles of a ligature have just written it.
    .replace(/(.)\1/gu, (pair, one: string) => (kept.some(({ ligature }) => ligature === one) ? one : pair));
  return [
    start && makeStart(start),
    spellTiles(tileSet, word),
    direction && shownDirection(tileSet, direction),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Splits a move into its word, square and direction. */
function tokenise(tileSet: TileSet, text: string): string[] {
  const spaced = joinSquares(cleanTyping(tileSet, text).replace(DECORATION, ' ').replace(ARROWS, ' $1 '));
  // Only the board can tell what the dot of `l.l` means, so it is kept for now.
  const dotted = spaced.replace(/[^.]+/g, (part) => withMiddleDots(tileSet, part));
  return dotted
    .split(/[\s,;:\p{Dash}]+/u)
    .map((token) => (isSquareLike(token) ? withoutFullStop(token) : token))
    .filter((token) => /[^.]/.test(token));
}

/**
 * Joins a square typed as `8-G`, `G-8`, `8 g` or `g 8`, and parts it from a word that a dash ties it to. The page runs
 * this, and Safari before 16.4 has no look-behind.
 */
function joinSquares(text: string): string {
  return text
    .replace(
      /\b(\d+)\s*\p{Dash}\s*([a-o])\b(?!\p{L})|(^|[^\p{L}\w])([a-o])\s*\p{Dash}\s*(\d+)\b/giu,
      '$1$2$3$4$5',
    )
    .replace(
      /((?:^|[^\p{L}\w])[a-z]\s+)?\b(\d+)\s+([a-o])(?=\.?(?!\S))/giu,
      (found, letterBefore: string | undefined, row: string, column: string) =>
        letterBefore ? found : row + column,
    )
    .replace(/(^|\s)([a-o])\s+(\d+)\b(?!\s+[a-z](?!\S))/gi, '$1$2$3')
    .replace(/(\d[a-o])\p{Dash}|\p{Dash}(?=[a-o]\d)/giu, '$1 ');
}

function pickStart({ transposed }: Orientation, tokens: string[]): Start | Refusal | undefined {
  const text = tokens.find((token) => !parseStart(token));
  if (text) return { refused: 'bad-square', text, transposed };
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

function pickWord(
  { transposed }: Orientation,
  tokens: string[],
): { word: string; direction?: Direction } | Refusal {
  const [first, second, ...more] = [...tokens.filter((token) => !isArrow(token)), ...tokens.filter(isArrow)];
  if (first === undefined || isArrow(first)) return { refused: 'no-word', transposed };
  if (second === undefined) return { word: first };
  if (more.length === 0 && directionOf(second)) return { word: first, direction: directionOf(second) };
  if (more.length === 0 && directionOf(first)) return { word: second, direction: directionOf(first) };
  return { refused: 'several-words', words: tokens, transposed };
}

/** Reads a word with each `l.l` as the tile L·L, and then with one or none of them as that tile. */
function parseWordOfMove(
  tileSet: TileSet,
  text: string,
): Pick<TypedMove, 'letters' | 'alternatives'> | Refusal {
  const joined = withMiddleDots(tileSet, text);
  const letters = parseLetters(tileSet, joined);
  if (isRefusal(letters)) return letters;
  const spellings = new Set(
    Array.from(text, (_, at) => text.slice(0, at) + joined.charAt(at) + text.slice(at + 1)),
  );
  const alternatives = [...spellings]
    .filter((spelling) => spelling !== text)
    .concat(text)
    .filter((spelling) => spelling !== joined)
    .map((spelling) => parseLetters(tileSet, spelling))
    .filter((parsed): parsed is TypedLetter[] => !isRefusal(parsed));
  return alternatives.length > 0 ? { letters, alternatives } : { letters };
}

function parseLetters(tileSet: TileSet, text: string): TypedLetter[] | Refusal {
  if (text.includes(BLANK)) return { refused: 'unnamed-blank' };
  const word = joinTiles(tileSet, text);
  const letter = letterPattern(tileSet);
  const groups = word.match(new RegExp(`\\[${letter}+\\]|\\(${letter}+\\)|${letter}|\\.`, 'gi')) ?? [];
  if (groups.join('') !== word) return { refused: 'bad-letters', text };
  const letters = groups.flatMap((group) =>
    group.length === 1
      ? typedLetters(tileSet, group, group === EMPTY ? 'down' : undefined)
      : typedLetters(tileSet, group.slice(1, -1), group[0] === '[' ? 'blank' : 'down'),
  );
  return (
    requireLetters(
      tileSet,
      letters
        .map((typed) => typed.letter)
        .join('')
        .replaceAll(EMPTY, ''),
    ) ?? letters
  );
}
