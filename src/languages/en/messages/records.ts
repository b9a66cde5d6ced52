import type { Markup } from '../../markup.js';
import { list, plural } from './grammar.js';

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

export const review = ({ bold }: Markup) => ({
  key: 'Cost is the points given up, counting what the tiles kept are worth. A small letter is a blank.',
  empty: 'Nobody took a turn.',
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  summary: (best: number, turns: number, averageCost: number, missedBingos: number) =>
    `Best move in ${best} of ${plural(turns, 'turn')}, average cost ${averageCost.toFixed(1)}, ${plural(missedBingos, 'bingo')} missed`,
  wasBest: '✓ Best',
  better: (move: string, cost: number) => `Best: ${move} · cost ${bold(String(cost))}`,
  bestWasBingo: '💥 A missed bingo',
  missedBingo: (move: string) => `💥 Missed bingo: ${move}`,
  phonyStood: 'not valid, but it stood',
  exchange: (tiles: string) => `Exchange ${tiles}`,
  failedChallenge: 'A failed challenge',
  pass: 'Pass',
  chart: (finals: number[]) =>
    `A line chart of the scores over the game, ending with ${list(finals.map((score, seat) => `player ${seat + 1} on ${score}`))}.`,
  chartLine: (player: number, totals: number[]) => `Player ${player}: ${totals.join(', ')}.`,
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

  leaderboard: bold('Leaderboard'),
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
