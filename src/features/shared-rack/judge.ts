// What the daily puzzle and a duplicate game share: one board and rack for everybody, and answers to it.
import { z } from 'zod';
import type { WordList } from '../../core/lexicon/word-list.js';
import { makeMove, type MoveText, parseMove } from '../../core/notation/move.js';
import { readingsIn } from '../../core/notation/proposal.js';
import { fitsOf, interpret, type Reading } from '../../core/notation/reading.js';
import { SIZE } from '../../core/rules/board.js';
import { type BoardAndRack, checkPlay } from '../../core/rules/legality.js';
import { normalise, type Placement } from '../../core/rules/placement.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { placement } from '../../core/rules/schema.js';
import { scorePlacement } from '../../core/rules/scoring.js';
import { requireInoffensive } from '../play/family-friendly.js';
import type { Refusal } from './messages/index.js';

export const board = z.string().length(SIZE * SIZE);

export const scoredPlay = z.object({
  placement,
  /** The main word, then the cross-words. Lower case is a blank. */
  words: z.array(z.string()),
  score: z.int(),
});

export type ScoredPlay = z.infer<typeof scoredPlay>;

/** An answer as it arrives: typed in a chat, or laid out on a board. */
export type Attempt = MoveText | Placement;

export function scored({ tileSet, board }: BoardAndRack, placement: Placement): ScoredPlay {
  const { words, score } = scorePlacement(tileSet, board, placement);
  return { placement, words: words.map(({ letters }) => letters), score };
}

/** Scores an answer. Only its points matter in a round, so a word that fits several places takes the best. */
export function judge(
  position: BoardAndRack,
  attempt: Attempt,
  words: WordList,
  familyFriendly: boolean,
): ScoredPlay | Refusal {
  const placements = placementsOf(position, attempt, words);
  if (isRefusal(placements)) return placements;
  const plays = placements.map((placement) => scored(position, placement));
  const policy = { language: position.tileSet.language, familyFriendly };
  return bestOf(plays.filter((play) => !requireInoffensive(policy, play.words))) ?? { refused: 'offensive' };
}

/** Where a typed word fits, as moves in the order of the board, which tells nothing of their scores. */
export function placesOf(position: BoardAndRack, text: MoveText, words: WordList): string[] | Refusal {
  const placements = placementsOf(position, text, words);
  if (isRefusal(placements)) return withRack(placements, position);
  return placements
    .sort((a, b) => a.square - b.square || a.direction.localeCompare(b.direction))
    .map((placement) => makeMove(position.tileSet, position.board, placement));
}

/** A refusal of what was typed carries the rack, ready for the next try. */
export const withRack = (refusal: Refusal, { tileSet, rack }: BoardAndRack): Refusal => ({
  ...refusal,
  tileSet,
  rack,
});

/** The first of those that score most. */
export const bestOf = <T extends { score: number }>(plays: T[]): T | undefined =>
  plays.reduce<T | undefined>((best, play) => (best && best.score >= play.score ? best : play), undefined);

/** A score as a percentage of the best. Only the best itself makes 100. */
export const percentOf = (score: number, best: number): number =>
  score >= best ? 100 : Math.floor((100 * score) / best);

/** Numbers rows that are in order of score. Equal scores share a place. */
export function withPlaces<T extends { score: number }>(rows: T[]): (T & { place: number })[] {
  let place = 0;
  return rows.map((row, index) => {
    if (row.score !== rows[index - 1]?.score) place = index + 1;
    return { ...row, place };
  });
}

function placementsOf(position: BoardAndRack, attempt: Attempt, words: WordList): Placement[] | Refusal {
  if ('letters' in attempt) {
    const scoring = checkPlay(position, attempt, words.has);
    return isRefusal(scoring) ? scoring : [normalise(position.board, attempt)];
  }
  const readings = readingsOf(position, attempt, words);
  return isRefusal(readings) ? readings : readings.map(({ placement }) => placement);
}

function readingsOf(position: BoardAndRack, text: MoveText, words: WordList): Reading[] | Refusal {
  const move = parseMove(position.tileSet, text.word, text.at, text.direction);
  if (isRefusal(move)) return move;
  if (!move.start) return fitsOf(position, move, words.has);
  const meaning = interpret(position, move, move.start, words.has);
  return isRefusal(meaning) ? meaning : readingsIn(meaning);
}
