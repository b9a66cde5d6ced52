import { bold, lines, smallPrint } from '../../platform/discord/markdown.js';
import { sentences } from '../../platform/locales/markup.js';
import { ANSWER_KINDS, type AnswerKind, type AnswerTotals } from './answer-stats.js';
import { averageOf, type Member, ratingOf } from './game-totals.js';
import type { Messages } from './messages/index.js';
import type { Period } from './seasons.js';
import type { Career, Leaderboard, Ranked } from './stats-service.js';

/** The dot is escaped, or Discord would renumber the list. */
export const placeLine = (place: number, name: string, figure: string): string =>
  `${place}\\. ${bold(name)} ${figure}`;

export function describeCareer(text: Messages, career: Career): string {
  const { seasons } = text;
  const { name, games, streak } = career;
  const rounds = ANSWER_KINDS.flatMap((kind) => {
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
  kind: AnswerKind,
  period: Period,
): string {
  return lines(
    text.seasons.titles[kind][period],
    places.length === 0 && text.seasons.nobody[kind],
    ...places.map((ranked) => placeLine(ranked.place, ranked.name, roundTotals(text, kind, ranked))),
  );
}

const roundTotals = (
  { seasons }: Messages,
  kind: AnswerKind,
  { points, played, wins }: AnswerTotals,
): string => seasons.totals[kind](points, played, wins);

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
