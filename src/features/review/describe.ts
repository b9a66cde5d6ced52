// Chooses the messages for a reviewed turn, so that every front end tells it the same way.
import type { Position } from '../../core/engine/position.js';
import { spell } from '../../core/rules/placement.js';
import { sortTiles, spaced } from '../../core/rules/tiles.js';
import { spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';
import { sentences } from '../../platform/locales/markup.js';
import { describePlace } from '../history/describe.js';
import type { Messages } from './messages/index.js';
import type { JudgedTurn } from './review.js';
import type { Turn } from './transcript.js';
import type { Loss, Reason, Verdict } from './verdict.js';

export function describeMove(
  text: Messages,
  { tileSet, board }: Position,
  { action, score }: Pick<Turn, 'action' | 'score'>,
): string {
  const { review } = text;
  switch (action.type) {
    case 'play': {
      const word = spellTiles(tileSet, spell(board, action.placement));
      return review.play(word, describePlace(text, tileSet, action.placement), score);
    }
    case 'exchange':
      return action.tiles
        ? review.exchange(spaced(tileSet, sortTiles(tileSet, action.tiles)))
        : review.unknownExchange;
    case 'challenge':
      return review.failedChallenge;
    default:
      return review.pass;
  }
}

export function describeMade(text: Messages, turn: JudgedTurn): string {
  const { review, history } = text;
  const { position, withdrawn, isPhony, via } = turn;
  const notes = [
    withdrawn ? history.other.withdrawal : isPhony && review.phonyStood,
    via && history.via[via],
  ].filter(Boolean);
  return sentences(
    review.made(describeMove(text, position, turn)),
    notes.length > 0 && `(${notes.join('; ')})`,
  );
}

/** One line, or for a loss two: the better move, and then the cost and the reason. */
export function describeVerdict(text: Messages, position: Position, verdict: Verdict): [string, string?] {
  const { review } = text;
  switch (verdict.type) {
    case 'unjudged':
      return [review.noRack];
    case 'unbeaten':
      return [review.nothingBetter];
    case 'close':
      return [review.close(describeMove(text, position, verdict.preferred))];
    case 'loss': {
      const better = describeMove(text, position, verdict.better);
      return [
        verdict.certainty === 'unproven' ? review.perhaps(better) : review.better(better),
        sentences(describeCost(text, verdict), describeReason(text, position.tileSet, verdict.reason)),
      ];
    }
  }
}

function describeCost({ review }: Messages, { certainty, points, chances }: Loss): string {
  if (certainty === 'exact') {
    const change =
      chances && (chances.better < 1 ? 'drawToLoss' : chances.made > 0 ? 'winToDraw' : 'winToLoss');
    return sentences(review.exactPointsLost(points), change && review.resultLost[change]);
  }
  return sentences(
    chances && review.chanceLost(percent(chances.better), percent(chances.made)),
    points > 0 && review.pointsLost(points),
  );
}

export const percent = (chance: number): number => Math.round(100 * chance);

function describeReason({ review: { why } }: Messages, tileSet: TileSet, reason: Reason): string {
  switch (reason.type) {
    case 'score':
      return why.score(reason.points);
    case 'reply':
      return why.reply(spellTiles(tileSet, reason.word), reason.score);
    case 'leave': {
      const [better, made] = [spaced(tileSet, reason.better), spaced(tileSet, reason.made)];
      return !made ? why.keeps(better) : !better ? why.sheds(made) : why.leave(better, made);
    }
    default:
      return why[reason.type];
  }
}
