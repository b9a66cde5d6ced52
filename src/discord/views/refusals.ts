import { squareName } from '../../rules/board.js';
import type { Refusal } from '../../rules/refusal.js';
import { BLANK, RACK_SIZE } from '../../rules/tiles.js';
import { bold, either, list, plural, relativeTime } from './text.js';

const EXAMPLE = '`8H CAT` runs across from column H, row 8, and `H8 CAT` runs down';

/** The cause of a refusal, and its mend. `quote` shows text that a user supplied. */
export function describeRefusal(refusal: Refusal, quote: (text: string) => string = bold): string {
  switch (refusal.refused) {
    case 'no-word':
      return `That has no word in it. Type a word, with or without its square: ${EXAMPLE}.`;
    case 'only-a-notice':
      return 'That entry was only a note, so nothing was played. Type a word, then pick where it goes.';
    case 'bad-square':
      return `${quote(refusal.text)} is not a square. Columns run from A to O and rows from 1 to 15: ${EXAMPLE}.`;
    case 'two-squares':
      return 'That names two squares. Give only the one where the word starts.';
    case 'two-directions':
      return 'That says both across and down. Give one direction.';
    case 'several-words':
      return `I read ${list(refusal.words.map(quote))} as separate words. Give one, with no spaces in it: ${EXAMPLE}.`;
    case 'unnamed-blank':
      return 'Name the letter that the blank stands for, in square brackets: `[C]AT` plays it as a C.';
    case 'bad-letters':
      return `I cannot read ${quote(refusal.text)} as a word. Use the letters A to Z, and \`[C]\` for a blank.`;
    case 'not-one-word':
      return `I cannot look up ${quote(refusal.text)}. Give one word, in the letters A to Z.`;
    case 'bad-tiles':
      return `I cannot read ${quote(refusal.text)} as tiles. Type their letters, as in QVV, with ? for a blank.`;
    case 'all-or-letters':
      return 'That could be all your tiles, or just A, L and L. Type `A L L` for those three, or else every tile.';
    case 'too-long':
      return `That is too long: the limit is ${refusal.limit} characters.`;
    case 'bad-bonus':
      return `The word has no free tile at ${quote(refusal.text)}. Give positions from 1, or letters of the word, once each.`;
    case 'short-bingo':
      return `A bingo needs ${RACK_SIZE} letters or more. Leave that option out.`;

    case 'off-board':
      return `Going ${refusal.direction} from ${squareName(refusal.square)}, that runs off the board. Give the square of its first letter.`;
    case 'occupied':
      return `${squareName(refusal.square)} already holds ${refusal.held.toUpperCase()}. Type the whole word, from the square of its first letter.`;
    case 'gap':
      return `There is no tile on ${squareName(refusal.square)}. Dots and round brackets stand for tiles already down; a blank is \`[C]\`.`;
    case 'nothing-new':
      return 'That is on the board already. Add at least one tile from your rack.';
    case 'off-centre':
      return 'The first word must cover the centre square, H8. Try starting it there.';
    case 'one-letter':
      return 'A word needs two letters or more. Type the whole of it, with any letters already down.';
    case 'detached':
      return 'That does not touch any tile. Play through or beside a word on the board.';
    case 'missing-tiles':
      return `You are short of ${list(Array.from(refusal.tiles, (tile) => (tile === BLANK ? 'a blank' : tile)))}. Use the tiles on your rack.`;
    case 'not-words':
      return `The word list does not have ${either(refusal.words.map(quote))}. Every word that a play makes must be in it.`;

    case 'no-longer-fits':
      return 'The game has moved on, and that play has been made or no longer fits. Nothing more was played.';
    case 'fits-nowhere':
      return `${quote(refusal.word)} fits nowhere. ${whyNowhere(refusal.nearest, quote)}`;

    case 'small-bag':
      return `An exchange needs ${RACK_SIZE} tiles in the bag, and it holds ${plural(refusal.count, 'tile')}. Play or pass instead.`;
    case 'not-your-turn':
      return `It is not your turn: ${quote(refusal.name)} is to move.${refusal.mayPlan ? ' To plan ahead, send the word with no square.' : ''}`;
    case 'not-playing':
      return 'You are not in this game. `/board` shows it, and `/newgame` starts your own.';
    case 'resigned':
      return 'You have resigned from this game. You can watch it with `/board`.';
    case 'game-over':
      return 'That game is over. Start another with `/newgame`.';
    case 'stale':
      return 'The game has moved on since then, so nothing was done. Use the latest board.';

    case 'no-hints':
      return 'Hints are off in this game. A casual game opened with `/newgame hints:True` has them.';

    case 'no-challenges':
      return 'This game checks every word as it is played, so there is nothing to challenge. See the `rules` of `/newgame`.';
    case 'nothing-to-challenge':
      return 'There is no play to challenge: you can only challenge the last one, before you act.';
    case 'verdict-due':
      return 'A player has gone out, so all that is left is to challenge or accept that play.';
    case 'no-peeking':
      return 'Words are not looked up here during a game under tournament rules. Ask again when it is over.';
    case 'needs-two':
      return 'Tournament rules are for exactly two players.';
    case 'tournament-hints':
      return 'Tournament rules allow no hints. Leave out `hints`, or play by casual rules.';

    case 'nobody-to-nudge':
      return 'There is nobody to nudge: this turn takes itself in a moment.';
    case 'own-turn':
      return 'It is your own turn. Press Play, or Rack to see your tiles.';
    case 'too-soon':
      return `Give them a little longer. You can do that ${relativeTime(refusal.until)}.`;
    case 'not-away':
      return 'You are not marked away, so there is nothing to do.';
    case 'away':
      return "You are marked away. Press I'm back on the board first.";

    case 'no-game':
      return 'No game is running here. Start one with `/newgame`.';
    case 'not-started':
      return 'The game has not started yet. Join its lobby, and the host can press Start.';
    case 'game-running':
      return 'A game is already running here. Finish it, end it with `/endgame`, or use another channel.';
    case 'lobby-open':
      return 'A lobby is already open here. Press Join on it, or ask its host to close it with `/endgame`.';
    case 'lobby-gone':
      return 'That lobby has closed. `/board` shows what is on here now.';
    case 'lobby-full':
      return 'Every seat is taken, or kept for someone who was invited.';
    case 'already-joined':
      return 'You already have a seat in this game.';
    case 'not-joined':
      return 'You are not in this lobby. Press Join to take a seat.';
    case 'not-host':
      return `Only the host, ${quote(refusal.name)}, can do that.`;
    case 'too-few-seats':
      return `That game needs ${refusal.needed} seats, counting you, any computer and anyone invited. \`players\` can be up to 4.`;
    case 'invited-bot':
      return 'A bot cannot take a seat. Invite a person, or use the `computer` option.';
    case 'alone-here':
      return 'Nobody else can join a game in a DM. Play alone or with the `computer` option, or start it in a server.';
    case 'no-threads-here':
      return 'A thread can only start in an ordinary server channel. Leave out `thread`, or use one of those.';
    case 'offer-gone':
      return 'That offer has been used, or has lapsed. `/newgame thread:True` starts a game in a new thread.';
    case 'minutes-without-timer':
      return '`minutes` needs a timer, and `timer` is off. Leave one of them out.';
    case 'missing-permissions':
      return `I cannot run a game here without ${list(refusal.names.map(quote))}. Ask a moderator to allow that, or use another channel.`;
    case 'already-voted':
      return 'You have already asked to end the game. It ends when the others agree; `/resign` lets you leave now.';

    case 'nothing-finished':
      return 'No game has been finished here yet. Start one with `/newgame`.';

    case 'flooding':
      return `Slow down a little: that is too many in a minute. Try again in ${plural(refusal.seconds, 'second')}.`;
    case 'unknown':
      return 'I do not know that one. `/help` lists what I can do.';
    case 'unreadable':
      return 'What is saved here cannot be read. I have left it untouched: please tell whoever runs this bot.';
    case 'failure':
      return 'Sorry, something went wrong on my side, and that was not confirmed. Try again shortly; if it was a move, check `/board` first, as it may have been saved.';
  }
}

function whyNowhere(nearest: Refusal | undefined, quote: (text: string) => string): string {
  if (nearest?.refused === 'not-words') {
    return `It would also make ${list(nearest.words.map(quote))}, which the word list lacks.`;
  }
  return nearest
    ? describeRefusal(nearest, quote)
    : 'There is no room for it to join the tiles on the board.';
}
