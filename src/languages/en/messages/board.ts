import { POINTS_A_MINUTE_OVER } from '../../../rules/ending.js';
import type { Markup } from '../../markup.js';
import type { Coordinate } from '../../messages.js';
import { coordinate, plural } from './grammar.js';

/** What stands around the board: whose turn it is, the scores, the bag and the clocks. */
export const board = ({ bold, relativeTime }: Markup) => ({
  coordinate,
  /** As in a move, so `parseMove` must know them. */
  directions: { across: 'across', down: 'down' },
  yourTurn: (mention: string) => `${mention}, it is your turn.`,
  yourVerdict: (mention: string) => `${mention}, that went out: challenge or accept it.`,
  thinking: (name: string) => `${bold(name)} is thinking…`,
  over: 'The last game here is over.',
  unseen: (count: number, tiles: string) => `Tiles that you cannot see (${count}): ${tiles}`,

  bag: (count: number) => `${plural(count, 'tile')} in the bag.`,
  bagEmpty: 'The bag is empty: one round of passes ends the game.',
  stalemateNear: '⚠️ One more scoreless round ends the game.',

  // Notes beside a score.
  away: 'away',
  tilesLeft: (count: number) => `${plural(count, 'tile')} left`,
  clockRunning: 'clock running',
  clockLeft: (time: string) => `${time} on the clock`,
  clockOver: (time: string) => `${time} over`,
  resigned: 'resigned',
  outOfTime: 'out of time',
  wentOut: 'went out',
  leftWith: (tiles: string) => `left with ${tiles}`,
  overtimePenalty: (points: string) => `${points} overtime`,

  deadline: {
    pass: (at: number) => `The turn ends ${relativeTime(at)}.`,
    resign: (at: number) => `The turn ends ${relativeTime(at)}, and a third timeout forfeits the game.`,
    accept: (at: number) => `Unless it is challenged, it will be accepted ${relativeTime(at)}.`,
  },
  overtime: (from: number, forfeitAt: number) =>
    `Overtime (−${POINTS_A_MINUTE_OVER} a minute) ${relativeTime(from)}; forfeit ${relativeTime(forfeitAt)}.`,
  timerResting: 'Everyone has timed out, so the timer rests until the next move.',

  // The key under the text board: 34 columns at most.
  legend: [
    `' double letter  " triple letter`,
    '- double word    = triple word',
    'a-z blank        [ ] last play',
  ],

  // The picture's alternative text.
  altEmpty: 'An empty Scrabble board.',
  altPlays: (plays: (Coordinate & { word: string })[]) =>
    `Scrabble board, latest play first: ${plays.map((play) => `${play.word} at ${coordinate(play)}`).join(', ')}.`,
  altTrying: (word: string, where: Coordinate) => `Trying ${word} at ${coordinate(where)}.`,
  altRack: (tiles: string) => `Rack: ${tiles}.`,
});
