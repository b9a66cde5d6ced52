import { BINGO_BONUS } from '../../../rules/scoring.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { plural } from './grammar.js';

export const words = ({ bold, escape }: Markup): Messages['words'] => ({
  score: (word, score) => `Au Scrabble, ${escape(word)} vaut ${plural(score, 'point')}.`,
  bingo: `Scrabble : +${BINGO_BONUS}`,
  ignored: (characters) =>
    `Seules les lettres comptent, donc ceci ne rapporte rien : ${characters.map((one) => (/\s/.test(one) ? 'espace' : escape(one))).join(' ')}`,
  unlisted: (wordList) => `Il n’est pas dans la liste de mots, ${escape(wordList)}.`,
  valid: (word, wordList) => `✅ ${bold(word)} est valide dans ${escape(wordList)}.`,
  invalid: (word, wordList) => `❌ ${bold(word)} n’est pas valide dans ${escape(wordList)}.`,
  noDefinition: 'Je n’en ai pas la définition.',
  inflectionOf: (headword) => `de ${headword}`,
  modelWritten: '(rédigée par un modèle)',
});
