import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';
import type { Event, Play, Seat } from '../../core/rules/game.js';
import { type IsWord, phoniesAmong } from '../../core/rules/legality.js';
import { isBingo } from '../../core/rules/placement.js';
import {
  countedSeats,
  finishersOf,
  heldUntil,
  isRated,
  ownLines,
  wasTaken,
} from '../../core/rules/rating.js';
import { standingPlays, type View } from '../../core/rules/view.js';

export const skill = z.object({ mu: z.number(), sigma: z.number() });

export const totals = z.object({
  games: z.int(),
  wins: z.int(),
  /** From full games alone. */
  points: z.int(),
  shortGames: z.int().optional(),
  bingos: z.int(),
  ratedGames: z.int(),
  skill: skill.optional(),
  bestGame: z.int().optional(),
  bestWord: z.object({ word: z.string(), score: z.int() }).optional(),
});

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

/** Adds a finished game to the totals of those for whom it counts. They are its starting players', by seat. */
export function withGame(before: Totals[], game: View, isWord: IsWord): Totals[] {
  const seats = countedSeats(game);
  const places = placesOf(game, seats);
  const rated = isRated(game) && seats.length > 1;
  const teams = seats.map((seat) => [before[seat]?.skill ?? rating()]);
  const skills = rated ? rate(teams, { rank: places }).flat() : [];
  return before.map((member, seat) => {
    const index = seats.indexOf(seat);
    if (index < 0) return member;
    const won =
      game.players.length > 1 && places.every((place, other) => (place === 1) === (other === index));
    const after = withTotals(member, game, seat, won);
    if (!rated) return after;
    const withRecords = isShort(game) ? after : withBests(after, game, seat, isWord);
    return { ...withRecords, ratedGames: after.ratedGames + 1, skill: skills[index] };
  });
}

/**
 * Each seat's place, from 1. Winners come first and those who did not finish last, whatever their scores. A seat
 * that was taken is lower still, and the first taken is the lowest, so that nobody loses to it by leaving later.
 */
function placesOf(game: View, seats: Seat[]): number[] {
  const finishers = finishersOf(game);
  const merit = (seat: Seat): number => {
    if (!finishers.includes(seat) || wasTaken(game, seat))
      return Number.MIN_SAFE_INTEGER + heldUntil(game, seat);
    return game.ending?.winners.includes(seat) ? Infinity : (game.scores[seat] ?? 0);
  };
  return seats.map((seat) => 1 + seats.filter((other) => merit(other) > merit(seat)).length);
}

function withTotals(member: Totals, game: View, seat: Seat, won: boolean): Totals {
  const bingos = playsOf(game, seat).filter(({ via, placement }) => via !== 'stand-in' && isBingo(placement));
  return {
    ...member,
    games: member.games + 1,
    wins: member.wins + Number(won),
    ...(isShort(game)
      ? { shortGames: (member.shortGames ?? 0) + 1 }
      : {
          points:
            member.points + (wasTaken(game, seat) ? scoreOnLeaving(game, seat) : (game.scores[seat] ?? 0)),
        }),
    bingos: member.bingos + bingos.length,
  };
}

/** A record must be the player's own, and in real words: no stand-in's play sets one, and no phony that stood. */
function withBests(member: Totals, game: View, seat: Seat, isWord: IsWord): Totals {
  const plays = playsOf(game, seat);
  const fair = plays.filter(
    ({ via, words }) => via !== 'stand-in' && phoniesAmong(words, isWord).length === 0,
  );
  let { bestWord } = member;
  for (const { words, score } of fair) {
    if (!bestWord || score > bestWord.score) bestWord = { word: words[0]?.toUpperCase() ?? '', score };
  }
  const finished = finishersOf(game).includes(seat) && !wasTaken(game, seat);
  const score = fair.length === plays.length && finished ? (game.scores[seat] ?? 0) : 0;
  return { ...member, bestWord, bestGame: score > (member.bestGame ?? 0) ? score : member.bestGame };
}

const playsOf = (game: View, seat: Seat): (Play & Event)[] =>
  standingPlays(game).filter(
    (play) => play.seat === seat && game.events.indexOf(play) < heldUntil(game, seat),
  );

const scoreOnLeaving = (game: View, seat: Seat): number => ownLines(game, seat).at(-1)?.total ?? 0;

const isShort = ({ settings }: View): boolean => settings.length === 'short';
