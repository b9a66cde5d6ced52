import { type Position, rivalsOf, scoresOf } from '../../core/engine/position.js';
import type { Comparison } from '../../core/engine/review.js';
import { winChanceOf } from '../../core/engine/win-chance.js';
import type { WordList } from '../../core/lexicon/word-list.js';
import type { Seat } from '../../core/rules/game.js';
import { type IsWord, phoniesAmong } from '../../core/rules/legality.js';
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

export function judgeTurns({ turns }: Transcript, comparisons: Comparisons, words: WordList): JudgedTurn[] {
  return turns.map((turn, index) => ({
    ...turn,
    number: index + 1,
    isPhony: isPhony(turn, words.has),
    verdict: verdictOn(turn, comparisons[index] ?? undefined, turns[index + 1]),
    chance: comparisons[index]?.made.win,
  }));
}

function isPhony({ position: { tileSet, board }, action }: Turn, isWord: IsWord): boolean {
  const words = action.type === 'play' ? scorePlacement(tileSet, board, action.placement).words : [];
  return (
    phoniesAmong(
      words.map(({ letters }) => letters),
      isWord,
    ).length > 0
  );
}

/** The few turns that cost the most, first by the chance of winning and then by points. */
export function keyTurns({ turns }: Review): JudgedTurn[] {
  return turns
    .flatMap((turn) => (isSerious(turn.verdict) ? { turn, loss: turn.verdict } : []))
    .sort((a, b) => b.loss.weight - a.loss.weight || b.loss.points - a.loss.points)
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

/** Every seat's chance of winning, at the start and after each turn. A game with no result stops a turn short. */
export function chancesOf({ turns, names, winners }: Review): number[][] {
  const chances = turns.map(({ position }, index) => {
    const guesses = guessChances(position);
    const { chance, position: before } = turns[index - 1] ?? {};
    if (chance === undefined || !before) return guesses;
    const rivals = guesses.with(before.seat, 0);
    const total = rivals.reduce((sum, guess) => sum + guess, 0) || 1;
    return rivals.map((guess) => ((1 - chance) * guess) / total).with(before.seat, chance);
  });
  const result = names.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  return winners.length > 0 ? [...chances, result] : chances;
}

/** From the scores alone. */
function guessChances(position: Position): number[] {
  const order = [position.seat, ...rivalsOf(position)];
  const unseen = position.bagCount + RACK_SIZE * (order.length - 1);
  return position.scores.map((_, seat) =>
    order.includes(seat) ? winChanceOf(order.indexOf(seat), scoresOf(position), unseen) : 0,
  );
}
