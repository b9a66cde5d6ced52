import type { BoardStyle, Level, RuleSet } from '../../../core/rules/choices.js';
import { list, plural } from '../../../platform/locales/en/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, escape }: Markup) => ({
  /** Getting a game together. */
  lobby: {
    opened: (host: string) => `${bold(host)} opened a game of Scrabble.`,
    closed: 'This lobby has closed.',
    invitation: (mentions: string[]) => `${list(mentions)}, you are invited: press Join or Decline.`,
    declined: (host: string, mentions: string[]) => `${host}, ${list(mentions)} declined your invitation.`,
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
    youDeclined: 'You have declined, and the host will be told.',
    youClosed: 'The lobby is closed.',
    computerSeated: (level: Level) => `The ${level} computer has a seat.`,
    begun: 'The game has begun.',

    threadOffer: 'Yours can also have a thread of its own.',
    threadName: (host: string, others: string[] = []) => `Scrabble with ${list([host, ...others])}`,
  },
  buttons: {
    decline: 'Decline',
    toGame: 'Go to the game',
    join: 'Join',
    leave: 'Leave',
    start: 'Start',
    thread: 'Start in a thread',
  },
  refusals: {
    'guest-banned': 'Someone you invited cannot play on this server. Start a game without them.',
    'tournament-hints': `Challenge rules allow no hints. Leave out ${code('hints')}, or play by casual rules.`,
    'lobby-gone': `That lobby has closed. ${code('/board')} shows what is on here now.`,
    'invited-bot': `A bot cannot take a seat. Invite a person, or use the ${code('computer')} option.`,
    'alone-here': `Nobody else can join a game in your DM with me. Play alone or with the ${code('computer')} option, or start it in a server or in a DM with a friend.`,
    'no-timers-here': `A game in a DM cannot have a timer: I can speak here only when someone uses a button or a command, so I could not warn anyone. Leave out ${code('timer')} and ${code('minutes')}, or play in a server.`,
    'offer-gone': `That offer has been used, or has lapsed. ${code('/newgame thread:True')} starts a game in a new thread.`,
    'minutes-without-timer': `${code('minutes')} needs a timer, and ${code('timer')} is off. Leave one of them out.`,
  },
});
