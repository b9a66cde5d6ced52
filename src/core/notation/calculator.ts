import { requireLetters } from '../rules/legality.js';
import { isRefusal } from '../rules/refusal.js';
import { scoreWords, type Scoring } from '../rules/scoring.js';
import { BLANK, isBlank, RACK_SIZE } from '../rules/tiles.js';
import { foldWord, joinTiles, spellTiles, type TileSet, withMiddleDots } from '../tilesets/tile-set.js';
import { mayBeLoanword, type OtherLanguages, otherLanguagesOf } from './other-languages.js';
import type { Refusal } from './refusal.js';
import {
  caseMarksBlanks,
  letterPattern,
  MAX_TYPED_LENGTH,
  tidy,
  trimDecoration,
  typedLetters,
} from './typing.js';

export const LOWER_CASES = ['tile', 'blank'] as const;
export type LowerCase = (typeof LOWER_CASES)[number];

export interface Bonuses {
  /** Positions from 1, or letters. */
  doubleLetter?: string;
  tripleLetter?: string;
  wordMultiplier?: number;
  bingo?: boolean;
  /** Overrides the guess about what lower case means. */
  lowerCase?: LowerCase;
}

export interface Calculation extends Scoring {
  tileSet: TileSet;
  /** The word as it was typed, such as `café` or `don't`, to repeat in the answer. */
  typed: string;
  /** One character a tile. */
  letters: string;
  /** Characters that are no tile, once each. */
  ignored: string[];
  /** Accents were dropped that make other tiles in these languages, which the answer should offer. */
  otherLanguages?: OtherLanguages;
}

/** Scores any word, off the board. */
export function calculate(tileSet: TileSet, text: string, bonuses: Bonuses = {}): Calculation | Refusal {
  if (Array.from(text).length > MAX_TYPED_LENGTH) return { refused: 'too-long', limit: MAX_TYPED_LENGTH };
  const folded = joinTiles(tileSet, withMiddleDots(tileSet, tidy(tileSet, text)));
  const tile = new RegExp(`\\[${letterPattern(tileSet)}+\\]|${letterPattern(tileSet)}|\\?`, 'gi');
  const letters = lettersIn(tileSet, folded.match(tile) ?? [], bonuses.lowerCase);
  const missingLetter = requireLetters(tileSet, letters);
  const otherLanguages = otherLanguagesOf(tileSet, text);
  if (otherLanguages && (missingLetter || !mayBeLoanword(otherLanguages)))
    return { refused: 'other-language', ...otherLanguages };
  const letterMultipliers = missingLetter ?? multipliersFor(tileSet, letters, bonuses);
  if (isRefusal(letterMultipliers)) return letterMultipliers;
  if (bonuses.bingo && letters.length < RACK_SIZE) return { refused: 'short-bingo' };

  const word = { letters, letterMultipliers, wordMultiplier: bonuses.wordMultiplier ?? 1 };
  return {
    ...scoreWords(tileSet, [word], bonuses.bingo ?? false),
    tileSet,
    typed: trimDecoration(text) || text,
    letters,
    ignored: [...new Set(folded.replace(tile, ''))],
    otherLanguages,
  };
}

/** `groups` are single letters, and runs of blanks in brackets. */
function lettersIn(tileSet: TileSet, groups: string[], lowerCase?: LowerCase): string {
  const typed = groups.flatMap((group) =>
    group.length > 1 ? typedLetters(tileSet, group.slice(1, -1), 'blank') : typedLetters(tileSet, group),
  );
  const unmarked = typed.map((one) => (one.mark ? { letter: BLANK } : one));
  const keepCase = lowerCase ? lowerCase === 'blank' : caseMarksBlanks(tileSet, unmarked);
  return typed
    .map(({ letter, mark }) => (mark ? letter.toLowerCase() : keepCase ? letter : letter.toUpperCase()))
    .join('');
}

function multipliersFor(
  tileSet: TileSet,
  letters: string,
  { doubleLetter = '', tripleLetter = '' }: Bonuses,
): number[] | Refusal {
  const tiles = Array.from(letters);
  const multipliers = tiles.map(() => 1);
  const premiums = [doubleLetter, tripleLetter].flatMap((list, index) =>
    (foldWord(tileSet, tidy(tileSet, list)).match(/\d+|[^\s,;]/gu) ?? []).map((text) => ({
      text,
      multiplier: index + 2,
    })),
  );
  const isPosition = ({ text }: { text: string }): boolean => /\d/.test(text);
  const isNamed = (tile: string, name: string): boolean =>
    name === BLANK ? isBlank(tile) : tile.toUpperCase() === name;

  // Positions go first, so that a letter takes an occurrence that they left.
  for (const premium of [
    ...premiums.filter(isPosition),
    ...premiums.filter((premium) => !isPosition(premium)),
  ]) {
    const index = isPosition(premium)
      ? Number(premium.text) - 1
      : tiles.findIndex((tile, i) => multipliers[i] === 1 && isNamed(tile, premium.text));
    if (multipliers[index] !== 1) return { refused: 'bad-bonus', text: spellTiles(tileSet, premium.text) };
    multipliers[index] = premium.multiplier;
  }
  return multipliers;
}
