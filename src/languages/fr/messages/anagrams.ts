import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { plural } from './grammar.js';

export const anagrams = ({ bold, code, escape }: Markup): Messages['anagrams'] => ({
  title: (letters) => `Mots avec ${code(letters)}`,
  none: (letters) => `Aucun mot ne se forme avec ${code(letters)}.`,
  noAnagram: 'Aucun mot ne les utilise toutes.',
  length: (letters) => bold(`${letters} lettres`),
  more: (words) =>
    `La place manque pour ${plural(words, 'autre mot', 'autres mots')}. Donne moins de lettres pour tout voir.`,
  key: (wordList) =>
    `Les minuscules sont des rajouts : chacune forme un autre mot, devant ou derrière. Les mots viennent de ${escape(wordList)}.`,
  twoLetterWords: (count, wordList) =>
    `Mots de deux lettres dans ${escape(wordList)} : ${bold(String(count))}`,
});
