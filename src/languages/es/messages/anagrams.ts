import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { plural } from './grammar.js';

export const anagrams = ({ bold, code, escape }: Markup): Messages['anagrams'] => ({
  title: (letters) => `Palabras con ${code(letters)}`,
  none: (letters) => `No se puede formar ninguna palabra con ${code(letters)}.`,
  noAnagram: 'Ninguna palabra las usa todas.',
  length: (letters) => bold(`${letters} letras`),
  more: (words) => `No hay sitio para ${plural(words, 'palabra')} más. Usa menos letras para verlo todo.`,
  key: (wordList) =>
    `Las minúsculas son ganchos: cada una forma otra palabra delante o detrás. Las palabras son de ${escape(wordList)}.`,
  twoLetterWords: (count, wordList) =>
    `Palabras de dos letras en ${escape(wordList)}: ${bold(String(count))}`,
});
