import type { Language } from '../../../core/tilesets/tile-set.js';
import { list, plural } from '../../../platform/locales/en/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';

const named = (language: Language): string => languageName('en', language);

export const english = ({ bold, code }: Markup) => ({
  statistics: {
    noGames: (name: string) => `${bold(name)} has not finished a game on this server.`,
    totals: (games: number, wins: number, average?: number) =>
      `${plural(games, 'game')}, ${plural(wins, 'win')}${average === undefined ? '' : `, average ${average}`}`,
    bingos: (count: number) => plural(count, 'bingo'),
    rating: (rating: number, games: number) =>
      `Rating: ${bold(String(rating))}, from ${plural(games, 'rated game')}`,
    whatIsRated: 'Only finished games between humans, with hints off, are rated or set records.',
    bestGame: (score: number) => `Best game: ${score}`,
    bestWord: (word: string, score: number) => `Best word: ${word} for ${score}`,

    nobodyRated: 'Nobody is rated here yet.',
    recordGame: (score: number, name: string) => `Best game: ${score} by ${bold(name)}`,
    recordWord: (word: string, score: number, name: string) =>
      `Best word: ${word} for ${score} by ${bold(name)}`,
    onlyIn: (language: Language) => `This counts games in ${named(language)}.`,
    alsoIn: (languages: Language[]) =>
      `There are also games in ${list(languages.map(named))}: use the ${code('language')} option.`,
    headToHead: (name: string, other: string, wins: number, draws: number, losses: number) =>
      `${bold(name)} against ${bold(other)}, in the last year: ${wins} won, ${draws} drawn, ${losses} lost`,
  },
  refusals: {
    'no-such-month': ({ first, last }: { first: string; last: string }) =>
      `I have leaderboards from ${first} to ${last}. Choose one of the months that I suggest.`,
  },
  seasons: {
    titles: { ratings: 'Leaderboard', daily: 'Daily puzzle', duplicate: 'Duplicate' },
    now: 'this month',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    previousPage: 'Previous',
    nextPage: 'Next',
    winnersOf: (month: string) => `🏆 ${bold(`The winners of ${month}`)}`,
    ratingsIn: (language: Language) => `Ratings in ${named(language)}`,
    winners: (title: string, names: string[]) => `${title}: ${list(names.map(bold))}`,
    nobody: {
      daily: `Nobody is on this list yet. ${code('/daily')} shows today’s puzzle.`,
      duplicate: `Nobody is on this list yet. ${code('/duplicate')} starts a game.`,
    },
    totals: {
      daily: (points: number, days: number, found: number) =>
        `${plural(points, 'point')} (${plural(days, 'day')}, ${plural(found, 'best play')})`,
      duplicate: (points: number, games: number, wins: number) =>
        `${plural(points, 'point')} (${plural(games, 'game')}, ${plural(wins, 'win')})`,
    },
    allTime: {
      daily: (totals: string) => `Daily puzzle: ${totals}`,
      duplicate: (totals: string) => `Duplicate: ${totals}`,
    },
    thisMonth: (totals: string) => `This month: ${totals}`,
    thisMonthRated: (totals: string, rating: number) => `This month: ${totals}, rating ${rating}`,
    streak: (days: number, longest: number) =>
      `Streak: ${plural(days, 'day')}, and ${longest} at its longest`,
  },
});
