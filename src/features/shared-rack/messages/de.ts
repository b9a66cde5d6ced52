import type { Translation } from '../../../platform/locales/catalogue.js';
import { coordinate, list } from '../../../platform/locales/de/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  round: {
    rack: (rack, values) => `Bank: ${code(rack)} (Werte ${values.join(' ')})`,
    wordList: (name) => `Wörter: ${escape(listName('de', name))}`,
    formHelp:
      'Gib das ganze Wort ein, samt Buchstaben auf dem Brett. Ohne Feld kommt es an seine beste Stelle.',
    altBoard: (words) => `Scrabble-Brett mit ${list(words)}.`,
    altWord: (word, start, direction) => `${word} auf ${coordinate({ start, direction })}`,
    standings: bold('Stand'),
    howToPlace: 'Zieh oder tippe Steine aufs Brett und drück Legen.',
    noneRunning: {
      title: 'Hier läuft keine Duplicate-Partie',
      advice: 'Starte in Discord eine mit /duplicate.',
    },
  },
  refusals: {
    'no-puzzle':
      'Mit dieser Wortliste finde ich keinen Zug. Sag bitte denen Bescheid, die diesen Bot betreiben.',
  },
});
