import type { Coordinate } from '../../../platform/locales/locale.js';

/** What is told about a play. */
export interface PlayDetails extends Coordinate {
  word: string;
  score: number;
  /** The letters that blanks stand for. */
  blanks: string[];
  crossWords: string[];
}
