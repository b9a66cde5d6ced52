import { button, row } from '../../platform/discord/components.js';
import { bold, lines, smallPrint } from '../../platform/discord/markdown.js';
import type { Message } from '../../platform/discord/message.js';
import { sentences } from '../../platform/locales/markup.js';
import { ANSWER_KINDS, type AnswerKind, type AnswerTotals } from './answer-stats.js';
import { averageOf, type Member, ratingOf } from './game-totals.js';
import type { Messages } from './messages/index.js';
import type { Career, Languages, Leaderboard, Page, Ranked, Winners } from './stats-service.js';

/** The dot is escaped, or Discord would renumber the list. */
export const placeLine = (place: number, name: string, figure: string): string =>
  `${place}\\. ${bold(name)} ${figure}`;

export function describeCareer(text: Messages, career: Career, asker: string): string {
  const { seasons, statistics } = text;
  const { name, games, streak, headToHead } = career;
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
    languageNote(text, career),
    headToHead && statistics.headToHead(asker, name, headToHead.wins, headToHead.draws, headToHead.losses),
    ...rounds,
  );
}

export const pointsMessage = (text: Messages, board: Page<Ranked>, kind: AnswerKind): Message => ({
  content: lines(
    titleOf(text, kind, board),
    board.places.length === 0 && text.seasons.nobody[kind],
    ...board.places.map((ranked) => placeLine(ranked.place, ranked.name, roundTotals(text, kind, ranked))),
  ),
  ...paging(text, kind, board),
});

export const winnersMessage = ({ seasons }: Messages, month: string, winners: Winners[]): Message => ({
  content: lines(
    seasons.winnersOf(month),
    ...winners.map(({ kind, language = 'en', names }) =>
      seasons.winners(kind === 'games' ? seasons.ratingsIn(language) : seasons.titles[kind], names),
    ),
  ),
});

function titleOf(
  { seasons }: Messages,
  of: 'ratings' | AnswerKind,
  { month, isThisMonth }: Page<unknown>,
): string {
  const title = seasons.titles[of];
  return bold(month ? `${title}, ${isThisMonth ? seasons.now : month}` : title);
}

/** `of` is a kind of answer, or the language of the ratings. */
function paging(
  { seasons }: Messages,
  of: string,
  { month = '', page, pages }: Page<unknown>,
): Partial<Message> {
  if (pages === 1) return {};
  return {
    footer: smallPrint(seasons.page(page + 1, pages)),
    rows: [
      row(
        page > 0 && button(seasons.previousPage, ['leaderboard-page', of, month, page - 1]),
        page < pages - 1 && button(seasons.nextPage, ['leaderboard-page', of, month, page + 1]),
      ),
    ],
  };
}

/** Nothing where all games are in the server's language. */
function languageNote(
  { statistics }: Messages,
  { language, isUsual, others }: Languages,
): string | undefined {
  if (isUsual && others.length === 0) return undefined;
  return smallPrint(sentences(statistics.onlyIn(language), others.length > 0 && statistics.alsoIn(others)));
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

export function ratingsMessage(messages: Messages, board: Leaderboard): Message {
  const { statistics: text } = messages;
  const { places, bestGame, bestWord } = board;
  return {
    content: lines(
      titleOf(messages, 'ratings', board),
      places.length === 0 && sentences(text.nobodyRated, text.whatIsRated),
      ...places.map(({ place, member }) =>
        placeLine(place, member.name, `${ratingOf(member)} (${totals(text, member)})`),
      ),
      bestGame?.bestGame !== undefined && text.recordGame(bestGame.bestGame, bestGame.name),
      bestWord?.bestWord && text.recordWord(bestWord.bestWord.word, bestWord.bestWord.score, bestWord.name),
      languageNote(messages, board),
    ),
    ...paging(messages, board.language, board),
  };
}

function totals(text: Messages['statistics'], member: Member): string {
  return text.totals(member.games, member.wins, averageOf(member));
}
