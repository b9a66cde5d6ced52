import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/fr/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  patterns: {
    title: (pattern, wordList, count) =>
      `Mots de la forme ${code(pattern)} dans ${escape(listName('fr', wordList))} : ${bold(count)}`,
    from: (letters) => `Ils n’utilisent que les lettres ${code(letters)}.`,
    atLeast: (count) => `au moins ${count}`,
    cut: 'La liste s’arrête là. Précise le motif pour voir le reste.',
    page: (page, pages) => `Page ${page} sur ${pages}`,
    previous: 'Précédente',
    next: 'Suivante',
  },
  anagrams: {
    title: (letters) => `Mots avec ${code(letters)}`,
    none: (letters) => `Aucun mot ne se forme avec ${code(letters)}.`,
    noAnagram: 'Aucun mot ne les utilise toutes.',
    length: (letters) => bold(`${letters} lettres`),
    more: (words) =>
      `La place manque pour ${plural(words, 'autre mot', 'autres mots')}. Donne moins de lettres pour tout voir.`,
    key: (wordList) =>
      `Les minuscules sont des rajouts : chacune forme un autre mot, devant ou derrière. Les mots viennent de ${escape(listName('fr', wordList))}.`,
    twoLetterWords: (count, wordList) =>
      `Mots de deux lettres dans ${escape(listName('fr', wordList))} : ${bold(String(count))}`,
  },
  words: {
    score: (word, score) => `Au Scrabble, ${escape(word)} vaut ${plural(score, 'point')}.`,
    ignored: (characters) =>
      `Seules les lettres comptent, donc ceci ne rapporte rien : ${characters.map((one) => (/\s/.test(one) ? 'espace' : escape(one))).join(' ')}`,
    otherLanguages: ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('fr', language)} (${code(language)})`);
      return `Ce jeu n’a pas de ${letters.map(bold).join(' ni de ')}. Si le mot est d’une autre langue, choisis ${names.join(' ou ')}.`;
    },
    unlisted: (wordList) => `Il n’est pas dans la liste de mots, ${escape(listName('fr', wordList))}.`,
    valid: (word, wordList) => `✅ ${bold(word)} est valide dans ${escape(listName('fr', wordList))}.`,
    invalid: (word, wordList) =>
      `❌ ${bold(word)} n’est pas valide dans ${escape(listName('fr', wordList))}.`,
    allValid: (wordList) =>
      `✅ Le coup est ${bold('valide')} : tous les mots sont dans ${escape(listName('fr', wordList))}.`,
    notAllValid: (wordList) =>
      `❌ Le coup ${bold('n’est pas valide')} : au moins un mot manque dans ${escape(listName('fr', wordList))}.`,
    noDefinition: 'Je n’en ai pas la définition.',
  },
  refusals: {
    'letters-or-pattern': `Donne ${code('lettres')}, ${code('motif')} ou les deux. Par exemple, le motif ${code('Q*')} trouve les mots qui commencent par Q.`,
    'bad-pattern': `Un motif a jusqu’à 15 lettres, avec ${code('?')} pour une lettre et ${code('*')} pour un nombre quelconque, comme ${code('?A?E')} ou ${code('Q*')}.`,
    'bears-on-game':
      'Cela pourrait t’aider dans une de tes parties : il s’agit de ton chevalet, ou d’un mot encore contestable. Tu peux chercher d’autres mots.',
    'bad-anagram': ({ letters, blanks }) =>
      `Donne de 2 à ${letters} lettres, dont au plus ${blanks} jokers (?). Ou donne ${code('2')} pour les mots de deux lettres.`,
  },
});
