import type { Language } from '../../../core/tilesets/tile-set.js';
import { plural } from '../../../platform/locales/en/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';

const time = (minutes: number): string =>
  minutes % 60 === 0 ? plural(minutes / 60, 'hour') : plural(minutes, 'minute');

export const english = ({ bold, code, escape, relativeTime }: Markup) => ({
  /** What the channel and the threads see. */
  tournament: {
    formats: { swiss: 'Swiss', 'round-robin': 'Round robin', league: 'League' },
    rounds: (count: number) => plural(count, 'round'),
    timers: {
      turn: (minutes: number) => `${time(minutes)} a turn`,
      clock: (minutes: number) => `${time(minutes)} on each clock`,
    },
    noTimer: 'no timer',
    rules: { casual: 'casual rules', double: 'double challenge', 'five-point': 'five-point challenge' },
    shortGames: 'short games',
    words: (language: Language, list: string) => `${languageName('en', language)} · ${escape(list)}`,
    players: (count: number) => (count === 0 ? 'No players.' : `${plural(count, 'player')}:`),
    howToEnter: `Press Enter to play. An organiser begins it with ${code('/tournament start')}.`,
    hasBegun: `It has begun. Follow it with ${code('/tournament pairings')} and ${code('/tournament standings')}.`,
    isOver: 'It is over.',
    enter: 'Enter',
    withdraw: 'Withdraw',
    previous: 'Previous',
    next: 'Next',
    allStandings: 'Standings',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,

    round: (round: number) => `Round ${round}`,
    versus: 'v',
    pairings: (name: string, round: number, rounds: number) => `${bold(name)}: round ${round} of ${rounds}`,
    allGames: (name: string) => `${bold(name)}: all the games`,
    bye: (name: string) => `${name} has a bye: a win without playing`,
    playing: 'playing',
    results: { resigned: 'resigned', entered: 'entered by hand', forfeit: 'forfeit', void: 'does not count' },
    greeting: (name: string, round: number, first: string, second: string) =>
      `${bold(name)}, round ${round}: ${first} plays ${second}, and goes first.`,
    showUp: (minutes: number) => `Make your first move within ${minutes} minutes, or you forfeit the game.`,
    stopped: (result: string) =>
      `This game was stopped, and is not rated. In the tournament it stands as: ${result}`,

    standings: (name: string) => `${bold(name)}: standings`,
    legend: 'Wins–losses · spread (points scored, less points conceded)',
    withdrawn: 'withdrawn',
    nextRound: (round: number, at: number) => `Round ${round} begins ${relativeTime(at)}.`,
    over: (name: string) => `${bold(name)} is over.`,
    cancelled: (name: string) => `${bold(name)} was called off.`,
    highGame: (name: string, score: number) => `Highest game: ${score}, by ${bold(name)}`,
    highWord: (name: string, word: string, score: number) =>
      `Highest word: ${bold(word)} for ${score}, by ${bold(name)}`,
    howToExport: `${code('/tournament export')} gives the results and the games, until the next tournament here.`,

    joined: (name: string) => `${bold(name)} joins from the next round.`,
    left: (name: string) => `${bold(name)} has withdrawn from the tournament.`,
    abandoned: (round: number, first: string, second: string) =>
      `The round ${round} game between ${bold(first)} and ${bold(second)} was abandoned, so it counts for neither. An organiser can give it a result with ${code('/tournament result')}.`,
    voided: (round: number, first: string, second: string) =>
      `A moderator voided the round ${round} game between ${bold(first)} and ${bold(second)}, so it counts for neither. An organiser can give it a result with ${code('/tournament result')}.`,
    restarted: (round: number, first: string, second: string) =>
      `The round ${round} game between ${bold(first)} and ${bold(second)} lost its thread, so it starts again in a new one.`,
    resultBy: (name: string, round: number, result: string) =>
      `${bold(name)} set a result in round ${round}: ${result}`,
    resultWas: (result: string) => `It was: ${result}`,
    noThreads: `Discord will not let me start a thread here, so some games are waiting. Give me ${bold('Create Public Threads')}, or close some old threads. I will keep trying.`,
  },
  /** Private replies. */
  organising: {
    created: `The tournament is open for entries. When everyone is in, use ${code('/tournament start')}.`,
    youEntered: 'You are entered. You will be mentioned in a thread when each of your games starts.',
    youEnteredLate: 'You are entered from the next round. The rounds that you missed count as losses.',
    askWithdraw:
      'Withdraw from the tournament? Your results stand, and you forfeit any game that you have not finished.',
    youWithdrew: 'You have withdrawn.',
    added: (name: string) => `${bold(name)} is entered.`,
    removed: (name: string) => `${bold(name)} is withdrawn.`,
    roundPaired: (round: number) => `Round ${round} is paired, and its threads are opening.`,
    leaguePaired: 'The league is paired, and its threads are opening.',
    resultEntered: 'The result is in.',
    ended: 'You have ended the tournament.',
    exporting: 'Gathering the games…',
    exported: `${code('a.t')} is for tsh, and ${code('games.csv')} for a spreadsheet. Once a game has finished, ${code('games.zip')} holds the GCG records.`,
  },
  refusals: {
    'not-organiser': `That needs the ${bold('Manage Events')} or ${bold('Manage Server')} permission. Ask someone who has one.`,
    'no-event': `This channel has no tournament. An organiser opens one with ${code('/tournament create')}.`,
    'event-open': ({ name }: { name: string }) =>
      `This channel already has ${bold(name)}. Use another channel, or finish it with ${code('/tournament end')}.`,
    'event-closing': 'I am still posting the end of the last tournament here. Try again in a moment.',
    'event-over': 'That tournament is over.',
    'event-not-begun': `No round has been paired yet. An organiser begins with ${code('/tournament start')}.`,
    'event-needs-channel':
      'Each game gets its own thread, so use that command in a text channel, and not in a thread.',
    'event-needs-timer': `A round waits for its last game, so every game needs a timer. Leave ${code('timer')} out, or choose the league format.`,
    'event-minutes-unused': `${code('minutes')} needs a timer, and ${code('timer')} is off. Leave one of them out.`,
    'event-full': ({ limit }: { limit: number }) => `This tournament is full, at ${limit} players.`,
    'entries-closed': 'Entries have closed. Only a Swiss takes late entries, and not in its last round.',
    'already-entered': ({ name }: { name: string }) => `${bold(name)} is already entered.`,
    'not-entered': ({ name }: { name: string }) => `${bold(name)} is not playing in this tournament.`,
    'entrant-banned': ({ name }: { name: string }) =>
      `A moderator has barred ${bold(name)} from this server’s games.`,
    'entrant-is-bot': 'A bot cannot enter. Choose a person.',
    'too-few-entrants': `A tournament needs two players. They press Enter, or you use ${code('/tournament add')}.`,
    'league-too-big': ({ games, limit }: { games: number; limit: number }) =>
      `That league has ${games} games at once, and Discord allows ${limit} open threads. Split the players between smaller leagues, or create it with fewer rounds.`,
    'games-unfinished': ({ count }: { count: number }) =>
      `I am waiting for the result of ${plural(count, 'game')}. See ${code('/tournament pairings')}, or enter one with ${code('/tournament result')}.`,
    'round-not-paired': ({ last }: { last: number }) =>
      `That round has not been paired. The latest is round ${last}.`,
    'which-round': `A league plays all its rounds at once, so give the ${code('round')}. ${code('/tournament pairings')} lists them.`,
    'no-opponent': ({ name, round }: { name: string; round: number }) =>
      `${bold(name)} has no opponent in round ${round}. Check the player and the ${code('round')}.`,
    'export-needs-files': `I need the ${bold('Attach Files')} permission here to send the files. Ask a moderator for it.`,
  },
});
