import type { Translation } from '../../../platform/locales/catalogue.js';
import { coordinate, list } from '../../../platform/locales/es/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  round: {
    rack: (rack, values) => `Atril: ${code(rack)} (valores ${values.join(' ')})`,
    wordList: (name) => `Palabras: ${escape(listName('es', name))}`,
    formHelp: 'Escribe la palabra entera, con las letras del tablero. Sin casilla, va a su mejor sitio.',
    altBoard: (words) => `Tablero de Scrabble con ${list(words)}.`,
    altWord: (word, start, direction) => `${word} en ${coordinate({ start, direction })}`,
    standings: bold('Clasificación'),
    howToPlace: 'Arrastra o toca fichas para colocarlas, y pulsa Jugar.',
    noneRunning: { title: 'Aquí no hay ninguna duplicada', advice: 'Empieza una en Discord con /duplicada.' },
  },
  refusals: {
    'no-puzzle': 'No encuentro ninguna jugada con esta lista de palabras. Avisa a quien gestione este bot.',
  },
});
