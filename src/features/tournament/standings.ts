import type { Field, GameResult } from './schema.js';
import { isFromPlay } from './tournament.js';

/** The spread of a bye or a forfeit, and the least of a resignation. */
export const FORFEIT_SPREAD = 50;

/** What one round, or all of them, gave a player. A draw is half a win and half a loss. */
export interface Tally {
  wins: number;
  losses: number;
  spread: number;
  points: number;
}

export interface Standing extends Tally {
  player: number;
  /** Those who are level on everything share one. */
  place: number;
}

const NOTHING: Tally = { wins: 0, losses: 0, spread: 0, points: 0 };
const FREE_WIN: Tally = { ...NOTHING, wins: 1, spread: FORFEIT_SPREAD };
const FORFEIT_LOSS: Tally = { ...NOTHING, losses: 1, spread: -FORFEIT_SPREAD };

export function tallyOf(result: GameResult, seat: number): Tally {
  if (result.type === 'void') return NOTHING;
  if (result.type === 'bye') return FREE_WIN;
  if (result.type === 'forfeit') return result.losers.includes(seat) ? FORFEIT_LOSS : FREE_WIN;
  const [points, conceded] = [result.scores[seat]!, result.scores[1 - seat]!];
  const wins = result.winner === undefined ? 0.5 : Number(result.winner === seat);
  const margin = points - conceded;
  const ifResigned = wins ? Math.max(margin, FORFEIT_SPREAD) : Math.min(margin, -FORFEIT_SPREAD);
  return { wins, losses: 1 - wins, spread: result.type === 'resigned' ? ifResigned : margin, points };
}

const compare = (a: Tally, b: Tally): number => b.wins - a.wins || b.spread - a.spread || b.points - a.points;

/** Everyone, best first, and the banned last. A missed round is a forfeit. Those who are level are listed by rating. */
export function standingsOf({ players, rounds }: Field): Standing[] {
  const rows = players.map((_, player) => ({ ...NOTHING, player, place: 1 }));
  for (const pairings of rounds) {
    const tallies = players.map(() => FORFEIT_LOSS);
    for (const { players: seated, result } of pairings)
      seated.forEach((player, seat) => (tallies[player] = result ? tallyOf(result, seat) : NOTHING));
    for (const row of rows)
      for (const key of ['wins', 'losses', 'spread', 'points'] as const)
        row[key] += tallies[row.player]![key];
  }
  const isBanned = ({ player }: Standing): number => Number(!!players[player]!.banned);
  const order = (a: Standing, b: Standing): number => isBanned(a) - isBanned(b) || compare(a, b);
  rows.sort((a, b) => order(a, b) || players[b.player]!.rating - players[a.player]!.rating);
  return rows.map((row) => ({ ...row, place: rows.findIndex((other) => order(row, other) === 0) + 1 }));
}

export interface Highs {
  game?: { player: number; score: number };
  word?: { player: number; score: number; word: string };
}

/** The highest game and word. Of equals, the earliest. A word counts only if its game does. */
export function highsOf({ rounds }: Field): Highs {
  const highest = <T extends { score: number }>(all: T[]): T | undefined =>
    all.sort((a, b) => b.score - a.score)[0];
  const pairings = rounds.flat();
  return {
    game: highest(
      pairings.flatMap(({ players, result }) =>
        result && 'scores' in result
          ? result.scores.map((score, seat) => ({ player: players[seat]!, score }))
          : [],
      ),
    ),
    word: highest(
      pairings.flatMap(({ players, result, bestWord }) =>
        bestWord && isFromPlay(result)
          ? { player: players[bestWord.seat]!, score: bestWord.score, word: bestWord.word }
          : [],
      ),
    ),
  };
}
