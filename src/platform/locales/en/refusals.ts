import { squareName } from '../../../core/rules/board.js';
import { RACK_SIZE } from '../../../core/rules/tiles.js';
import { BLANK } from '../../../core/tilesets/tile-set.js';
import { languageName } from '../locale.js';
import type { Markup } from '../markup.js';
import type { CoreRefusalMessages } from '../refusals.js';
import { either, list, plural } from './grammar.js';
import { playerName } from './player-name.js';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven'];

/** How many of `tile` are among those missing: `one more Q`, `three more Zs`. */
function more(tile: string, missing: string[]): string {
  const count = missing.filter((other) => other === tile).length;
  return `${NUMBERS[count - 1] ?? count} more ${tile === BLANK ? 'blank' : tile}${count > 1 ? 's' : ''}`;
}

export function coreRefusals({ bold, code, escape, relativeTime }: Markup): CoreRefusalMessages {
  const example = (transposed?: boolean): string =>
    transposed
      ? `${code('H8 CAT')} runs across from row H, column 8, and ${code('8H CAT')} runs down`
      : `${code('8H CAT')} runs across from column H, row 8, and ${code('H8 CAT')} runs down`;

  const named = (list?: string): string => (list ? ` “${escape(list)}”` : '');

  return {
    'no-word': ({ transposed }) =>
      `That has no word in it. Type a word, with or without its square: ${example(transposed)}.`,
    'only-a-notice':
      'That suggestion is not a move, so nothing was played. Type a word, then pick where it goes.',
    'bad-square': ({ text, transposed }) =>
      `${bold(text)} is not a square. ${transposed ? 'Rows run from A to O and columns from 1 to 15' : 'Columns run from A to O and rows from 1 to 15'}: ${example(transposed)}.`,
    'two-squares': 'That names two squares. Give only the one where the word starts.',
    'two-directions': 'That says both across and down. Give one direction.',
    'several-words': ({ words, transposed }) =>
      `I read ${list(words.map(bold))} as separate words. Give one, with no spaces in it: ${example(transposed)}.`,
    'unnamed-blank': `Name the letter that the blank stands for, in square brackets: ${code('[C]AT')} plays it as a C.`,
    'bad-letters': ({ text }) =>
      `I cannot read ${bold(text)} as a word. Use only letters, and ${code('[C]')} for a blank.`,
    'no-such-letter': ({ letter }) =>
      `There is no ${bold(letter)} among this language’s tiles, and a blank cannot be one. Try a word without it.`,
    'ambiguous-dot': `The dot in ${code('l.l')} could mean the L·L tile, or a tile already down. Type ${code('l-l')} for L·L, or the other tile’s letter in place of the dot.`,
    'other-language': ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('en', language)} (${code(language)})`);
      return `These tiles have no ${either(letters.map(bold))}. To score that word, ask for ${either(names)}.`;
    },
    'not-one-word': ({ text }) => `I cannot look up ${bold(text)}. Give words in letters only.`,
    'bad-tiles': ({ text }) =>
      `I cannot read ${bold(text)} as tiles. Type their letters, as in QVV, with ? for a blank.`,
    'all-or-letters': `That could be all your tiles, or just A, L and L. Type ${code('A L L')} for those three, or else every tile.`,
    'too-long': ({ limit }) =>
      `That is too long: the limit is ${limit} characters. Send just the word, and its square if it has one.`,
    'bad-bonus': ({ text }) =>
      `The word has no free tile at ${bold(text)}. Give positions from 1, or letters of the word, once each.`,
    'short-bingo': `A bingo needs ${RACK_SIZE} letters or more. Leave that option out.`,
    'off-board': ({ direction, square }) =>
      `Going ${direction} from ${squareName(square)}, that runs off the board. Give the square of its first letter.`,
    occupied: ({ square, held }) =>
      `${squareName(square)} already holds ${held}. Type the whole word, from the square of its first letter.`,
    gap: ({ square }) =>
      `There is no tile on ${squareName(square)}. Dots and round brackets stand for tiles already down; a blank is ${code('[C]')}.`,
    'nothing-new': 'That is on the board already. Add at least one tile from your rack.',
    'off-centre': 'The first word must cover the centre square, H8. Try starting it there.',
    'one-letter': 'A word needs two letters or more. Type the whole of it, with any letters already down.',
    detached: 'That does not touch any tile. Play through or beside a word on the board.',
    'missing-tiles': ({ tiles }) =>
      `You need ${list([...new Set(tiles)].map((tile) => more(tile, tiles)))}. Use the tiles on your rack.`,
    'split-tile': ({ tile }) =>
      `${bold(tile)} is one tile, and two single tiles may not spell it. Use that tile, or a blank for it: ${code(`[${tile}]`)}.`,
    'not-words': ({ words, list: name }) =>
      `The word list does not have ${either(words.map(bold))}. Every word that a play makes must be in the list${named(name)}, so try another word or place.`,
    'no-longer-fits': `The game has moved on, and that play has been made or no longer fits. Nothing more was played. ${code('/rack')} shows the board as it is now.`,
    'fits-nowhere': ({ word, nearest }) => {
      if (nearest?.refused === 'not-words')
        return `${bold(word)} fits nowhere. It would also make ${list(nearest.words.map(bold))}, which the list${named(nearest.list)} lacks. Try another word.`;
      return nearest
        ? `${bold(word)} fits nowhere.`
        : `${bold(word)} fits nowhere. There is no room for it to join the tiles on the board. Try a shorter word, or one that uses a letter already down.`;
    },
    'small-bag': ({ count, limitsExchange }) => {
      if (!limitsExchange)
        return `An exchange needs ${RACK_SIZE} tiles in the bag, and it holds ${plural(count, 'tile')}. Play or pass instead.`;
      return count === 0
        ? 'The bag is empty, so there is nothing to exchange. Play or pass instead.'
        : `The bag holds only ${plural(count, 'tile')}. Exchange no more than that, or play or pass.`;
    },
    'not-your-turn': ({ mayPlan, ...mover }) =>
      mayPlan
        ? `It is not your turn: ${bold(playerName(mover))} is to move. To plan ahead, send the word with no square.`
        : `It is not your turn: ${bold(playerName(mover))} is to move. You will be mentioned when it is yours.`,
    'not-playing': `You are not in this game. ${code('/board')} shows it, and ${code('/newgame')} in another channel starts your own.`,
    resigned: `You are out of this game. You can watch it with ${code('/board')}.`,
    'game-over': `That game is over. Start another with ${code('/newgame')}.`,
    stale: `The game has moved on since then, so nothing was done. Use the latest board, which ${code('/board')} also shows.`,
    'no-challenges': `This game checks every word as it is played, so there is nothing to challenge. See the ${code('rules')} of ${code('/newgame')}.`,
    'nothing-to-challenge':
      'There is no play to challenge: you can only challenge the last one, before you act. Play, exchange or pass instead.',
    'verdict-due': `A player has gone out, so all that is left is to ${code('/challenge')} that play, or accept it with ${code('/pass')}.`,
    'needs-two': `Challenge rules are for exactly two players. Seat two, or open a game without ${code('rules')}.`,
    'nobody-to-nudge': 'There is nobody to nudge: the bot is about to take this turn.',
    'own-turn': 'It is your own turn. Press Play, or Rack to see your tiles.',
    'too-soon': ({ until }) => `Give them a little longer. You can do that ${relativeTime(until)}.`,
    'timer-running': ({ until }) =>
      `Their own timer is still running, and settles this turn ${relativeTime(until)}. Until then you can only nudge them.`,
    'not-away': `You are not marked away, so just play on. ${code('/rack')} shows your tiles.`,
    away: `You are marked away. Press I'm back first, on the board or under ${code('/rack')}.`,
    'seat-not-open': `That seat is no longer open: its player is back, or someone has taken it. ${code('/board')} shows the game as it is now.`,
    'had-a-seat':
      'You have already had a seat in this game, so you cannot take another. Leave it for someone new.',
    'others-still-in':
      'A win can only be claimed when two players are left. Press Nudge to play on without them.',
    'lobby-full': `Every seat is taken, or kept for someone who was invited. Wait for this game, or use ${code('/newgame')} in another channel.`,
    'already-joined': 'You already have a seat in this game. Wait for it to start, or press Leave.',
    'nobody-accepted': `Your invitation was declined, so you would be playing alone. Add a computer, wait for someone to join, or close the lobby with ${code('/endgame')}.`,
    'not-invited': 'You have no invitation to decline. If you have a seat, Leave gives it up.',
    'not-joined': 'You are not in this lobby. Press Join to take a seat.',
    'not-host': ({ name }) => `Only the host, ${bold(name)}, can do that. Ask them to.`,
    'too-few-seats': ({ needed }) =>
      `That game needs ${needed} seats, counting you, any computer and anyone invited. ${code('players')} can be up to 4.`,
    'no-such-list': ({ language, name, names }) =>
      `I have no ${languageName('en', language)} word list named ${bold(name)}. Choose ${either(names.map(bold))}.`,
    'list-unavailable': ({ name }) =>
      `I cannot load the word list ${bold(name)} just now. Try again shortly, and if this lasts, tell whoever runs this bot.`,
    'no-word-list': ({ language }) =>
      `I have no word list for that language. Whoever runs this bot can set ${code(`WORD_LIST_${language.toUpperCase()}`)} to a file of words.${language === 'de' ? ' A free German one is at https://github.com/enz/german-wordlist' : ''}`,
  };
}
