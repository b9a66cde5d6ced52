import { type Position, rivalsOf, scoresOf } from '../../core/engine/position.js';
import type { Comparison } from '../../core/engine/review.js';
import { winChanceOf } from '../../core/engine/win-chance.js';
import type { Seat } from '../../core/rules/game.js';
import type { IsWord } from '../../core/rules/legality.js';
import { scorePlacement } from '../../core/rules/scoring.js';
import { RACK_SIZE } from '../../core/rules/tiles.js';
import type { Transcript, Turn } from './transcript.js';
import { isBingoPlay, isMistake, isSerious, type Verdict, verdictOn } from './verdict.js';

export interface JudgedTurn extends Turn {
  /** From 1. */
  number: number;
  isPhony: boolean;
  verdict: Verdict;
  /** Its player's chance of winning after it, if that was analysed. */
  chance?: number;
}

export interface Review extends Transcript {
  /** A game's, or one given to a file. */
  id: string;
  wordList: string;
  /** A review that is not deep is a first look, with no look ahead. */
  isDeep: boolean;
  turns: JudgedTurn[];
}

/** By turn; null for one that cannot be judged. */
export type Comparisons = (Comparison | null)[];

const KEY_TURNS = 3;

export function judgeTurns({ turns }: Transcript, comparisons: Comparisons, isWord: IsWord): JudgedTurn[] {
  return turns.map((turn, index) => ({
    ...turn,
    number: index + 1,
    isPhony: !wordsMadeIn(turn).every(isWord),
    verdict: verdictOn(turn, comparisons[index] ?? undefined, turns[index + 1]),
    chance: comparisons[index]?.made.win,
  }));
}

/** The words that a turn made, in capitals. */
export function wordsMadeIn({
  position: { tileSet, board },
  action,
}: Pick<Turn, 'position' | 'action'>): string[] {
  const words = action.type === 'play' ? scorePlacement(tileSet, board, action.placement).words : [];
  return words.map(({ letters }) => letters.toUpperCase());
}

/** The few turns that cost the most, by the chance of winning and then by points. People's come before the computer's. */
export function keyTurns({ turns }: Review): JudgedTurn[] {
  return turns
    .flatMap((turn) => (isSerious(turn.verdict) ? { turn, loss: turn.verdict } : []))
    .sort(
      (a, b) =>
        Number(a.turn.byComputer) - Number(b.turn.byComputer) ||
        b.loss.weight - a.loss.weight ||
        b.loss.points - a.loss.points,
    )
    .slice(0, KEY_TURNS)
    .map(({ turn }) => turn);
}

export function summaryOf(
  { turns }: Review,
  seat: Seat,
): { turns: number; mistakes: number; missedBingos: number } {
  const judged = turns.filter(
    ({ position, verdict }) => position.seat === seat && verdict.type !== 'unjudged',
  );
  const missesBingo = ({ action, withdrawn, verdict }: JudgedTurn): boolean =>
    verdict.type === 'loss' && isBingoPlay(verdict.better.action) && (withdrawn || !isBingoPlay(action));
  return {
    turns: judged.length,
    mistakes: judged.filter(({ verdict }) => isMistake(verdict)).length,
    missedBingos: judged.filter(missesBingo).length,
  };
}

/** For each seat, its total before each of its turns, and at the end. */
export const totalsOf = ({ turns, scores }: Transcript): number[][] =>
  scores.map((final, seat) => [
    ...turns.flatMap(({ position }) => (position.seat === seat ? (position.scores[seat] ?? 0) : [])),
    final,
  ]);

/**
 * Every seat's chance of winning, at the start and after each turn, where the mover's is the one that its verdict
 * gives. The result follows, unless the last turn had settled it.
 */
export function chancesOf({ turns, names, winners }: Review): number[][] {
  const after = (turn: JudgedTurn | undefined, guesses: number[]): number[] => {
    if (turn?.chance === undefined) return guesses;
    const { chance, position } = turn;
    const rivals = guesses.with(position.seat, 0);
    const total = rivals.reduce((sum, guess) => sum + guess, 0);
    const shareOf = (guess: number): number => (total > 0 ? guess / total : 1 / (rivals.length - 1));
    return rivals.map((guess) => (1 - chance) * shareOf(guess)).with(position.seat, chance);
  };
  const chances = turns.map(({ position }, index) => after(turns[index - 1], guessChances(position)));
  const last = turns.at(-1);
  if (last?.chance !== undefined) chances.push(after(last, guessChances(last.position)));
  const result = names.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  const isSettled =
    chances.length > turns.length && result.every((chance, seat) => chance === chances.at(-1)?.[seat]);
  return winners.length > 0 && !isSettled ? [...chances, result] : chances;
}

/** From the scores alone. */
function guessChances(position: Position): number[] {
  const order = [position.seat, ...rivalsOf(position)];
  const unseen = position.bagCount + RACK_SIZE * (order.length - 1);
  return position.scores.map((_, seat) =>
    order.includes(seat) ? winChanceOf(order.indexOf(seat), scoresOf(position), unseen) : 0,
  );
}
