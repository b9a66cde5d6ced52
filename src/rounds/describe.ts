// Chooses the messages for a round, so that every front end tells it the same way. It runs in a browser too.
import { describePlay, sentences } from '../languages/describe.js';
import type { Messages } from '../languages/messages.js';
import type { TileSet } from '../rules/tile-set.js';
import type { DailyBoard, DailyView } from './daily-service.js';
import type { ResultView } from './duplicate-view.js';

export const describeTries = (text: Messages, { tries, tileSet }: DailyView): string[] =>
  tries.map((play) => text.daily.tried(describePlay(text, tileSet, play), play.percent));

export function describeTriesLeft({ daily }: Messages, { tries, triesLeft }: DailyView): string {
  if (triesLeft > 0) return daily.triesLeft(triesLeft);
  return tries.some(({ percent }) => percent === 100) ? daily.found : daily.noTriesLeft;
}

export const describeYesterday = (text: Messages, { yesterday }: DailyBoard): string | undefined =>
  yesterday && text.daily.yesterday(describePlay(text, yesterday.tileSet, yesterday));

/** What went on the board and who found it; and then the best that was possible, if that was better. */
export function describeResult(text: Messages, tileSet: TileSet, result: ResultView): string[] {
  const { duplicate } = text;
  const { round, played, best, finders, found, answered } = result;
  const told = duplicate.result(round, describePlay(text, tileSet, played));
  if (answered === 0) return [sentences(told, duplicate.byComputer)];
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
