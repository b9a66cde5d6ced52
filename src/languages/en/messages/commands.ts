import { DEFAULT_MINUTES } from '../../../rules/deadlines.js';
import { ROUNDS, SECONDS } from '../../../rules/rounds.js';
import type { Markup } from '../../markup.js';

const WORD_LANGUAGE = 'By default that of the game here, or else of the server';
const INVITATION = 'Someone to invite; their seat waits for them';

/** The description of each slash command and of its options, by their names. */
export const commands = {
  board: {
    description: 'See the board, the scores and the unseen tiles, privately',
    options: { style: 'As a picture, as text, or on the web with tiles to drag' },
  },
  challenge: { description: 'Challenge the last play, under tournament rules' },
  check: { description: 'Look a word up, privately', options: { word: 'The word', language: WORD_LANGUAGE } },
  daily: {
    description: 'Play today’s puzzle, privately',
    options: {
      word: 'Your answer: a word, or a whole move such as 8H CAT',
      style: 'As a picture or as text',
    },
  },
  duplicate: {
    description: 'Start a game for everyone here, all with the same tiles',
    options: {
      rounds: `How many racks to play; ${ROUNDS.default} by default`,
      seconds: `The time for each round; ${SECONDS.default} by default`,
      board: 'Show the board as a picture or as text',
      language: 'The language of the tiles and the words',
      thread: 'Play in a new thread',
    },
  },
  endgame: { description: 'Abandon the game here, or ask the others to' },
  exchange: {
    description: 'Swap tiles with the bag, instead of playing',
    options: { tiles: 'The tiles to give back: QVV, ? for a blank, or all' },
  },
  forget: { description: 'Delete what is stored about you' },
  games: { description: 'List your games on this server, your turn first' },
  help: { description: 'How to play' },
  hint: { description: 'See your best plays, privately' },
  history: {
    description: 'See the moves so far, and get the .gcg record once the game is over',
    options: { game: 'One of your finished games, instead of the game here' },
  },
  leaderboard: {
    description: "This server's ranking and records",
    options: { of: 'What to rank; ratings by default', period: 'This month, or all time by default' },
  },
  newgame: {
    description: 'Open a game of Scrabble here',
    options: {
      players: 'Seats, yours included; it starts when they are full',
      player2: INVITATION,
      player3: INVITATION,
      player4: INVITATION,
      board: 'Show the board as a picture or as text',
      computer: 'Play against the computer, at this level',
      hints: 'Allow hints; by default, only for a lone human',
      thread: 'Play in a new thread',
      timer: 'Time each turn, or give each player a tournament clock',
      minutes: `For each turn, or on each clock; ${DEFAULT_MINUTES} by default`,
      rules: 'Casual checks every word; the others allow phonies and challenges',
      length: 'A short game has a smaller bag, and takes about half the turns',
      language: 'The language of the tiles and the words',
    },
  },
  pass: { description: 'Give up your turn' },
  play: {
    description: 'Place a word on the board',
    options: {
      word: 'Type a word to see where it fits, or a whole move: 8H CAT',
      at: 'The square of its first letter, such as H8',
      direction: 'Which way it runs',
      preview: 'See it on the board first, even off turn',
    },
  },
  rack: {
    description: 'See your tiles beside the board, privately',
    options: { order: 'Put these tiles first, in this order' },
  },
  resign: { description: 'Leave the game; the others play on' },
  review: {
    description: 'See the turns that decided a finished game, and better moves for them',
    options: {
      game: 'One of your finished games, instead of the last one here',
      file: 'A .gcg record of a game played elsewhere',
    },
  },
  score: {
    description: 'Score any word',
    options: {
      word: 'The word; [Z] or ? is a blank',
      'double-letter': 'Tiles that count twice: positions (1,4) or letters (Z)',
      'triple-letter': 'Tiles that count three times: positions or letters',
      'word-bonus': 'Multiply the whole word',
      bingo: 'Add 50 for using all seven tiles',
      lowercase: 'What a lower-case letter is',
      private: 'Show the answer only to you',
      language: WORD_LANGUAGE,
    },
  },
  settings: {
    description: 'See or change how this server plays; needs Manage Server',
    options: {
      board: 'The board of a new game, unless its host chooses',
      rules: 'The rules of a new game, unless its host chooses',
      thread: 'Give each new game a thread, unless its host chooses',
      language: 'The language of public messages, and of a new game unless its host chooses',
      'daily-channel': 'Where to post the daily puzzle',
      'daily-hour': 'When to post the daily puzzle: an hour in UTC, from 0 to 23',
      'games-per-member': 'How many games a member can be in at a time; 0 for no limit',
      'family-friendly': 'Refuse offensive words, and never show one in public',
    },
  },
  stats: { description: "A member's record on this server", options: { player: 'Whose; yours by default' } },
  words: {
    description: 'Find the words in some letters, with their hooks, privately',
    options: {
      letters: 'The letters, with ? for a blank; or 2 for the two-letter words',
      language: 'The language of the words',
    },
  },
};

export const buttons = {
  accept: 'Accept',
  across: 'Across',
  agree: 'Agree',
  back: "I'm back",
  cancel: 'Cancel',
  challenge: 'Challenge',
  claimWin: 'Claim the win',
  computerStandsIn: 'Let the computer play',
  confirm: 'Confirm',
  down: 'Down',
  earlierTurns: 'Earlier turns',
  exchange: 'Exchange',
  hint: 'Hint',
  inBrowser: 'Open in browser',
  inDiscord: 'Open in Discord',
  join: 'Join',
  laterTurns: 'Later turns',
  leave: 'Leave',
  nudge: 'Nudge',
  openBoard: 'Open board',
  pass: 'Pass',
  play: 'Play',
  rack: 'Rack',
  rematch: 'Rematch',
  share: 'Share',
  shuffle: 'Shuffle',
  skipTurns: 'Skip their turns',
  start: 'Start',
  takeSeat: 'Take this seat',
  takeSeatOf: (name: string) => `Take this seat (${name})`,
  thread: 'Start in a thread',
  tryAgain: 'Try again',
};

/** Those that the help only lists. */
export const OTHER_COMMANDS = [
  'games',
  'board',
  'check',
  'words',
  'score',
  'history',
  'review',
  'stats',
  'leaderboard',
  'resign',
  'endgame',
  'settings',
  'forget',
] as const;

export const help = ({ bold, code }: Markup): string =>
  [
    `${bold('Start')} with ${code('/newgame')}: friends press Join, or pick a ${code('computer')} level.`,
    `${bold('Rack')} shows your tiles, only to you.`,
    `${bold('Play')} takes just a word, with any letters already down. See where it fits, then Confirm.`,
    `${bold('Faster')}: ${code('/play 8H CAT')} goes across from H8, and ${code('/play H8 CAT')} goes down.`,
    `${bold('Blanks')} (?) fill any letter you lack, or say which: ${code('[C]AT')}.`,
    `${bold('Stuck?')} Exchange, Pass or Hint. A refused move costs nothing.`,
    `${bold('Waiting?')} Nudge. After a day, it offers to play on without them.`,
    `${bold('For all')}: ${code('/daily')} and ${code('/duplicate')}.`,
    `${bold('Also')}: ${OTHER_COMMANDS.map((name) => code(`/${name}`)).join(' ')}`,
  ].join('\n');
