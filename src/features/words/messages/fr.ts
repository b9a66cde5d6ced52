import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/fr/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  anagrams: {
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
  },
  words: {
    score: (word, score) => `Au Scrabble, ${escape(word)} vaut ${plural(score, 'point')}.`,
    ignored: (characters) =>
      `Seules les lettres comptent, donc ceci ne rapporte rien : ${characters.map((one) => (/\s/.test(one) ? 'espace' : escape(one))).join(' ')}`,
    otherLanguages: ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('fr', language)} (${code(language)})`);
      return `Ce jeu n’a pas de ${letters.map(bold).join(' ni de ')}. Si le mot est d’une autre langue, choisis ${names.join(' ou ')}.`;
    },
    unlisted: (wordList) => `Il n’est pas dans la liste de mots, ${escape(wordList)}.`,
    valid: (word, wordList) => `✅ ${bold(word)} est valide dans ${escape(wordList)}.`,
    invalid: (word, wordList) => `❌ ${bold(word)} n’est pas valide dans ${escape(wordList)}.`,
    noDefinition: 'Je n’en ai pas la définition.',
  },
  refusals: {
    'bad-anagram': ({ letters, blanks }) =>
      `Donne de 2 à ${letters} lettres, dont au plus ${blanks} jokers (?). Ou donne ${code('2')} pour les mots de deux lettres.`,
  },
});
