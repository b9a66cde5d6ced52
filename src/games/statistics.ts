import { ordinal, rate, rating } from 'openskill';
import { allowsHints, isHuman, isKnown } from '../rules/game.js';
import type { Seat } from '../rules/game.js';
import { isBingo } from '../rules/placement.js';
import { standingPlays } from '../rules/view.js';
import type { View } from '../rules/view.js';

/** One person's running totals on one server. Only rated games set `skill` and the bests. */
export interface Member {
  name: string;
  games: number;
  wins: number;
  points: number;
  bingos: number;
  ratedGames: number;
  skill?: { mu: number; sigma: number };
  bestGame?: number;
  bestWord?: { word: string; score: number };
}

/** By user id. */
export type Members = Record<string, Member>;

const NEWCOMER = { games: 0, wins: 0, points: 0, bingos: 0, ratedGames: 0 };

/** It goes by whether hints were allowed, not used, so that nobody escapes a loss by asking for one. */
function isRated(game: View): boolean {
  const unaided =
    !allowsHints(game) && !game.events.some(({ type, via }) => type === 'play' && via === 'stand-in');
  return game.players.length > 1 && game.players.every(isHuman) && unaided;
}

/** A cautious estimate of skill, on a scale where a newcomer has 1000. */
export const ratingOf = ({ skill }: Member): number | undefined =>
  skill && Math.round(1000 + 40 * ordinal(skill));

/** Adds a finished game to its players' totals. */
export function withGame(members: Members, game: View): Members {
  const before = game.players.map((player): Member => ({
    ...NEWCOMER,
    ...(isHuman(player) && members[player.id]),
    name: player.name,
  }));
  const totals = before.map((member, seat) => withTotals(member, game, seat));
  const after = isRated(game)
    ? withRatings(
        totals.map((member, seat) => withBests(member, game, seat)),
        game,
      )
    : totals;
  const entries = game.players.flatMap((player, seat) =>
    isKnown(player) && after[seat] ? [[player.id, after[seat]] as const] : [],
  );
  return { ...members, ...Object.fromEntries(entries) };
}

function withTotals(member: Member, game: View, seat: Seat): Member {
  const winners = game.ending?.winners ?? [];
  const won = game.players.length > 1 && winners.length === 1 && winners.includes(seat);
  const bingos = standingPlays(game).filter((play) => play.seat === seat && isBingo(play.placement));
  return {
    ...member,
    games: member.games + 1,
    wins: member.wins + Number(won),
    points: member.points + (game.scores[seat] ?? 0),
    bingos: member.bingos + bingos.length,
  };
}

function withBests(member: Member, game: View, seat: Seat): Member {
  let { bestWord } = member;
  for (const { words, score } of standingPlays(game).filter((play) => play.seat === seat)) {
    if (!bestWord || score > bestWord.score) bestWord = { word: words[0]?.toUpperCase() ?? '', score };
  }
  const score = game.active.includes(seat) ? (game.scores[seat] ?? 0) : 0;
  return { ...member, bestWord, bestGame: score > (member.bestGame ?? 0) ? score : member.bestGame };
}

function withRatings(seated: Member[], game: View): Member[] {
  // Winners come first and those who resigned last, whatever their scores.
  const merit = (seat: Seat): number => {
    if (game.ending?.winners.includes(seat)) return Infinity;
    return game.active.includes(seat) ? (game.scores[seat] ?? 0) : -Infinity;
  };
  const rank = seated.map((_, seat) => 1 + seated.filter((__, other) => merit(other) > merit(seat)).length);
  const skills = rate(
    seated.map(({ skill }) => [skill ?? rating()]),
    { rank },
  );
  return seated.map((member, seat) => ({
    ...member,
    ratedGames: member.ratedGames + 1,
    skill: skills[seat]?.[0],
  }));
}
