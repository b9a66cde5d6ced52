import { BINGO_BONUS, scoreWord } from '../../rules/scoring.js';
import type { Scoring, Word } from '../../rules/scoring.js';
import { BLANK, isBlank, valueOf } from '../../rules/tiles.js';
import { lines } from './text.js';

/** The sum behind a score, tile by tile, a line a word. */
export function working({ words, bingo }: Scoring): string {
  return lines(...words.map(sumFor), bingo && `Bingo: +${BINGO_BONUS}`);
}

export const scoreSentence = (word: string, score: number): string =>
  `The Scrabble score of ${word} is ${score}.`;

function sumFor(word: Word): string {
  if (!word.letters) return '';
  const terms = Array.from(word.letters, (letter, index) => {
    const multiplier = word.letterMultipliers[index] ?? 1;
    const name = isBlank(letter) && letter !== BLANK ? `[${letter.toUpperCase()}]` : letter;
    return `${name} ${valueOf(letter)}${multiplier > 1 ? `×${multiplier}` : ''}`;
  }).join(' + ');
  return `${word.wordMultiplier > 1 ? `(${terms}) × ${word.wordMultiplier}` : terms} = ${scoreWord(word)}`;
}
