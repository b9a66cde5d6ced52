import type { Direction } from '../../../core/rules/board.js';
import { list } from '../../../platform/locales/en/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, escape }: Markup) => ({
  /** What the daily and duplicate share. */
  round: {
    rack: (tiles: string, values: number[]) => `Rack: ${code(tiles)} (values ${values.join(' ')})`,
    wordList: (name: string) => `Words: ${escape(name)}`,
    formHelp: 'Type the whole word, with any letters on the board. Without a square it takes its best place.',
    altBoard: (words: string[]) => `Scrabble board with ${list(words)}.`,
    altWord: (word: string, start: string, direction: Direction) => `${word} at ${start} ${direction}`,
    standings: bold('Standings'),

    // On the web board.
    howToPlace: 'Drag or tap tiles onto the board, and press Play.',
    noneRunning: {
      title: 'No duplicate game is running here',
      advice: 'Start one in Discord with /duplicate.',
    },
  },
  refusals: {
    'no-puzzle': 'I can find no play in this word list. Please tell whoever runs this bot.',
  },
});
