import type { Direction } from '../../../rules/board.js';
import type { Markup } from '../../markup.js';
import { list, plural } from './grammar.js';

const tries = (count: number): string => (count === 1 ? '1 try' : `${count} tries`);

/** A `play` here is a whole sentence about one, such as "CAT at 8H across for 10 points." */
export const daily = ({ bold, code, relativeTime }: Markup) => ({
  title: (date: string) => bold(`Daily puzzle, ${date}`),
  task: 'Find the play that scores most.',
  howTo: `Press Play or use ${code('/daily word:')}. A word without a square takes its best place.`,
  tried: (play: string, percent: number) => `${play} That is ${bold(`${percent}%`)} of the best.`,
  triesLeft: (count: number) => `You have ${tries(count)} left, and your best counts.`,
  found: '🏆 You found the best play!',
  noTriesLeft: 'That was your last try.',
  next: (at: number) => `The answer comes with the next puzzle, ${relativeTime(at)}.`,
  streak: (days: number) => `Your streak: ${plural(days, 'day')}.`,
  serverStreak: (days: number) => `The server’s streak: ${plural(days, 'day')}.`,
  yesterday: (play: string) => `Yesterday’s best play: ${play}`,
  answered: (count: number) => (count === 0 ? 'Nobody answered.' : `${plural(count, 'member')} answered.`),
  percent: (percent: number) => `${percent}%`,
  shared: (name: string, date: string) => `${bold(name)} played the daily puzzle of ${date}.`,
  howToShare: `To share it, use ${code('/daily')} in Discord.`,
  sharedStreak: (days: number) => `Streak: ${plural(days, 'day')}. ${code('/daily')} shows the puzzle.`,
});

export const duplicate = ({ bold, code, relativeTime }: Markup) => ({
  started: (rounds: number) =>
    `The duplicate game has begun, with ${plural(rounds, 'round')}. ${code('/endgame')} stops it.`,
  threadName: (name: string) => `${name}’s duplicate game`,
  round: (round: number, rounds: number) => bold(`Duplicate, round ${round} of ${rounds}`),
  deadline: (at: number) => `Answers close ${relativeTime(at)}.`,
  howTo: `Anyone can answer, privately: press Play or use ${code('/play')}. The best goes on the board.`,
  earlier: 'A duplicate game began here.',

  sealed: (play: string) => `Your answer: ${play}`,
  mayChange: 'Nobody sees it, and you can change it until the round ends.',
  scoresLess: (score: number) => `⚠️ It replaces an answer that scored more, ${plural(score, 'point')}.`,

  result: (round: number, play: string) => `Round ${round}: ${play}`,
  foundBy: (name: string, answered: number) => `Found by ${bold(name)}, of ${answered} who answered.`,
  /** Answers that tie need not be the same play. */
  tiedBy: (names: string[], others: number, answered: number) =>
    `That score was reached by ${list([...names.map(bold), ...(others > 0 ? [plural(others, 'other')] : [])])}, of ${answered} who answered.`,
  byComputer: 'Nobody answered, so the computer played.',
  wasBest: 'Nothing scored more.',
  best: (play: string) => `The best possible: ${play}`,
  possible: (players: number, points: number) =>
    `${plural(players, 'player')}. The best plays add up to ${points}.`,

  over: bold('The duplicate game is over'),
  ending: {
    rounds: 'That was the last round.',
    unanswered: 'Nobody answered for two rounds.',
    tiles: 'The tiles have run out.',
    words: 'I can no longer read its word list.',
    stopped: 'It was stopped, so its open round does not count.',
  },
  youStopped: 'You have stopped the duplicate game.',
});

/** What the daily and duplicate share. */
export const round = ({ bold, code }: Markup) => ({
  rack: (tiles: string, values: number[]) => `Rack: ${code(tiles)} (values ${values.join(' ')})`,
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
});

export const seasons = ({ bold, code }: Markup) => ({
  titles: {
    ratings: { 'all-time': bold('Leaderboard'), month: bold('Leaderboard, this month') },
    daily: { 'all-time': bold('Daily puzzle'), month: bold('Daily puzzle, this month') },
    duplicate: { 'all-time': bold('Duplicate'), month: bold('Duplicate, this month') },
  },
  nobody: {
    daily: `Nobody is on this list yet. ${code('/daily')} shows today’s puzzle.`,
    duplicate: `Nobody is on this list yet. ${code('/duplicate')} starts a game.`,
  },
  totals: {
    daily: (points: number, days: number, found: number) =>
      `${plural(points, 'point')} (${plural(days, 'day')}, ${plural(found, 'best play')})`,
    duplicate: (points: number, games: number, wins: number) =>
      `${plural(points, 'point')} (${plural(games, 'game')}, ${plural(wins, 'win')})`,
  },
  allTime: {
    daily: (totals: string) => `Daily puzzle: ${totals}`,
    duplicate: (totals: string) => `Duplicate: ${totals}`,
  },
  thisMonth: (totals: string) => `This month: ${totals}`,
  thisMonthRated: (totals: string, rating: number) => `This month: ${totals}, rating ${rating}`,
  streak: (days: number, longest: number) => `Streak: ${plural(days, 'day')}, and ${longest} at its longest`,
});
