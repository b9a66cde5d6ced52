import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural, points } from '../../../platform/locales/de/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  anagrams: {
    title: (letters) => `Wörter aus ${code(letters)}`,
    none: (letters) => `Aus ${code(letters)} lässt sich kein Wort bilden.`,
    noAnagram: 'Kein Wort nutzt sie alle.',
    length: (letters) => bold(`${letters} Buchstaben`),
    more: (words) =>
      `Für ${plural(words, 'weiteres Wort', 'weitere Wörter')} ist kein Platz. Gib weniger Buchstaben ein, um alles zu sehen.`,
    key: (wordList) =>
      `Kleinbuchstaben sind Verlängerungen: Jeder ergibt davor oder dahinter ein neues Wort. Die Wörter stammen aus ${escape(wordList)}.`,
    twoLetterWords: (count, wordList) =>
      `Wörter mit zwei Buchstaben in ${escape(wordList)}: ${bold(String(count))}`,
  },
  words: {
    score: (word, score) => `Im Scrabble zählt ${escape(word)} ${points(score)}.`,
    ignored: (characters) =>
      `Nur Buchstaben sind Steine, also zählt das hier nichts: ${characters.map((one) => (/\s/.test(one) ? 'Leerzeichen' : escape(one))).join(' ')}`,
    otherLanguages: ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('de', language)} (${code(language)})`);
      return `Unter diesen Steinen gibt es kein ${letters.map(bold).join(' und kein ')}. Ist das Wort aus einer anderen Sprache, wähle ${names.join(' oder ')}.`;
    },
    unlisted: (wordList) => `Es steht nicht in der Wortliste ${escape(wordList)}.`,
    valid: (word, wordList) => `✅ ${bold(word)} ist laut ${escape(wordList)} gültig.`,
    invalid: (word, wordList) => `❌ ${bold(word)} ist laut ${escape(wordList)} nicht gültig.`,
    noDefinition: 'Ich habe keine Erklärung dafür.',
  },
  refusals: {
    'bad-anagram': ({ letters, blanks }) =>
      `Gib 2 bis ${letters} Buchstaben ein, davon höchstens ${blanks} Blankos (?). Oder gib ${code('2')} für die Wörter mit zwei Buchstaben ein.`,
  },
});
