import { BINGO_BONUS } from '../../../rules/scoring.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { plural } from './grammar.js';

export const words = ({ bold, escape }: Markup): Messages['words'] => ({
  score: (word, score) => `En Scrabble, ${escape(word)} vale ${plural(score, 'punto')}.`,
  bingo: `Scrabble: +${BINGO_BONUS}`,
  ignored: (characters) =>
    `Solo las letras son fichas, así que esto no puntúa: ${characters.map((one) => (/\s/.test(one) ? 'espacio' : escape(one))).join(' ')}`,
  unlisted: (wordList) => `No está en la lista de palabras, ${escape(wordList)}.`,
  valid: (word, wordList) => `✅ ${bold(word)} es válida en ${escape(wordList)}.`,
  invalid: (word, wordList) => `❌ ${bold(word)} no es válida en ${escape(wordList)}.`,
  noDefinition: 'No tengo su definición.',
  inflectionOf: (headword) => `de ${headword}`,
  modelWritten: '(escrita por un modelo)',
});
