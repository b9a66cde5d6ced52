import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';
import { allowsHints, isHuman } from '../rules/game.js';
import type { Seat } from '../rules/game.js';
import { isBingo } from '../rules/placement.js';
import { standingPlays } from '../rules/view.js';
import type { View } from '../rules/view.js';

export const skill = z.object({ mu: z.number(), sigma: z.number() });

export const totals = z.object({
  games: z.int(),
  wins: z.int(),
  points: z.int(),
  bingos: z.int(),
  ratedGames: z.int(),
  skill: skill.optional(),
  bestGame: z.int().optional(),
  bestWord: z.object({ word: z.string(), score: z.int() }).optional(),
});

/** One member's results in one language and period. Only rated games set `skill` and the bests. */
export type Totals = z.infer<typeof totals>;
export type Member = Totals & { name: string };

export const NO_TOTALS: Totals = { games: 0, wins: 0, points: 0, bingos: 0, ratedGames: 0 };

/** The month of a moment in UTC, such as `2026-01`. */
export const monthOf = (time: number): string => new Date(time).toISOString().slice(0, 7);

/** Whether a game is rated. It goes by whether hints were allowed, not used, so that nobody escapes a loss by asking for one. */
function isRated(game: View): boolean {
  const unaided =
    !allowsHints(game) && !game.events.some(({ type, via }) => type === 'play' && via === 'stand-in');
  return game.players.length > 1 && game.players.every(isHuman) && unaided;
}

/** A cautious estimate of skill, on a scale where a newcomer has 1000. */
export const ratingOf = ({ skill }: Totals): number | undefined =>
  skill && Math.round(1000 + 40 * ordinal(skill));

/** Adds a finished game to its players' totals, which are given by seat. */
export function withGame(before: Totals[], game: View): Totals[] {
  const after = before.map((member, seat) => withTotals(member, game, seat));
  if (!isRated(game)) return after;
  return withRatings(
    after.map((member, seat) => withBests(member, game, seat)),
    game,
  );
}

function withTotals(member: Totals, game: View, seat: Seat): Totals {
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

function withBests(member: Totals, game: View, seat: Seat): Totals {
  let { bestWord } = member;
  for (const { words, score } of standingPlays(game).filter((play) => play.seat === seat)) {
    if (!bestWord || score > bestWord.score) bestWord = { word: words[0]?.toUpperCase() ?? '', score };
  }
  const score = game.active.includes(seat) ? (game.scores[seat] ?? 0) : 0;
  return { ...member, bestWord, bestGame: score > (member.bestGame ?? 0) ? score : member.bestGame };
}

function withRatings(seated: Totals[], game: View): Totals[] {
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
