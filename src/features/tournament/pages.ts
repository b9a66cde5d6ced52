import type { Tournament } from './schema.js';
import { type Board, boardsOf } from './tournament.js';

/** As many lines as a phone shows at once. */
const PAGE_SIZE = 10;

export interface Page<T> {
  items: T[];
  /** From 1. */
  page: number;
  pages: number;
}

export interface PairingsPage extends Page<Board> {
  event: Tournament;
  /** Absent if it lists every round. */
  round?: number;
  /** Of the games that are running, by id. */
  liveScores?: Map<string, number[]>;
}

/** A page past the end is the last. */
export function pageOf<T>(all: T[], wanted = 1): Page<T> {
  const pages = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
  const page = Math.min(Math.max(1, wanted), pages);
  return { items: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pages };
}

export function pairingsPage(event: Tournament, round?: number, page?: number): PairingsPage {
  const boards = boardsOf(event).filter((board) => board.round === (round ?? board.round));
  return { event, round, ...pageOf(boards, page) };
}
