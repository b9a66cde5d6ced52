import { ordinal, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { z } from 'zod';
import type { Seat } from '../../core/rules/game.js';
import { type IsWord, phoniesAmong } from '../../core/rules/legality.js';
import { isBingo } from '../../core/rules/placement.js';
import {
  countedSeats,
  finishersOf,
  heldUntil,
  isRated,
  ownLines,
  ownPlays,
  wasTaken,
} from '../../core/rules/rating.js';
import { standingPlays, type View } from '../../core/rules/view.js';

export const skill = z.object({ mu: z.number(), sigma: z.number() });

const bestWord = z.object({ word: z.string(), score: z.int() });

export const totals = z.object({
  games: z.int(),
  wins: z.int(),
  /** From full games that were played to their end. */
  points: z.int(),
  /** How many games are not in `points`. */
  shortGames: z.int().optional(),
  bingos: z.int(),
  ratedGames: z.int(),
  skill: skill.optional(),
  bestGame: z.int().optional(),
  bestWord: bestWord.optional(),
});

/** What one game adds to one player's totals. */
export const outcome = z.object({
  place: z.int(),
  won: z.boolean(),
  score: z.int(),
  /** Whether the score goes into their average. */
  isFull: z.boolean(),
  bingos: z.int(),
  bestGame: z.int().optional(),
  bestWord: bestWord.optional(),
});

export type Outcome = z.infer<typeof outcome>;

/** One member's results in one language and period. Only rated games set `skill`, and only full ones the bests. */
export type Totals = z.infer<typeof totals>;
export type Member = Totals & { name: string };

export const NO_TOTALS: Totals = { games: 0, wins: 0, points: 0, bingos: 0, ratedGames: 0 };

/** The month of a moment in UTC, such as `2026-01`. */
export const monthOf = (time: number): string => new Date(time).toISOString().slice(0, 7);

/** A cautious estimate of skill, on a scale where a newcomer has 1000. */
export const ratingOf = ({ skill }: Totals): number | undefined =>
  skill && Math.round(1000 + 40 * ordinal(skill));

/** The mean score of their full games, if they have played one. */
export const averageOf = ({ games, shortGames = 0, points }: Totals): number | undefined =>
  games > shortGames ? Math.round(points / (games - shortGames)) : undefined;

/** The outcome for each of the seats for which a finished game counts. */
export function outcomesOf(game: View, isWord: IsWord): Outcome[] {
  const seats = countedSeats(game);
  const places = placesOf(game, seats);
  const isShort = game.settings.length === 'short';
  const setsRecords = isRated(game) && seats.length > 1 && !isShort;
  return seats.map((seat, index) => ({
    place: places[index]!,
    won:
      game.players.length > 1 &&
      // A seat that was taken counts as resigned before the end, whatever its newcomer went on to do.
      !!game.ending?.winners.every((winner) => winner === seat || wasTaken(game, winner)) &&
      places.every((place, other) => (place === 1) === (other === index)),
    score: (wasTaken(game, seat) ? ownLines(game, seat).at(-1)?.total : game.scores[seat]) ?? 0,
    isFull: !isShort && game.ending?.reason !== 'resignation',
    bingos: ownPlays(game, seat).filter(({ placement }) => isBingo(placement)).length,
    ...(setsRecords && bestsOf(game, seat, isWord)),
  }));
}

/** Adds a game to each of its players' totals. */
export function withOutcomes(before: Totals[], outcomes: Outcome[], rated: boolean): Totals[] {
  const teams = before.map(({ skill }) => [skill ?? rating()]);
  // This model rates each pair of players. The default one can give third place more than a shared first.
  const options = { rank: outcomes.map(({ place }) => place), model: bradleyTerryFull };
  const skills = rated ? rate(teams, options).flat() : [];
  return before.map((member, index) => {
    const { won, score, isFull, bingos, bestGame = 0, bestWord } = outcomes[index]!;
    return {
      ...member,
      games: member.games + 1,
      wins: member.wins + Number(won),
      bingos: member.bingos + bingos,
      ...(isFull ? { points: member.points + score } : { shortGames: (member.shortGames ?? 0) + 1 }),
      ...(rated && { ratedGames: member.ratedGames + 1, skill: skills[index] }),
      ...(bestGame > (member.bestGame ?? 0) && { bestGame }),
      ...(bestWord && bestWord.score > (member.bestWord?.score ?? 0) && { bestWord }),
    };
  });
}

/**
 * Each seat's place, from 1. The ending's winners come first, and those who did not finish last, whatever their scores.
 * A seat that was taken is lower still, and the first taken is the lowest, so that nobody loses to it by leaving later.
 */
function placesOf(game: View, seats: Seat[]): number[] {
  const finishers = finishersOf(game);
  const merit = (seat: Seat): number => {
    const last = Number.MIN_SAFE_INTEGER + heldUntil(game, seat);
    if (wasTaken(game, seat)) return last;
    if (game.ending?.winners.includes(seat)) return Infinity;
    return finishers.includes(seat) ? (game.scores[seat] ?? 0) : last;
  };
  return seats.map((seat) => 1 + seats.filter((other) => merit(other) > merit(seat)).length);
}

/** A record must be the player's own, and in real words: no stand-in's play sets one, and no phony that stood. */
function bestsOf(game: View, seat: Seat, isWord: IsWord): Pick<Outcome, 'bestGame' | 'bestWord'> {
  const fair = ownPlays(game, seat).filter(({ words }) => phoniesAmong(words, isWord).length === 0);
  const [best] = fair.toSorted((a, b) => b.score - a.score);
  const isAllFair = fair.length === standingPlays(game).filter((play) => play.seat === seat).length;
  const finished = finishersOf(game).includes(seat) && !wasTaken(game, seat);
  return {
    ...(best && { bestWord: { word: best.words[0]?.toUpperCase() ?? '', score: best.score } }),
    ...(isAllFair && finished && { bestGame: game.scores[seat] }),
  };
}
