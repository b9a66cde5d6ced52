import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/es/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  patterns: {
    title: (pattern, wordList, count) =>
      `Palabras que encajan con ${code(pattern)} en ${escape(listName('es', wordList))}: ${bold(count)}`,
    from: (letters) => `Solo usan las letras ${code(letters)}.`,
    atLeast: (count) => `al menos ${count}`,
    cut: 'La lista se corta ahí. Escribe más de la palabra para ver el resto.',
    page: (page, pages) => `Página ${page} de ${pages}`,
    previous: 'Anterior',
    next: 'Siguiente',
  },
  anagrams: {
    title: (letters) => `Palabras con ${code(letters)}`,
    none: (letters) => `No se puede formar ninguna palabra con ${code(letters)}.`,
    noAnagram: 'Ninguna palabra las usa todas.',
    length: (letters) => bold(`${letters} letras`),
    more: (words) => `No hay sitio para ${plural(words, 'palabra')} más. Usa menos letras para verlo todo.`,
    key: (wordList) =>
      `Las minúsculas son ganchos: cada una forma otra palabra delante o detrás. Las palabras son de ${escape(listName('es', wordList))}.`,
    twoLetterWords: (count, wordList) =>
      `Palabras de dos letras en ${escape(listName('es', wordList))}: ${bold(String(count))}`,
  },
  words: {
    score: (word, score) => `En Scrabble, ${escape(word)} vale ${plural(score, 'punto')}.`,
    ignored: (characters) =>
      `Solo las letras son fichas, así que esto no puntúa: ${characters.map((one) => (/\s/.test(one) ? 'espacio' : escape(one))).join(' ')}`,
    otherLanguages: ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('es', language)} (${code(language)})`);
      return `Entre estas fichas no hay ${letters.map(bold).join(' ni ')}. Si la palabra es de otro idioma, elige ${names.join(' o ')}.`;
    },
    unlisted: (wordList) => `No está en la lista de palabras, ${escape(listName('es', wordList))}.`,
    valid: (word, wordList) => `✅ ${bold(word)} es válida en ${escape(listName('es', wordList))}.`,
    invalid: (word, wordList) => `❌ ${bold(word)} no es válida en ${escape(listName('es', wordList))}.`,
    allValid: (wordList) =>
      `✅ La jugada es ${bold('válida')}: todas las palabras están en ${escape(listName('es', wordList))}.`,
    notAllValid: (wordList) =>
      `❌ La jugada ${bold('no es válida')}: no todas las palabras están en ${escape(listName('es', wordList))}.`,
    noDefinition: 'No tengo su definición.',
  },
  refusals: {
    'letters-or-pattern': `Indica ${code('letras')}, ${code('patrón')} o ambos. Por ejemplo, el patrón ${code('Q*')} busca las palabras que empiezan por Q.`,
    'bad-pattern': `Un patrón tiene hasta 15 letras, con ${code('?')} para una ficha y ${code('*')} para cualquier cantidad, como ${code('?A?E')} o ${code('Q*')}.`,
    'bears-on-game':
      'Eso podría ayudarte en una de tus partidas: tiene que ver con tu atril o con una palabra que aún se puede impugnar. Puedes consultar otras palabras.',
    'bad-anagram': ({ letters, blanks }) =>
      `Escribe de 2 a ${letters} letras, con un máximo de ${blanks} comodines (?). O escribe ${code('2')} para las palabras de dos letras.`,
  },
});
