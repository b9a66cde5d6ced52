import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural, points } from '../../../platform/locales/de/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  patterns: {
    title: (pattern, wordList, count) =>
      `Wörter nach dem Muster ${code(pattern)} in ${escape(listName('de', wordList))}: ${bold(count)}`,
    from: (letters) => `Sie nutzen nur die Buchstaben ${code(letters)}.`,
    atLeast: (count) => `mindestens ${count}`,
    cut: 'Dort endet die Liste. Gib mehr vom Wort an, um den Rest zu sehen.',
    page: (page, pages) => `Seite ${page} von ${pages}`,
    previous: 'Zurück',
    next: 'Weiter',
  },
  anagrams: {
    title: (letters) => `Wörter aus ${code(letters)}`,
    none: (letters) => `Aus ${code(letters)} lässt sich kein Wort bilden.`,
    noAnagram: 'Kein Wort nutzt sie alle.',
    length: (letters) => bold(`${letters} Buchstaben`),
    more: (words) =>
      `Für ${plural(words, 'weiteres Wort', 'weitere Wörter')} ist kein Platz. Gib weniger Buchstaben ein, um alles zu sehen.`,
    key: (wordList) =>
      `Kleinbuchstaben sind Verlängerungen: Jeder ergibt davor oder dahinter ein neues Wort. Die Wörter stammen aus ${escape(listName('de', wordList))}.`,
    twoLetterWords: (count, wordList) =>
      `Wörter mit zwei Buchstaben in ${escape(listName('de', wordList))}: ${bold(String(count))}`,
  },
  words: {
    score: (word, score) => `Im Scrabble zählt ${escape(word)} ${points(score)}.`,
    ignored: (characters) =>
      `Nur Buchstaben sind Steine, also zählt das hier nichts: ${characters.map((one) => (/\s/.test(one) ? 'Leerzeichen' : escape(one))).join(' ')}`,
    otherLanguages: ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('de', language)} (${code(language)})`);
      return `Unter diesen Steinen gibt es kein ${letters.map(bold).join(' und kein ')}. Ist das Wort aus einer anderen Sprache, wähle ${names.join(' oder ')}.`;
    },
    unlisted: (wordList) => `Es steht nicht in der Wortliste ${escape(listName('de', wordList))}.`,
    valid: (word, wordList) => `✅ ${bold(word)} ist laut ${escape(listName('de', wordList))} gültig.`,
    invalid: (word, wordList) =>
      `❌ ${bold(word)} ist laut ${escape(listName('de', wordList))} nicht gültig.`,
    allValid: (wordList) =>
      `✅ Der Zug ist ${bold('gültig')}: Alle Wörter stehen in ${escape(listName('de', wordList))}.`,
    notAllValid: (wordList) =>
      `❌ Der Zug ist ${bold('nicht gültig')}: Nicht alle Wörter stehen in ${escape(listName('de', wordList))}.`,
    noDefinition: 'Ich habe keine Erklärung dafür.',
  },
  refusals: {
    'letters-or-pattern': `Gib ${code('buchstaben')}, ${code('muster')} oder beides an. Das Muster ${code('Q*')} findet zum Beispiel die Wörter, die mit Q beginnen.`,
    'bad-pattern': `Ein Muster hat bis zu 15 Buchstaben, mit ${code('?')} für einen Stein und ${code('*')} für beliebig viele, etwa ${code('?A?E')} oder ${code('Q*')}.`,
    'bears-on-game':
      'Das könnte dir in einer deiner Partien helfen: Es betrifft deine Steine oder ein Wort, das noch angefochten werden kann. Andere Wörter kannst du nachschlagen.',
    'bad-anagram': ({ letters, blanks }) =>
      `Gib 2 bis ${letters} Buchstaben ein, davon höchstens ${blanks} Blankos (?). Oder gib ${code('2')} für die Wörter mit zwei Buchstaben ein.`,
  },
});
