import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { plural } from './grammar.js';

export const anagrams = ({ bold, code, escape }: Markup): Messages['anagrams'] => ({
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
});
