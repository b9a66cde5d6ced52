import type { Markup } from '../../markup.js';
import { plural } from './grammar.js';

export const anagrams = ({ bold, code, escape }: Markup) => ({
  title: (letters: string) => `Words from ${code(letters)}`,
  none: (letters: string) => `No word can be made from ${code(letters)}.`,
  noAnagram: 'No word uses them all.',
  length: (letters: number) => bold(plural(letters, 'letter')),
  more: (words: number) =>
    `There is no room for ${plural(words, 'more word')}. Give fewer letters to see them.`,
  key: (wordList: string) =>
    `Small letters are hooks: each makes another word when put in front or behind. Words are from ${escape(wordList)}.`,
  twoLetterWords: (count: number, wordList: string) =>
    `Two-letter words in ${escape(wordList)}: ${bold(String(count))}`,
});
