import type { Direction } from '../rules/board.js';
import type { Refusal } from '../rules/refusal.js';
import type { english } from './en/messages/index.js';

/** All the text that players read, in one language. English sets the shape, so the compiler finds a missing message. */
export type Messages = ReturnType<typeof english>;

/** For each refusal, its cause and its mend. */
export type RefusalMessages = { [R in Refusal as R['refused']]: string | ((refusal: R) => string) };

/** Where a word lies, such as `8H` and `across`. */
export interface Coordinate {
  start: string;
  direction: Direction;
}

/** What is told about a play. */
export interface PlayDetails extends Coordinate {
  word: string;
  score: number;
  /** The letters that blanks stand for. */
  blanks: string[];
  crossWords: string[];
}
