import { either, plural } from '../../platform/locales/en/grammar.js';
import type { Markup } from '../../platform/locales/markup.js';

export function english({ bold, code }: Markup) {
  const link = code('/board style:web');
  const askOperator = `If it keeps happening, tell whoever runs this bot. ${code('/play')} still works in Discord.`;
  const misconfigured = { title: 'The board could not connect', advice: askOperator };

  return {
    /** The web board. */
    page: {
      title: 'Tripleword',
      titleOnTurn: '● Your turn · Tripleword',
      connecting: 'Opening the board…',
      reconnecting: 'Reconnecting… Your tiles stay where you put them.',
      close: 'Close',
      retry: 'Try again',
      recall: 'Recall',
      playFor: (score: number) => `Play ${score}`,
      exchange: (count: number) => (count === 0 ? 'Exchange' : `Exchange ${plural(count, 'tile')}`),
      nextGame: 'Next game',
      rematch: {
        offered: (name: string) => `${bold(name)} wants a rematch.`,
        decline: 'Decline',
        off: 'The next game is off. Start one in Discord.',
      },
      askChallenge: {
        double:
          'If a word of the last play is not valid, the play comes off. If all are valid, you lose this turn.',
        fivePoint:
          'If a word of the last play is not valid, the play comes off. If all are valid, it gains 5 points.',
      },

      noGame: {
        title: 'No game here yet',
        advice: `Start one in Discord with ${code('/newgame')}, and it will appear here.`,
      },
      denials: {
        expired: {
          title: 'This link is used or expired',
          advice: `A link works once. For another, press Open board in Discord, or type ${link}.`,
        },
        unconfirmed: {
          title: 'Discord did not sign you in',
          advice: `The board needs your permission to know who you are. You can also play in a browser: type ${link} for a link.`,
        },
        replaced: {
          title: 'This board is open elsewhere',
          advice: 'You have too many boards open, so the oldest closed.',
        },
        'too-many': { title: 'The board is busy', advice: 'Wait a minute, and try again.' },
        unavailable: {
          title: 'The board is out of reach',
          advice: 'Check your connection, and try again in a moment.',
        },
        malformed: misconfigured,
        'foreign-origin': misconfigured,
        'wrong-shard': misconfigured,
      },
      refusals: {
        gap: (square: string) => `There is a gap at ${square}. The tiles must make one unbroken word.`,
        'not-words': (words: string[], name = 'The word list') =>
          `${name} does not have ${either(words.map(bold))}.`,
        'verdict-due': 'A player has gone out, so all that is left is to challenge or accept that play.',
        'not-in-line': 'Put your tiles in one row or one column.',
        'one-letter': 'A word needs two letters or more.',
        'nothing-new': 'Put some tiles on the board first.',
        'off-centre': 'The first word must cover the star in the centre.',
        away: "You are marked away. Press I'm back first.",
        stale: 'The game moved on just then, so nothing was done. Look again, and retry.',
        offline: 'The connection dropped before that was confirmed. Try again.',
      },

      board: {
        label: 'Board',
        premiumLabels: { DL: 'DL', TL: 'TL', DW: 'DW', TW: 'TW' },
        // What a screen reader says of a square.
        premiums: { DL: 'Double letter.', TL: 'Triple letter.', DW: 'Double word.', TW: 'Triple word.' },
        drafted: 'Not played yet.',
        latest: 'Last play.',
        arrow: { across: 'Going across.', down: 'Going down.' },
      },
      tiles: {
        rack: 'Your rack',
        letter: (letter: string, value: number) => `${letter}, ${plural(value, 'point')}.`,
        blank: 'Blank.',
        blankAs: (letter: string) => `${letter}, blank.`,
        chooseLetter: 'Which letter is the blank?',
        takeBack: 'Put it back on the rack',
      },
      typedMove: {
        title: 'Type a move',
        label: (across: string, down: string) =>
          `Give the square and the word. ${code(`${across} CAT`)} goes across, ${code(`${down} CAT`)} goes down, and ${code('[C]AT')} uses a blank.`,
        needsSquare: `Give the square where the word starts too, as in ${code('8H CAT')}.`,
        submit: 'Lay the tiles',
      },
      status: {
        ownTurn: 'Your turn.',
        turnOf: (name: string) => `${bold(name)} is to move.`,
        howToOpen: 'Drag tiles to the star, or tap a square and then your tiles.',
        howToPlace: 'Drag tiles to the board, or tap a square and then your tiles.',
        mayPlan: 'You can plan meanwhile.',
        verdictDue: 'That play went out: challenge or accept it.',
        nudged: (name: string) => `You have nudged ${bold(name)} in Discord.`,
        watching: 'You are watching.',
        away: 'You are marked away.',
        bingo: 'Bingo',
      },
      scores: {
        title: 'Scores',
        own: (name: string) => `${name} (you)`,
        winner: 'winner',
        tilesLeft: (count: number) => plural(count, 'tile'),
        tally: 'Final tally',
      },
      moves: { title: 'Moves', latest: 'Latest moves' },
      unseen: {
        title: 'Unseen tiles',
        open: (inBag: number) => `${inBag} in the bag. Show the unseen tiles.`,
        summary: (inBag: number, onRacks: number) => `${inBag} in the bag, and ${onRacks} on racks.`,
      },
      hints: {
        title: 'Hints',
        advice: 'Best first, counting the tiles kept. Tap to try.',
        keeps: (tiles: string) => (tiles ? `Keeps ${tiles}` : 'Uses every tile'),
      },
      menu: {
        title: 'Menu',
        resign: 'Resign',
        theme: 'Theme',
        themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
      },
      help: {
        title: 'Help',
        licences: 'Open-source licences',
        topics: { drag: 'Drag', tap: 'Tap', keyboard: 'Type', premiums: 'Premium squares' },
        drag: 'Drag a tile to a square, onto another of yours to swap them, or along the rack to reorder it.',
        tap: 'Tap a square for an arrow, again to turn it, and then tap your tiles. Tap a laid tile to take it back.',
        keyboard:
          'The arrow keys move, Space turns, and letters lay tiles, with Shift for a blank. Backspace takes one back, Escape recalls all, and Enter plays. The slash key lets you type a whole move, such as 8H CAT.',
        premiums: 'DL and TL double and triple a letter. DW and the star double a word, and TW triples it.',
      },
      lobby: {
        free: 'Free seat',
        kept: 'Kept for an invited player',
        declined: 'An invited player has declined.',
        keptForYou: 'Kept for you',
        levels: {
          beginner: 'Beginner',
          casual: 'Casual',
          strong: 'Strong',
          expert: 'Expert',
          champion: 'Champion',
        },
      },
    },
  };
}
