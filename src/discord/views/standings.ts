import type { Leaderboard } from '../../games/stats-repository.js';
import { averageOf, ratingOf } from '../../games/statistics.js';
import type { Member } from '../../games/statistics.js';
import { sentences } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import { bold, lines } from './markdown.js';

export function describeMember({ statistics: text }: Messages, member: Member): string {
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
  { statistics: text }: Messages,
  { places, bestGame, bestWord }: Leaderboard,
): string {
  if (places.length === 0) return sentences(text.nobodyRated, text.whatIsRated);
  return lines(
    text.leaderboard,
    // The dot is escaped, or Discord would renumber the list.
    ...places.map(
      ({ place, member }) => `${place}\\. ${bold(member.name)} ${ratingOf(member)} (${totals(text, member)})`,
    ),
    bestGame?.bestGame !== undefined && text.recordGame(bestGame.bestGame, bestGame.name),
    bestWord?.bestWord && text.recordWord(bestWord.bestWord.word, bestWord.bestWord.score, bestWord.name),
  );
}

function totals(text: Messages['statistics'], member: Member): string {
  return text.totals(member.games, member.wins, averageOf(member));
}
