import type { BoardStyle, Level, RuleSet } from '../../../rules/game.js';
import type { Markup } from '../../markup.js';
import { list, plural } from './grammar.js';

/** Getting a game together. */
export const lobby = ({ bold, escape }: Markup) => ({
  opened: (host: string) => `${bold(host)} opened a game of Scrabble.`,
  closed: 'This lobby has closed.',
  invitation: (mentions: string[]) => `${list(mentions)}, you are invited: press Join.`,
  startsWhenFull: 'It starts when every seat is taken, or when the host presses Start.',
  startsWithGuests: 'It starts when everyone invited has joined, or when the host presses Start.',
  startsByHost: 'It starts when the host presses Start.',

  seats: 'Seats',
  hostSeat: (name: string) => `${escape(name)} (host)`,
  invitedSeat: (mention: string) => `${mention} (invited)`,
  freeSeat: 'free',

  settings: 'Settings',
  rules: (rules: RuleSet) => `Rules: ${rules}`,
  noTimer: 'Timer: off',
  timer: {
    turn: (minutes: number) => `Timer: ${plural(minutes, 'minute')} a turn`,
    clock: (minutes: number) => `Timer: ${plural(minutes, 'minute')} a player`,
  },
  board: (style: BoardStyle) => `Board: ${style}`,
  short: 'Length: short, with a smaller bag',
  familyFriendly: 'Family-friendly: offensive words are refused',
  hints: { on: 'Hints: on', off: 'Hints: off', alone: 'Hints: off, unless just one person plays' },
  wordList: (name: string) => `Words: ${escape(name)}`,

  addComputer: 'Add a computer',
  levels: {
    beginner: 'Common words, and misses a lot',
    casual: 'Common words, like a friend who plays often',
    strong: 'Like a club player',
    expert: 'Sees every play, and minds the tiles it keeps',
    champion: 'Thinks several moves ahead',
  },

  youOpened: 'Your lobby is open. Friends press Join on it.',
  youJoined: 'You have a seat. You will be mentioned when it is your turn.',
  youLeft: 'You have left the lobby.',
  youClosed: 'The lobby is closed.',
  computerSeated: (level: Level) => `The ${level} computer has a seat.`,
  begun: 'The game has begun.',

  threadOffer: 'Yours can also have a thread of its own.',
  threadName: (host: string) => `Scrabble with ${host}`,
  inThread: (link: string) =>
    `Your game is in ${link}.\nDiscord archives a thread after a quiet week. Any message there wakes it, and play goes on.`,
});
