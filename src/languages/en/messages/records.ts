import type { Markup } from '../../markup.js';
import { plural } from './grammar.js';

export const history = ({ bold, code }: Markup) => ({
  title: bold('The moves so far'),
  empty: 'Nobody has moved yet.',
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
  via: { hint: 'with a hint', 'stand-in': 'while away', timer: 'out of time', claim: 'idle for three days' },
});

export const statistics = ({ bold }: Markup) => ({
  noGames: (name: string) => `${bold(name)} has not finished a game on this server.`,
  totals: (games: number, wins: number, average?: number) =>
    `${plural(games, 'game')}, ${plural(wins, 'win')}${average === undefined ? '' : `, average ${average}`}`,
  bingos: (count: number) => plural(count, 'bingo'),
  rating: (rating: number, games: number) =>
    `Rating: ${bold(String(rating))}, from ${plural(games, 'rated game')}`,
  whatIsRated: 'Only finished games between humans, with hints off, are rated or set records.',
  bestGame: (score: number) => `Best game: ${score}`,
  bestWord: (word: string, score: number) => `Best word: ${word} for ${score}`,

  nobodyRated: 'Nobody is rated here yet.',
  recordGame: (score: number, name: string) => `Best game: ${score} by ${bold(name)}`,
  recordWord: (word: string, score: number, name: string) =>
    `Best word: ${word} for ${score} by ${bold(name)}`,
});

export const privacy = {
  askForget:
    'Delete what is stored about you, on every server? Your statistics and ratings go, you resign from any game that you are in, and your name is taken off stored games. This cannot be undone.',
  forgotten: 'You are forgotten here, and everywhere else within a minute. Messages already posted stay.',
};
