import { BINGO_BONUS } from '../../../rules/scoring.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { points } from './grammar.js';

export const words = ({ bold, escape }: Markup): Messages['words'] => ({
  score: (word, score) => `Im Scrabble zählt ${escape(word)} ${points(score)}.`,
  bingo: `Bingo: +${BINGO_BONUS}`,
  ignored: (characters) =>
    `Nur Buchstaben sind Steine, also zählt das hier nichts: ${characters.map((one) => (/\s/.test(one) ? 'Leerzeichen' : escape(one))).join(' ')}`,
  unlisted: (wordList) => `Es steht nicht in der Wortliste ${escape(wordList)}.`,
  valid: (word, wordList) => `✅ ${bold(word)} ist laut ${escape(wordList)} gültig.`,
  invalid: (word, wordList) => `❌ ${bold(word)} ist laut ${escape(wordList)} nicht gültig.`,
  noDefinition: 'Ich habe keine Erklärung dafür.',
  inflectionOf: (headword) => `von ${headword}`,
  modelWritten: '(von einem Modell verfasst)',
});
