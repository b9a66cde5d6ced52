import type { OtherLanguages } from '../../../core/notation/other-languages.js';
import { either, plural } from '../../../platform/locales/en/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, escape }: Markup) => ({
  anagrams: {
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
  },
  /** Scoring a word, and looking one up. */
  words: {
    score: (word: string, score: number) => `The Scrabble score of ${escape(word)} is ${score}.`,
    ignored: (characters: string[]) =>
      `Only letters are tiles, so these score nothing: ${characters.map((one) => (/\s/.test(one) ? 'space' : escape(one))).join(' ')}`,
    otherLanguages: ({ letters, languages }: OtherLanguages) => {
      const names = languages.map((language) => `${languageName('en', language)} (${code(language)})`);
      return `These tiles have no ${either(letters.map(bold))}. If the word is from another language, ask for ${either(names)}.`;
    },
    unlisted: (wordList: string) => `It is not in the word list, ${escape(wordList)}.`,

    valid: (word: string, wordList: string) => `✅ ${bold(word)} is a valid word in ${escape(wordList)}.`,
    invalid: (word: string, wordList: string) =>
      `❌ ${bold(word)} is not a valid word in ${escape(wordList)}.`,
    noDefinition: 'I have no definition for it.',
  },
  refusals: {
    'bad-anagram': ({ letters, blanks }: { letters: number; blanks: number }) =>
      `Give 2 to ${letters} letters, of which up to ${blanks} may be ? for a blank. Or give ${code('2')} for the two-letter words.`,
  },
});
