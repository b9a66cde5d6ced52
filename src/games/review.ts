import type { ReviewedTurn } from '../engine/review.js';
import { phoniesAmong } from '../rules/legality.js';
import type { IsWord } from '../rules/legality.js';
import { scorePlacement } from '../rules/scoring.js';
import type { TileSet } from '../rules/tile-set.js';
import type { View } from '../rules/view.js';

export interface JudgedTurn extends ReviewedTurn {
  isPhony: boolean;
  isBest: boolean;
}

/** How one seat played, over the whole game. */
export interface SeatSummary {
  turns: number;
  bestMoves: number;
  averageCost: number;
  missedBingos: number;
}

export interface Review {
  view: View;
  turns: JudgedTurn[];
  summaries: SeatSummary[];
}

export function summarise(view: View, reviewed: ReviewedTurn[], isWord: IsWord): Review {
  const turns = reviewed.map((turn) => {
    const isPhony = phoniesAmong(wordsMade(view.tileSet, turn), isWord).length > 0;
    return { ...turn, isPhony, isBest: turn.cost === 0 && !isPhony };
  });
  const summaries = view.players.map((_, seat) => summaryOf(turns.filter((turn) => turn.seat === seat)));
  return { view, turns, summaries };
}

function wordsMade(tileSet: TileSet, { board, made: { action } }: ReviewedTurn): string[] {
  return action.type === 'play'
    ? scorePlacement(tileSet, board, action.placement).words.map(({ letters }) => letters)
    : [];
}

function summaryOf(turns: JudgedTurn[]): SeatSummary {
  return {
    turns: turns.length,
    bestMoves: turns.filter(({ isBest }) => isBest).length,
    averageCost: turns.reduce((sum, { cost }) => sum + cost, 0) / (turns.length || 1),
    missedBingos: turns.filter(({ missedBingo }) => missedBingo).length,
  };
}
