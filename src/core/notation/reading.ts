import { crossing, DIRECTIONS, EMPTY, letterAt, SIZE, step } from '../rules/board.js';
import { type BoardAndRack, checkPlay, type IsWord, requireWholeTiles } from '../rules/legality.js';
import {
  extend,
  laidLetters,
  misplacement,
  normalise,
  place,
  type Placement,
  type Start,
} from '../rules/placement.js';
import { isRefusal } from '../rules/refusal.js';
import { scorePlacement, type Scoring } from '../rules/scoring.js';
import { BLANK, tilesOf, without } from '../rules/tiles.js';
import { spellTiles } from '../tilesets/tile-set.js';
import type { TypedMove } from './move.js';
import type { Refusal } from './refusal.js';
import { caseMarksBlanks, type TypedLetter } from './typing.js';

/** A legal play that typed letters could mean. */
export interface Reading {
  placement: Placement;
  scoring: Scoring;
  /** A blank fills a letter that the player did not mark as one. */
  guessedBlank: boolean;
}

/** The bot never plays a guess: only `certain` is played without a question. */
export type Meaning =
  | { kind: 'certain'; reading: Reading }
  | { kind: 'guessed-blank' | 'other-direction'; reading: Reading }
  /** `across` and `down` are as the player sees them. `reading` is the one that the notation means. */
  | { kind: 'either-direction'; reading: Reading; across: Reading; down: Reading };

const SQUARES = Array.from({ length: SIZE * SIZE }, (_, square) => square);

const isReading = (attempt: Reading | Refusal): attempt is Reading => !isRefusal(attempt);
const refusalsIn = (attempts: (Reading | Refusal)[]): Refusal[] =>
  attempts.flatMap((attempt) => (isReading(attempt) ? [] : attempt));
const spellingsOf = ({ letters, alternatives = [] }: TypedMove): TypedLetter[][] => [
  letters,
  ...alternatives,
];

/** Works out what a move with a square means, allowing for newcomers who write `H8` for either direction. */
export function interpret(
  position: BoardAndRack,
  move: TypedMove,
  start: Start,
  isWord: IsWord,
): Meaning | Refusal {
  const direction = move.direction ?? start.direction;
  const meant = readMoveAt(position, move, { ...start, direction }, isWord);
  // A word that is already there, or that fits in two ways, was meant in this direction.
  const isSettled =
    move.direction ?? (isRefusal(meant) && ['nothing-new', 'ambiguous-dot'].includes(meant.refused));
  if (isSettled) return isRefusal(meant) ? meant : meaningOf(meant);

  const other = readMoveAt(position, move, { ...start, direction: crossing(direction) }, isWord);
  if (isRefusal(other)) return isRefusal(meant) ? moreSpecific(meant, other) : meaningOf(meant);
  if (isRefusal(meant)) return { kind: 'other-direction', reading: other };
  const differ = place(position.board, meant.placement) !== place(position.board, other.placement);
  if (!differ || direction === 'across') return meaningOf(meant);
  const [across, down] = position.tileSet.transposed ? [meant, other] : [other, meant];
  return { kind: 'either-direction', reading: meant, across, down };
}

/** Everywhere that a word fits. A dot at its end is a phone's full stop, and also a tile wherever one makes sense. */
export function fitsOf(position: BoardAndRack, move: TypedMove, isWord: IsWord): Reading[] | Refusal {
  const found = spellingsOf(move)
    .flatMap((letters) => {
      const length = letters.findLastIndex(({ letter }) => letter !== EMPTY) + 1;
      return length < letters.length ? [letters.slice(0, length), letters] : [letters];
    })
    .map((letters) => exactFits(position, { ...move, letters }, isWord));
  const fits = found.flatMap((places) => (isRefusal(places) ? [] : places));
  return fits.length > 0 ? fits : (found[0] ?? []);
}

/** The places for exactly this word, not for a longer one that holds it, with the best score first. */
function exactFits(position: BoardAndRack, move: TypedMove, isWord: IsWord): Reading[] | Refusal {
  const word = move.letters.map(({ letter }) => letter.toUpperCase()).join('');
  const spelled = spellTiles(position.tileSet, word);
  if (word.length < 2) return { refused: 'one-letter' };
  if (move.letters.every(({ mark }) => mark !== 'down') && !isWord(word))
    return requireWholeTiles(position.tileSet, [word]) ?? { refused: 'not-words', words: [spelled] };

  const attempts = (move.direction ? [move.direction] : DIRECTIONS)
    .flatMap((direction) => SQUARES.map((square) => ({ square, direction })))
    .filter((start) => extend(position.board, { ...start, letters: word }).letters === word)
    .map((start) => readAt(position, move.letters, start, isWord));

  const fits = attempts.filter(isReading);
  if (fits.length === 0)
    return { refused: 'fits-nowhere', word: spelled, nearest: mostSpecific(refusalsIn(attempts)) };
  return fits.sort((a, b) => b.scoring.score - a.scoring.score);
}

