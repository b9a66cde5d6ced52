import type { Direction } from '../../../core/rules/board.js';
import { POINTS_A_MINUTE_OVER } from '../../../core/rules/ending.js';
import { BINGO_BONUS } from '../../../core/rules/scoring.js';
import { coordinate, list, plural } from '../../../platform/locales/en/grammar.js';
import { playerName } from '../../../platform/locales/en/player-name.js';
import type { Coordinate } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { PlayDetails } from './play-details.js';

export function english({ bold, code, relativeTime }: Markup) {
  function play({ word, score, blanks, crossWords, ...where }: PlayDetails): string {
    const withBlanks =
      blanks.length > 0 ? `, with ${blanks.length > 1 ? 'blanks' : 'a blank'} as ${list(blanks)}` : '';
    const alsoMaking = crossWords.length > 0 ? `, also making ${list(crossWords)}` : '';
    return `${bold(word)} at ${coordinate(where)} for ${bold(plural(score, 'point'))}${withBlanks}${alsoMaking}.`;
  }

  return {
    /** What stands around the board: whose turn it is, the scores, the bag and the clocks. */
    board: {
      coordinate,
      /** As in a move, so `parseMove` must know them. */
      directions: { across: 'across', down: 'down' },
      yourTurn: (mention: string) => `${mention}, it is your turn.`,
      yourVerdict: (mention: string) => `${mention}, that went out: challenge or accept it.`,
      yourAnswer: (mentions: string[]) =>
        `${list(mentions)}, press Agree or Refuse. The request lapses at the next move.`,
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
      timerResting: 'Everyone has timed out, so the timer is paused until the next move.',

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
    },
    /** What happened in a game. Where a message has a `you` form, that is for the player who did it. */
    events: {
      playerName,
      started: (names: string[]) => `A new game for ${list(names.map(bold))}.`,
      play,
      played: (name: string, details: PlayDetails) => `${bold(name)} played ${play(details)}`,
      youPlayed: (details: PlayDetails) => `You played ${play(details)}`,
      bingo: 'Bingo!',
      exchanged: (name: string, count: number) => `${bold(name)} exchanged ${plural(count, 'tile')}.`,
      youExchanged: (count: number) => `You exchanged ${plural(count, 'tile')}.`,
      passed: (name: string) => `${bold(name)} passed.`,
      youPassed: 'You passed.',
      resigned: (name: string) => `${bold(name)} resigned.`,
      youResigned: 'You resigned.',
      via: { hint: '(A hint was used.)', 'stand-in': '(Done for them while they are away.)' },

      challenged: (name: string) => `${bold(name)} challenged.`,
      youChallenged: 'You challenged.',
      withdrawn: (word: string, name: string, score: number) =>
        `The play of ${bold(word)} is not valid, so it is withdrawn and ${bold(name)} loses its ${plural(score, 'point')}.`,
      validWithBonus: (word: string, name: string, bonus: number) =>
        `The play of ${bold(word)} is valid, so ${bold(name)} gains ${bonus} points.`,
      validAndTurnLost: (word: string) =>
        `The play of ${bold(word)} is valid, so the challenge costs the turn.`,
      accepted: (name: string) => `${bold(name)} accepted the last play.`,
      youAccepted: 'You accepted the last play.',

      away: {
        pass: (name: string) => `${bold(name)} is marked away, so their turns pass until they are back.`,
        computer: (name: string) =>
          `${bold(name)} is marked away, so the computer plays for them until they are back.`,
      },
      askedForTakeback: (name: string) =>
        `${bold(name)} asks to take back their last turn, and has seen any tiles that it drew.`,
      askedToAllow: (name: string, words: string[]) =>
        `${bold(name)} asks to allow ${list(words.map(bold))}, which the word list lacks.`,
      agreed: (name: string) => `${bold(name)} agreed.`,
      refused: (name: string) => `${bold(name)} refused.`,
      tookBack: (name: string) => `${bold(name)} took back their last turn.`,
      allowed: (words: string[]) => `${list(words.map(bold))} can now be played in this game.`,
      nowPractice: 'This game no longer counts for statistics.',

      back: (name: string) => `${bold(name)} is back.`,
      tookSeat: (name: string, former: string) => `${bold(name)} has taken the seat of ${bold(former)}.`,
      claimed: (name: string) => `${bold(name)} has not moved for three days, and the win is claimed.`,
      timeShort: (name: string) => `⏰ Time is running short for ${bold(name)}.`,
      timedOut: {
        accept: (name: string) => `${bold(name)} did not challenge in time.`,
        pass: (name: string) => `${bold(name)} ran out of time, and loses the turn.`,
        resign: (name: string) => `${bold(name)} ran out of time, and forfeits the game.`,
      },

      wentOut: (name: string) => `${bold(name)} has gone out, and the game is over.`,
      ended: {
        stalemate: 'Nobody is scoring, so the game is over.',
        resignation: 'The game is over.',
        abandoned: 'The game was abandoned.',
      },
      finished: (name: string, score: number) => `${bold(name)} finishes with ${plural(score, 'point')}.`,
      drew: (names: string[], score: number) => `${list(names.map(bold))} draw on ${plural(score, 'point')}.`,
      wonByResignation: (name: string) => `${bold(name)} wins.`,
      won: (name: string, score: number) => `${bold(name)} wins with ${plural(score, 'point')}!`,
      voided:
        'It ended before each player had laid tiles three times, so it does not count towards statistics or ratings.',
      awayAtEnd: (name: string) => `${bold(name)} is still away, and is rated as if they had resigned.`,
      leftSeat: (name: string) => `${bold(name)} lost their seat, and is rated as if they had resigned.`,
      wonOnTieBreak: (name: string, score: number) =>
        `${bold(name)} wins with ${plural(score, 'point')}, having led before the racks were counted!`,
    },
    /** What a player is told privately while taking a turn. */
    turn: {
      blankTip: `The ${bold('?')} is a blank, for any letter. Just type your word, or mark the letter: ${code('[C]AT')}.`,
      savedButNotPosted: (permissions: string[]) =>
        `⚠️ That is saved, but I cannot post the board until I have ${list(permissions.map(bold))} here.`,

      formTitle: 'Play a word',
      formHelp: 'Type the whole word, with any letters on the board. You will see where it fits.',
      formPlaceholder: 'CAT, or 8H CAT',
      formPlaceholderTransposed: 'CAT, or H8 CAT',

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

      hint: (score: number, kept: string) => `${bold(plural(score, 'point'))}, keeps ${kept || 'nothing'}`,
      hintKey: 'Best first, counting the tiles kept. The first is on the board; tap one to play it.',
      hintBetterExchange: (tiles: string) => `Better still, exchange ${tiles}.`,
      hintExchange: (tiles: string) => `These tiles have no play. It is best to exchange ${tiles}.`,
      hintPass: 'These tiles have no play. It is best to pass.',
    },
    words: {
      bingo: `Bingo: +${BINGO_BONUS}`,
      inflectionOf: (headword: string) => `from ${headword}`,
      modelWritten: '(model-written)',
    },
    buttons: {
      accept: 'Accept',
      across: 'Across',
      agree: 'Agree',
      takeBack: 'Take back',
      resign: 'Resign',
      askToAllow: 'Ask to allow',
      back: "I'm back",
      challenge: 'Challenge',
      down: 'Down',
      exchange: 'Exchange',
      hint: 'Hint',
      nudge: 'Nudge',
      pass: 'Pass',
      play: 'Play',
      rack: 'Rack',
      refuse: 'Refuse',
      rematch: 'Rematch',
      shuffle: 'Shuffle',
      takeSeat: 'Take this seat',
      takeSeatOf: (name: string) => `Take this seat (${name})`,
      tryAgain: 'Try again',
    },
    refusals: {
      'too-many-games': ({ limit }: { limit: number }) =>
        `This server lets each member be in ${plural(limit, 'game')} at a time. Finish or leave one first; ${code('/games')} lists yours.`,
      offensive:
        'This server is family-friendly, and that makes a word that may offend. Try another word or place.',
      'no-hints': `Hints are off in this game. A casual game opened with ${code('/newgame hints:True')} has them.`,
      'no-lookups': 'Words are not looked up during a game under challenge rules. Ask again when it is over.',
      'not-in-events':
        'In an event, only the player can play their game: there is no computer stand-in, and no seat to take.',
      'seat-taken': `Someone took your seat while you were away. You can watch with ${code('/board')}.`,
      'no-game': `No game is running here. Start one with ${code('/newgame')}.`,
      'not-started': `The game has not started yet. ${code('/board')} shows its lobby, where anyone can join and the host can press Start.`,
      'game-running': `A game is already running here. ${code('/board')} shows it, and its players can end it with ${code('/endgame')}. Or use another channel.`,
      'lobby-open': `A lobby is already open here. ${code('/board')} shows it: press Join, or ask its host to close it with ${code('/endgame')}.`,
      'no-word-finder': `${code('/words')} is off during a game without hints. Ask again when it is over.`,
      'open-rack':
        'Those letters are too like the rack of a daily puzzle or duplicate round that is still open. Ask again when it has closed.',
    },
  };
}
