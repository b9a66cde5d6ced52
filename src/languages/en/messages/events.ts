import type { Markup } from '../../markup.js';
import type { PlayDetails } from '../../messages.js';
import { coordinate, list, plural } from './grammar.js';

/** What happened in a game. Where a message has a `you` form, that is for the player who did it. */
export function events({ bold }: Markup) {
  function play({ word, score, blanks, crossWords, ...where }: PlayDetails): string {
    const withBlanks =
      blanks.length > 0 ? `, with ${blanks.length > 1 ? 'blanks' : 'a blank'} as ${list(blanks)}` : '';
    const alsoMaking = crossWords.length > 0 ? `, also making ${list(crossWords)}` : '';
    return `${bold(word)} at ${coordinate(where)} for ${bold(plural(score, 'point'))}${withBlanks}${alsoMaking}.`;
  }

  return {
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
    voided: 'It ended before each player had three turns, so it does not count.',
    awayAtEnd: (name: string) => `${bold(name)} is still away, and is rated as if they had resigned.`,
    leftSeat: (name: string) => `${bold(name)} lost their seat, and is rated as if they had resigned.`,
    wonOnTieBreak: (name: string, score: number) =>
      `${bold(name)} wins with ${plural(score, 'point')}, having led before the racks were counted!`,
  };
}
