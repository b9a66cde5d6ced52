import { ratingOf } from '../../games/statistics.js';
import type { Member, Members } from '../../games/statistics.js';
import { bold, lines, plural } from './text.js';

const PLACES_SHOWN = 10;
const WHAT_IS_RATED = 'Only finished games between humans, with hints off, are rated or set records.';

export function describeMember(member: Member): string {
  const { name, ratedGames, bestGame, bestWord, bingos } = member;
  return lines(
    `${bold(name)}: ${totals(member)}, ${plural(bingos, 'bingo')}`,
    ratedGames > 0
      ? `Rating: **${ratingOf(member)}**, from ${plural(ratedGames, 'rated game')}`
      : WHAT_IS_RATED,
    bestGame !== undefined && `Best game: ${bestGame}`,
    bestWord && `Best word: ${bestWord.word} for ${bestWord.score}`,
  );
}

/** The top places, the caller's own, and the records. */
export function describeRanking(members: Members, userId: string): string {
  const bestBy = (measure: (member: Member) => number | undefined): Member[] =>
    Object.values(members)
      .filter((member) => measure(member) !== undefined)
      .sort((a, b) => (measure(b) ?? 0) - (measure(a) ?? 0));
  const ranking = bestBy(ratingOf);
  if (ranking.length === 0) return `Nobody is rated here yet. ${WHAT_IS_RATED}`;

  const [game] = bestBy(({ bestGame }) => bestGame);
  const [word] = bestBy(({ bestWord }) => bestWord?.score);
  return lines(
    '**Leaderboard**',
    // The dot is escaped, or Discord would renumber the list.
    ...ranking.map(
      (member, index) =>
        (index < PLACES_SHOWN || member === members[userId]) &&
        `${index + 1}\\. ${bold(member.name)} ${ratingOf(member)} (${totals(member)})`,
    ),
    game && `Best game: ${game.bestGame} by ${bold(game.name)}`,
    word?.bestWord && `Best word: ${word.bestWord.word} for ${word.bestWord.score} by ${bold(word.name)}`,
  );
}

function totals({ games, wins, points }: Member): string {
  return `${plural(games, 'game')}, ${plural(wins, 'win')}, average ${Math.round(points / games)}`;
}
