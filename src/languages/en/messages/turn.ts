import type { Direction } from '../../../rules/board.js';
import type { Markup } from '../../markup.js';
import type { Coordinate } from '../../messages.js';
import { coordinate, list, plural } from './grammar.js';

/** What a player is told privately while taking a turn. */
export const turn = ({ bold, code }: Markup) => ({
  rack: (tiles: string, values: number[]) => `Your rack: ${code(tiles)} (values ${values.join(' ')})`,
  rackLabel: (tiles: string) => `Your rack: ${tiles}`,
  rackEmpty: 'Your rack is empty.',
  blankTip: `The ${bold('?')} is a blank, for any letter. Just type your word, or mark the letter: ${code('[C]AT')}.`,
  savedButNotPosted: (permissions: string[]) =>
    `⚠️ That is saved, but I cannot post the board until I have ${list(permissions.map(bold))} here.`,

  formTitle: 'Play a word',
  formHelp: 'Type the whole word, with any letters on the board. You will see where it fits.',
  formPlaceholder: 'CAT, or 8H CAT',
  formTooLate: `I was too slow to open the form. Tap again, or use ${code('/play')}.`,

  points: (score: number) => plural(score, 'point'),
  playThis: 'Play this?',
  fitsInPlaces: (count: number) => `It fits in ${plural(count, 'place')}. Play this one?`,
  stillFits: 'The game has moved on, and this still fits. Play it?',
  onlyFits: (direction: Direction) => `That only fits ${direction}. Play this?`,
  needsBlank: 'That needs a blank. Play this?',
  whichWay: 'That fits both ways. Which did you mean?',
  confirmLater: (name: string) => `${bold(name)} is to move, so you can only confirm this later.`,
  otherPlaces: 'Try another place',
  place: (where: Coordinate, score: number) => `${coordinate(where)}: ${plural(score, 'point')}`,

  askExchange: 'Pick the tiles to swap. That takes your turn.',
  tilesToExchange: 'Tiles to exchange',
  blankTile: '? (blank)',
  askPass: 'Pass, and score nothing this turn?',
  askAccept: 'Accept the last play, and end the game?',
  askResign: 'Resign from this game? You cannot win it or rejoin it afterwards.',
  resigned: 'You have resigned.',
  cancelled: 'Cancelled. Nothing has changed.',
  done: 'Done.',

  hint: (score: number, kept: string) => `${bold(plural(score, 'point'))}, keeps ${kept || 'nothing'}`,
  hintKey: 'Best first, counting the tiles kept. The first is on the board; tap one to play it.',
  hintBetterExchange: (tiles: string) => `Better still, exchange ${tiles}.`,
  hintExchange: (tiles: string) => `I find no play for these tiles. I would exchange ${tiles}.`,
  hintPass: 'I find no play for these tiles. I would pass.',
});

/** For a game that waits on someone. */
export const waiting = ({ bold, relativeTime }: Markup) => ({
  nudge: (mention: string, name: string) => `${mention}, ${bold(name)} is waiting for your move.`,
  offerAway: (name: string) =>
    `${bold(name)} has not moved for a day. You can mark them away until they are back.`,
  claimLater: (from: number) => `If they still have not moved, you can claim the win ${relativeTime(from)}.`,
  offerClaim: 'It has now been three days, so you can also claim the win, as if they had resigned.',
  claimIsVoid: 'A win claimed in this game does not count, as not everyone has had three turns.',
  claimed: 'You have claimed the win.',
  markedAway:
    "They are marked away, and play goes on. They can press I'm back until someone takes their seat.",
  seatIsYours: 'The seat is yours. This game does not count for your rating or statistics.',
  welcomeBack: 'Welcome back.',
  abandonVote: (name: string, mentions: string[]) =>
    `${bold(name)} wants to abandon the game. It ends if ${list(mentions)} will agree.`,
  abandoned: 'The game has been abandoned.',
});
