import { list, plural } from '../../../platform/locales/en/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, escape }: Markup) => ({
  review: {
    // How far the review has got.
    waiting:
      '⏳ This is a first look, with no look ahead. The full review is waiting its turn, and will appear here.',
    progress: (done: number, turns: number) =>
      `⏳ This is a first look, with no look ahead. The full review has done ${done} of ${plural(turns, 'turn')}, and will appear here.`,
    failed: `⚠️ I could not finish the full review, so this is only a first look. Try ${code('/review')} again in a few minutes.`,
    busy: `⚠️ Too many reviews are waiting, so this is only a first look. Try ${code('/review')} again in a few minutes.`,
    firstLook: 'This is a first look, with no look ahead.',

    // The summary.
    summary: (mistakes: number, turns: number, missedBingos: number) =>
      `${plural(mistakes, 'mistake')} in ${plural(turns, 'turn')}, ${plural(missedBingos, 'bingo')} missed`,
    notJudged: (turns: number) => `Turns not judged, as the record has no full rack for them: ${turns}.`,
    noMistakes: 'No turn clearly cost its player much.',
    empty: 'Nobody took a turn.',
    key: (wordList: string) => `A small letter is a blank. Words are from ${escape(wordList)}.`,
    chartKey: 'The chart shows each player’s estimated chance of winning, turn by turn.',

    // A turn.
    turn: (turn: number, name: string) => `Turn ${turn}: ${bold(name)}`,
    play: (word: string, place: string, score: number) => `${bold(word)}, ${place}, for ${score}`,
    exchange: (tiles: string) => `Exchange ${tiles}`,
    unknownExchange: 'Exchange',
    failedChallenge: 'A failed challenge',
    pass: 'Pass',
    made: (move: string) => `Played: ${move}`,
    better: (move: string) => `Better: ${move}`,
    perhaps: (move: string) => `Perhaps better: ${move}`,
    phonyStood: 'not in the word list, but it stood',
    nothingBetter: '✓ I found nothing better.',
    close: (move: string) => `✓ Too close to call against ${move}.`,
    noRack: 'Not judged: the record has no full rack.',

    // What a mistake cost.
    chanceLost: (better: number, made: number) =>
      `The move played left a chance of winning of about ${made}%; the better one would have left ${better}%.`,
    pointsLost: (points: number) => `It cost about ${plural(points, 'point')}.`,
    exactPointsLost: (points: number) =>
      `With perfect play to the end, it cost exactly ${plural(points, 'point')}.`,
    resultLost: {
      winToLoss: 'That turned a win into a loss.',
      winToDraw: 'That turned a win into a draw.',
      drawToLoss: 'That turned a draw into a loss.',
    },

    // Why the better move is better.
    why: {
      withdrawn: 'The play was challenged off, so the turn scored nothing.',
      challenge: 'The play challenged was valid, so the turn was lost.',
      goesOut: 'The better play goes out, so there is no reply.',
      bingo: 'The better play is a bingo: all seven tiles, for a bonus of 50.',
      score: (points: number) => `The better play scores ${plural(points, 'point')} more.`,
      leave: (better: string, made: string) =>
        `Keeping ${code(better)} promises more on later turns than keeping ${code(made)}.`,
      keeps: (better: string) =>
        `Keeping ${code(better)} promises more on later turns than a whole new rack.`,
      sheds: (made: string) => `A whole new rack promises more on later turns than keeping ${code(made)}.`,
      reply: (word: string, score: number) =>
        `The reply, ${bold(word)} for ${score}, would not have fitted there after the better move.`,
      later: 'Most of the gain comes later: the next turns go better when they are played out.',
      odds: 'The better move gains no more points on average, but wins more often when it is played out.',
    },

    // Pages and pictures.
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    allTurns: 'Every turn',
    toSummary: 'Summary',
    stepThrough: 'Step through it',
    comparison: (made: string, better: string) =>
      `The board, with the move played in yellow (${made}) and the other in green (${better}).`,
    turnsAxis: 'TURNS',
    chanceChart: 'A chart of each player’s chance of winning after each turn.',
    chanceLine: (player: number, percents: number[]) =>
      `Player ${player}, in percent: ${percents.join(', ')}.`,
    chart: (finals: number[]) =>
      `A line chart of the scores over the game, ending with ${list(finals.map((score, seat) => `player ${seat + 1} on ${score}`))}.`,
    chartLine: (player: number, totals: number[]) => `Player ${player}: ${totals.join(', ')}.`,

    // On the web board.
    web: {
      title: 'Review',
      position: (turn: number, turns: number) => `Turn ${turn} of ${turns}`,
      previous: 'Previous turn',
      next: 'Next turn',
      showMade: 'Played',
      showBetter: 'Better',
      tryOwn: 'Try a move',
      judge: 'Judge my move',
      judging: 'Playing it out…',
      tried: (move: string) => `Your move: ${move}`,
    },
  },
  buttons: {
    earlierTurns: 'Earlier turns',
    laterTurns: 'Later turns',
  },
  refusals: {
    'game-or-file': `Give ${code('game')} or ${code('file')}, not both.`,
    'bad-record': ({ cause }: { cause: string }) =>
      `I cannot read that file as a ${code('.gcg')} record. ${escape(cause)}`,
    'long-record': ({ limit }: { limit: number }) =>
      `That record has more than ${limit} turns, which is more than I review. Send the record of one game.`,
    'record-bears-on-game':
      'That could help in one of your games: it has your board or rack, or a word that can still be challenged. Try again when that game is over.',
    'file-gone': `I no longer have that file. Send it again with ${code('/review')}.`,
  },
});
