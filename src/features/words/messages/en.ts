import type { OtherLanguages } from '../../../core/notation/other-languages.js';
import { either, plural } from '../../../platform/locales/en/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, escape }: Markup) => ({
  patterns: {
    title: (pattern: string, wordList: string, count: string) =>
      `Words that fit ${code(pattern)} in ${escape(wordList)}: ${bold(count)}`,
    from: (letters: string) => `They use only the letters ${code(letters)}.`,
    atLeast: (count: number) => `at least ${count}`,
    cut: 'The list stops there. Give more of the word to see the rest.',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    previous: 'Previous',
    next: 'Next',
  },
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
    allValid: (wordList: string) => `✅ The play is ${bold('valid')}: every word is in ${escape(wordList)}.`,
    notAllValid: (wordList: string) =>
      `❌ The play is ${bold('not valid')}: not every word is in ${escape(wordList)}.`,
    noDefinition: 'I have no definition for it.',
  },
  refusals: {
    'letters-or-pattern': `Give ${code('letters')}, ${code('pattern')} or both. For example, the pattern ${code('Q*')} finds the words that begin with Q.`,
    'bad-pattern': `A pattern has up to 15 letters, with ${code('?')} for one tile and ${code('*')} for any number, as in ${code('?A?E')} or ${code('Q*')}.`,
    'bears-on-game':
      'That could help in one of your games: it is about your rack, or a word that can still be challenged. Other words can be looked up.',
    'bad-anagram': ({ letters, blanks }: { letters: number; blanks: number }) =>
      `Give 2 to ${letters} letters, of which up to ${blanks} may be ? for a blank. Or give ${code('2')} for the two-letter words.`,
  },
});
