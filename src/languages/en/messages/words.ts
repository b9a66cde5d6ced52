import { BINGO_BONUS } from '../../../rules/scoring.js';
import type { Markup } from '../../markup.js';

/** Scoring a word, and looking one up. */
export const words = ({ bold, escape }: Markup) => ({
  score: (word: string, score: number) => `The Scrabble score of ${escape(word)} is ${score}.`,
  bingo: `Bingo: +${BINGO_BONUS}`,
  ignored: (characters: string[]) =>
    `Only letters are tiles, so these score nothing: ${characters.map((one) => (/\s/.test(one) ? 'space' : escape(one))).join(' ')}`,
  unlisted: (wordList: string) => `It is not in the word list, ${escape(wordList)}.`,

  valid: (word: string, wordList: string) => `✅ ${bold(word)} is a valid word in ${escape(wordList)}.`,
  invalid: (word: string, wordList: string) => `❌ ${bold(word)} is not a valid word in ${escape(wordList)}.`,
  noDefinition: 'I have no definition for it.',
  inflectionOf: (headword: string) => `from ${headword}`,
  modelWritten: '(model-written)',
});
