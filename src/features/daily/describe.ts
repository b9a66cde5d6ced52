// Chooses the messages for a puzzle, so that every front end tells it the same way. It runs in a browser too.
import { describePlay } from '../play/describe.js';
import type { DailyBoard, DailyView } from './daily-service.js';
import type { Messages } from './messages/index.js';

export const describeTries = (text: Messages, { tries, tileSet }: DailyView): string[] =>
  tries.map((play) => text.daily.tried(describePlay(text, tileSet, play), play.percent));

export function describeTriesLeft({ daily }: Messages, { tries, triesLeft }: DailyView): string {
  if (triesLeft > 0) return daily.triesLeft(triesLeft);
  return tries.some(({ percent }) => percent === 100) ? daily.found : daily.noTriesLeft;
}

export const describeYesterday = (text: Messages, { yesterday }: DailyBoard): string | undefined =>
  yesterday && text.daily.yesterday(describePlay(text, yesterday.tileSet, yesterday));
