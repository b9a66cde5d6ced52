import type { Translation } from '../../../platform/locales/catalogue.js';
import { coordinate, list } from '../../../platform/locales/fr/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  round: {
    rack: (rack, values) => `Tirage : ${code(rack)} (valeurs ${values.join(' ')})`,
    wordList: (name) => `Mots : ${escape(listName('fr', name))}`,
    formHelp: 'Tape le mot entier, avec les lettres du plateau. Sans case, il prend sa meilleure place.',
    altBoard: (words) => `Plateau de Scrabble avec ${list(words)}.`,
    altWord: (word, start, direction) => `${word} en ${coordinate({ start, direction })}`,
    standings: bold('Classement'),
    howToPlace: 'Glisse ou touche des lettres pour les poser, puis appuie sur Jouer.',
    noneRunning: {
      title: 'Aucun duplicate n’est en cours ici',
      advice: 'Lances-en un dans Discord avec /duplicate.',
    },
  },
  refusals: {
    'no-puzzle': 'Je ne trouve aucun coup avec cette liste de mots. Préviens la personne qui gère ce bot.',
  },
});
