import type { Action } from '../rules/act.js';
import { type Board, EMPTY_BOARD } from '../rules/board.js';
import type { Tile } from './alphabet.js';
import type { EncodedPlacement } from './grid.js';

export interface Candidate {
  action: Action;
  score: number;
  kept: string;
  /** The score, plus what the tiles kept are worth. */
  equity: number;
}

export interface PlayCandidate extends Candidate {
  action: Extract<Action, { type: 'play' }>;
}

/** A candidate with its tiles as numbers. One that neither lays nor exchanges tiles is a pass. */
export interface EncodedCandidate {
  placement: EncodedPlacement | undefined;
  exchanged: readonly Tile[];
  score: number;
  kept: readonly Tile[];
  equity: number;
}

/** Up to `limit` plays in order, less those that only move a blank within a word or mirror an opening. */
export function* distinct(
  board: Board,
  plays: Iterable<PlayCandidate>,
  limit = Infinity,
): Generator<PlayCandidate> {
  const seen = new Set<string>();
  for (const play of plays) {
    if (seen.size >= limit) return;
    const { square, direction, letters } = play.action.placement;
    const key = `${square} ${direction} ${letters.toUpperCase()}`;
    if (seen.has(key) || (board === EMPTY_BOARD && direction === 'down')) continue;
    seen.add(key);
    yield play;
  }
}
