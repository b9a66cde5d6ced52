import { requireLetters } from '../rules/legality.js';
import { isRefusal } from '../rules/refusal.js';
import { scoreWords, type Scoring } from '../rules/scoring.js';
import { BLANK, isBlank, RACK_SIZE } from '../rules/tiles.js';
import { joinTiles, spellTiles, type TileSet } from '../tilesets/tile-set.js';
import type { Refusal } from './refusal.js';
import { caseMarksBlanks, letterPattern, MAX_TYPED_LENGTH, tidy } from './typing.js';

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
  /** One character a tile. */
  letters: string;
  /** Characters that are no tile, once each. */
  ignored: string[];
}

/** Scores any word, off the board. */
export function calculate(tileSet: TileSet, text: string, bonuses: Bonuses = {}): Calculation | Refusal {
  if (Array.from(text).length > MAX_TYPED_LENGTH) return { refused: 'too-long', limit: MAX_TYPED_LENGTH };
  const folded = joinTiles(tileSet, tidy(tileSet, text));
  const tile = new RegExp(`\\[${letterPattern(tileSet)}+\\]|${letterPattern(tileSet)}|\\?`, 'gi');
  const letters = lettersIn(folded.match(tile) ?? [], bonuses.lowerCase);
  const letterMultipliers = requireLetters(tileSet, letters) ?? multipliersFor(tileSet, letters, bonuses);
  if (isRefusal(letterMultipliers)) return letterMultipliers;
  if (bonuses.bingo && letters.length < RACK_SIZE) return { refused: 'short-bingo' };

  const word = { letters, letterMultipliers, wordMultiplier: bonuses.wordMultiplier ?? 1 };
  return {
    ...scoreWords(tileSet, [word], bonuses.bingo ?? false),
    tileSet,
    letters,
    ignored: [...new Set(folded.replace(tile, ''))],
  };
}

function lettersIn(groups: string[], lowerCase?: LowerCase): string {
  const unmarked = groups.map((group) => (group.length === 1 ? group : BLANK)).join('');
  const keepCase = lowerCase ? lowerCase === 'blank' : caseMarksBlanks(unmarked);
  return groups
    .map((group) =>
      group.length > 1 ? group.slice(1, -1).toLowerCase() : keepCase ? group : group.toUpperCase(),
    )
    .join('');
}

function multipliersFor(
  tileSet: TileSet,
  letters: string,
  { doubleLetter = '', tripleLetter = '' }: Bonuses,
): number[] | Refusal {
  const tiles = Array.from(letters);
  const multipliers = tiles.map(() => 1);
  const claims = [doubleLetter, tripleLetter].flatMap((list, index) =>
    (joinTiles(tileSet, tidy(tileSet, list)).match(/\d+|[^\s,;]/gu) ?? []).map((text) => ({
      text,
      multiplier: index + 2,
    })),
  );
  const isPosition = ({ text }: { text: string }): boolean => /\d/.test(text);
  const isNamed = (tile: string, name: string): boolean =>
    name === BLANK ? isBlank(tile) : tile.toUpperCase() === name.toUpperCase();

  // Positions go first, so that a letter takes an occurrence that they left.
  for (const claim of [...claims.filter(isPosition), ...claims.filter((claim) => !isPosition(claim))]) {
    const index = isPosition(claim)
      ? Number(claim.text) - 1
      : tiles.findIndex((tile, i) => multipliers[i] === 1 && isNamed(tile, claim.text));
    if (multipliers[index] !== 1) return { refused: 'bad-bonus', text: spellTiles(tileSet, claim.text) };
    multipliers[index] = claim.multiplier;
  }
  return multipliers;
}
