// Chooses the messages for a round, so that every front end tells it the same way.

import type { TileSet } from '../../core/tilesets/tile-set.js';
import { sentences } from '../../platform/locales/markup.js';
import { describePlay } from '../play/describe.js';
import type { ResultView } from './duplicate-view.js';
import type { Messages } from './messages/index.js';

/** What went on the board and who found it; and then the best that was possible, if that was better. */
export function describeResult(text: Messages, tileSet: TileSet, result: ResultView): string[] {
  const { duplicate } = text;
  const { round, played, best, finders, found, answered } = result;
  const told = duplicate.result(round, describePlay(text, tileSet, played));
  if (answered === 0) return [sentences(told, duplicate.byComputer)];
  if (found === 0) return [sentences(told, duplicate.notFound(answered))];
  const [finder] = finders;
  const credit = sentences(
    told,
    found === 1 && finder !== undefined
      ? duplicate.foundBy(finder, answered)
      : duplicate.tiedBy(finders, found - finders.length, answered),
  );
  return best.score > played.score
    ? [credit, duplicate.best(describePlay(text, tileSet, best))]
    : [sentences(credit, duplicate.wasBest)];
}