/** Prefers that the word is already there, then the fewest bad cross-words, then the fewest missing tiles. */
function mostSpecific(refusals: Refusal[]): Refusal | undefined {
  const badCrossings = refusals.filter((refusal) => refusal.refused === 'not-words');
  const shortfalls = refusals.filter((refusal) => refusal.refused === 'missing-tiles');
  return (
    refusals.find(({ refused }) => refused === 'nothing-new') ??
    badCrossings.sort((a, b) => a.words.length - b.words.length)[0] ??
    refusals.find(({ refused }) => refused === 'split-tile') ??
    shortfalls.sort((a, b) => a.tiles.length - b.tiles.length)[0]
  );
}

/** Lays a move from one square in one direction, if just one way to read its word is legal there. */
function readMoveAt(
  position: BoardAndRack,
  move: TypedMove,
  start: Start,
  isWord: IsWord,
): Reading | Refusal {
  const attempts = spellingsOf(move).map((letters) => readAt(position, letters, start, isWord));
  const [reading, another] = attempts.filter(isReading);
  if (another) return { refused: 'ambiguous-dot' };
  return reading ?? refusalsIn(attempts).reduce(moreSpecific);
}

/** Lays typed letters from one square in one direction. */
function readAt(
  position: BoardAndRack,
  typed: TypedLetter[],
  start: Start,
  isWord: IsWord,
): Reading | Refusal {
  const marked = { ...start, letters: lettersToLay(position, typed, start) };
  const fault = misplacement(position.tileSet, position.board, marked);
  if (fault) return fault;

  const filled = fillWithBlanks(position, marked);
  const placement = normalise(position.board, filled);
  const scoring = checkPlay(position, placement, isWord);
  return isRefusal(scoring)
    ? scoring
    : { placement, scoring, guessedBlank: filled.letters !== marked.letters };
}

const meaningOf = (reading: Reading): Meaning => ({
  kind: reading.guessedBlank ? 'guessed-blank' : 'certain',
  reading,
});

/** Of two refusals, the one from the later check, which says more about what the player meant. */
function moreSpecific(first: Refusal, second: Refusal): Refusal {
  const progress = ({ refused }: Refusal): number =>
    ['nothing-new', 'missing-tiles', 'split-tile', 'not-words', 'ambiguous-dot'].indexOf(refused);
  return progress(second) > progress(first) ? second : first;
}

function lettersToLay(
  { tileSet, board, rack }: BoardAndRack,
  typed: TypedLetter[],
  { square, direction }: Start,
): string {
  const isDown = typed.map(({ letter, mark }, index) => {
    const held = letterAt(board, step(square, direction, index))?.toUpperCase();
    return held && letter !== EMPTY ? held === letter.toUpperCase() : mark === 'down';
  });
  const unmarked = typed.filter(({ mark }, index) => !mark && !isDown[index]);
  const keepCase = rack.includes(BLANK) && caseMarksBlanks(tileSet, typed, unmarked);

  return typed
    .map(({ letter, mark }, index) => {
      if (isDown[index]) return EMPTY;
      if (mark === 'blank') return letter.toLowerCase();
      return keepCase ? letter : letter.toUpperCase();
    })
    .join('');
}

/** Real tiles go first; blanks fill the rest, if there are enough of them. */
function fillWithBlanks(position: BoardAndRack, placement: Placement): Placement {
  const { rack } = position;
  const needed = tilesOf(laidLetters(placement));
  const lacking = without(needed, rack);
  const spareBlanks = Array.from(without(rack, needed)).filter((tile) => tile === BLANK);
  if (lacking.length > spareBlanks.length) return placement;
  return Array.from(lacking).reduce((filled, letter) => withBlankFor(position, filled, letter), placement);
}

/** Puts the blank where the play scores most: the last such square, if several tie. */
function withBlankFor({ tileSet, board }: BoardAndRack, placement: Placement, letter: string): Placement {
  const { letters } = placement;
  const choices = Array.from(letters.matchAll(new RegExp(letter, 'g')), ({ index }) => ({
    ...placement,
    letters: letters.slice(0, index) + letter.toLowerCase() + letters.slice(index + 1),
  }));
  const score = (choice: Placement): number => scorePlacement(tileSet, board, choice).score;
  return choices.reduce((best, choice) => (score(choice) >= score(best) ? choice : best));
}
