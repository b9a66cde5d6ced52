// What a comparison of two moves allows a review to say.
import type { Comparison, RatedMove } from '../../core/engine/review.js';
import type { Action } from '../../core/rules/act.js';
import { EMPTY } from '../../core/rules/board.js';
import { isBingo, misplacement, place, spell } from '../../core/rules/placement.js';
import type { Turn } from './transcript.js';

/** Why the preferred move is the better. */
export type Reason =
  | { type: 'withdrawn' | 'challenge' | 'goesOut' | 'bingo' | 'later' | 'odds' }
  | { type: 'score'; points: number }
  | { type: 'leave'; better: string; made: string }
  | { type: 'reply'; word: string; score: number };

export interface Loss {
  /** `unproven` has no measure of its error: it is static, or from an endgame search that did not finish. */
  certainty: 'exact' | 'clear' | 'unproven';
  better: RatedMove;
  /** Whole points; 0 if that gap is within the noise. */
  points: number;
  /** The chances of winning with each move, unless that gap is within the noise. */
  chances?: { better: number; made: number };
  /** The chance of winning lost, even if that is unproven. It only decides which turns are shown first. */
  weight: number;
  reason: Reason;
}

export type Verdict =
  { type: 'unjudged' | 'unbeaten' } | { type: 'close'; preferred: RatedMove } | ({ type: 'loss' } & Loss);

/** A gap counts beyond so many standard errors. It is strict, as the preferred move is the luckiest of many. */
const STANDARD_ERRORS = 3;
/** Smaller gaps are within what the simulation's own assumptions could cause, however long it runs. */
const NOISE = { win: 0.02, points: 3 };
/** The least that a loss must be to matter. */
const SERIOUS = { win: 0.04, points: 10 };
/** A reply that scores less is no reason to avoid a move. */
const BIG_REPLY = 35;

/** `next` is the turn that followed, if the move was really made. */
export function verdictOn(turn: Turn, comparison?: Comparison, next?: Turn): Verdict {
  if (!comparison) return { type: 'unjudged' };
  const { method, exact, made, preferred: better, errors } = comparison;
  if (!better) return { type: 'unbeaten' };
  const isBeyondNoise = (gap: number, noise: number, error: number): boolean =>
    exact ? gap > 0 : gap >= Math.max(noise, STANDARD_ERRORS * error);
  const certainty = exact ? 'exact' : method === 'simulation' ? 'clear' : 'unproven';

  const gap = better.value - made.value;
  const points = isBeyondNoise(gap, NOISE.points, errors.value) ? Math.round(gap) : 0;
  const wins = { better: better.win ?? 0, made: made.win ?? 0 };
  const lostChance =
    certainty !== 'unproven' && isBeyondNoise(wins.better - wins.made, NOISE.win, errors.win);
  if (!points && !lostChance) return { type: 'close', preferred: better };
  const reason = reasonFor(turn, made, better, next);
  const weight = lostChance || method === 'endgame' ? wins.better - wins.made : 0;
  return { type: 'loss', weight, certainty, better, points, chances: lostChance ? wins : undefined, reason };
}

export const isSerious = (verdict: Verdict): verdict is Verdict & Loss =>
  verdict.type === 'loss' && (verdict.weight >= SERIOUS.win || verdict.points >= SERIOUS.points);

export const isMistake = (verdict: Verdict): boolean =>
  isSerious(verdict) && verdict.certainty !== 'unproven';

export const isBingoPlay = (action: Action): boolean => action.type === 'play' && isBingo(action.placement);

/** Splits the gap into this turn's score, the tiles kept and the later turns, and names the largest part. */
function reasonFor(turn: Turn, made: RatedMove, better: RatedMove, next?: Turn): Reason {
  const hasBag = turn.position.bagCount > 0;
  if (turn.withdrawn) return { type: 'withdrawn' };
  if (turn.action.type === 'challenge') return { type: 'challenge' };
  if (!hasBag && better.kept === '' && made.kept !== '') return { type: 'goesOut' };
  if (better.value <= made.value) return { type: 'odds' };

  const score = better.score - made.score;
  if (score > 0 && isBingoPlay(better.action) && !isBingoPlay(made.action)) return { type: 'bingo' };
  const leave = hasBag && better.kept !== made.kept ? better.equity - made.equity - score : 0;
  const later = better.value - made.value - score - leave;
  if (score >= Math.max(leave, later)) return { type: 'score', points: score };
  if (leave >= later) return { type: 'leave', better: better.kept, made: made.kept };
  return (next && preventedReply(turn, better.action, next)) ?? { type: 'later' };
}

function preventedReply({ position }: Turn, better: Action, next: Turn): Reason | undefined {
  const { tileSet, board, seat } = position;
  const { action, score, withdrawn } = next;
  if (action.type !== 'play' || withdrawn || score < BIG_REPLY || next.position.seat === seat)
    return undefined;
  const instead = better.type === 'play' ? place(board, better.placement) : board;
  const word = spell(next.position.board, action.placement);
  const { square, direction } = action.placement;
  const there = spell(instead, { square, direction, letters: EMPTY.repeat(word.length) }).toUpperCase();
  const clashes = Array.from(word.toUpperCase()).some(
    (letter, index) => ![letter, EMPTY].includes(there.charAt(index)),
  );
  const whole = { square, direction, letters: word };
  const isDetached = misplacement(tileSet, instead, whole)?.refused === 'detached';
  return clashes || isDetached ? { type: 'reply', word, score } : undefined;
}
