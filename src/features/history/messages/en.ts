import { plural } from '../../../platform/locales/en/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, escape }: Markup) => ({
  history: {
    title: bold('The moves so far'),
    empty: 'Nobody has moved yet.',
    wordList: (name: string) => `Words are from ${escape(name)}.`,
    overflow: (lines: number) => `There is no room for the first ${plural(lines, 'line')}.`,
    fileHasAll: 'The file has every move.',
    cannotSendAll: 'To send every move, I need the Attach Files permission here.',
    record: `The ${code('.gcg')} file is the full record, racks included, for Quackle or Macondo.`,
    cannotSendRecord: `To send the ${code('.gcg')} record, I need the Attach Files permission here.`,

    // Lines of a score sheet.
    exchange: (count: number) => `exchanged ${plural(count, 'tile')}`,
    out: (tiles: string) => `went out against ${tiles}`,
    left: (tiles: string) => `left with ${tiles}`,
    other: {
      pass: 'passed',
      'lost-turn': 'challenged, and lost the turn',
      withdrawal: 'challenged off',
      bonus: 'survived a challenge',
      resign: 'resigned',
      takeover: 'took the seat',
      overtime: 'overtime',
    },
    allowed: (words: string[]) => `${words.join(', ')} allowed`,
    retaken: 'after a takeback',
    via: {
      hint: 'with a hint',
      'stand-in': 'while away',
      timer: 'out of time',
      claim: 'idle for three days',
    },
    /** An entry in the list of one's finished games. */
    choice: (date: string, results: string[]) => `${date}: ${results.join(', ')}`,
  },
  refusals: {
    'nothing-finished': `No game has been finished here yet. Ask again when one has; ${code('/board')} shows what is on now.`,
    'not-your-game': `That is not one of your finished games here, or it is no longer kept. Pick one from the list that ${code('game')} offers.`,
  },
});
