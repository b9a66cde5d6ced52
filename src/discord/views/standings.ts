import type { Leaderboard } from '../../games/game-service.js';
import { averageOf, ratingOf } from '../../games/statistics.js';
import type { Member } from '../../games/statistics.js';
import type { Period } from '../../games/seasons.js';
import { sentences } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import { ROUND_KINDS } from '../../rounds/season-service.js';
import type { Career, Ranked, RoundKind, Totals } from '../../rounds/season-service.js';
import { bold, lines, smallPrint } from './markdown.js';

/** The dot is escaped, or Discord would renumber the list. */
export const placeLine = (place: number, name: string, figure: string): string =>
  `${place}\\. ${bold(name)} ${figure}`;

export function describeCareer(text: Messages, career: Career): string {
  const { seasons } = text;
  const { name, games, streak } = career;
  const rounds = ROUND_KINDS.flatMap((kind) => {
    const { allTime, monthly } = career[kind];
    return [
      allTime && seasons.allTime[kind](roundTotals(text, kind, allTime)),
      monthly && smallPrint(seasons.thisMonth(roundTotals(text, kind, monthly))),
      kind === 'daily' && allTime && smallPrint(seasons.streak(streak.length, streak.longest)),
    ];
  });
  return lines(
    games.allTime ? describeMember(text, games.allTime) : bold(name),
    games.monthly && smallPrint(describeMonth(text, games.monthly)),
    ...rounds,
  );
}

export function describeRoundLeaderboard(
  text: Messages,
  places: Ranked[],
  kind: RoundKind,
  period: Period,
): string {
  return lines(
    text.seasons.titles[kind][period],
    places.length === 0 && text.seasons.nobody[kind],
    ...places.map((ranked) => placeLine(ranked.place, ranked.name, roundTotals(text, kind, ranked))),
  );
}

const roundTotals = ({ seasons }: Messages, kind: RoundKind, { points, played, wins }: Totals): string =>
  seasons.totals[kind](points, played, wins);

function describeMonth({ seasons, statistics }: Messages, member: Member): string {
  const [told, rating] = [totals(statistics, member), ratingOf(member)];
  return rating === undefined ? seasons.thisMonth(told) : seasons.thisMonthRated(told, rating);
}

function describeMember({ statistics: text }: Messages, member: Member): string {
  const { name, ratedGames, bestGame, bestWord, bingos } = member;
  const rating = ratingOf(member);
  return lines(
    `${bold(name)}: ${totals(text, member)}, ${text.bingos(bingos)}`,
    rating === undefined ? text.whatIsRated : text.rating(rating, ratedGames),
    bestGame !== undefined && text.bestGame(bestGame),
    bestWord && text.bestWord(bestWord.word, bestWord.score),
  );
}

export function describeLeaderboard(
  { statistics: text, seasons }: Messages,
  { places, bestGame, bestWord }: Leaderboard,
  period: Period,
): string {
  if (places.length === 0) return sentences(text.nobodyRated, text.whatIsRated);
  return lines(
    seasons.titles.ratings[period],
    ...places.map(({ place, member }) =>
      placeLine(place, member.name, `${ratingOf(member)} (${totals(text, member)})`),
    ),
    bestGame?.bestGame !== undefined && text.recordGame(bestGame.bestGame, bestGame.name),
    bestWord?.bestWord && text.recordWord(bestWord.bestWord.word, bestWord.bestWord.score, bestWord.name),
  );
}

function totals(text: Messages['statistics'], member: Member): string {
  return text.totals(member.games, member.wins, averageOf(member));
}
