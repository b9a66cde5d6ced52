// What the page may ask of the server, and what it is shown, from the features' own declarations.

import type { DailyView } from '../../features/daily/daily-service.js';
import type { dailyCalls } from '../../features/daily/web.js';
import type { DuplicateView } from '../../features/duplicate/duplicate-view.js';
import type { duplicateCalls } from '../../features/duplicate/web.js';
import type { lobbyCalls } from '../../features/lobby/web.js';
import type { myGamesCalls } from '../../features/my-games/web.js';
import type { TableView } from '../../features/play/tables/table-view.js';
import type { playCalls } from '../../features/play/web.js';
import type { reviewCalls } from '../../features/review/web.js';
import type { takebackCalls } from '../../features/takeback/web.js';
import type { waitingCalls } from '../../features/waiting/web.js';
import type { WebCall } from '../../platform/web/calls.js';

type Calls = ReturnType<typeof playCalls> &
  ReturnType<typeof lobbyCalls> &
  ReturnType<typeof waitingCalls> &
  ReturnType<typeof takebackCalls> &
  ReturnType<typeof myGamesCalls> &
  ReturnType<typeof reviewCalls> &
  ReturnType<typeof dailyCalls> &
  ReturnType<typeof duplicateCalls> & { ping: WebCall<object, undefined> };

type ArgsOf<Type extends keyof Calls> = Parameters<Calls[Type]['run']>[1];

export type Call = {
  [Type in keyof Calls]: { type: Type } & (ArgsOf<Type> extends Record<string, never>
    ? unknown
    : ArgsOf<Type>);
}[keyof Calls];

export type ResultOf<C extends Call> = Exclude<
  Awaited<ReturnType<Calls[C['type']]['run']>>,
  { refused: string }
>;

/** One of them, by the screen that the link was for, or none if there is nothing to show. */
export interface Shown {
  table?: TableView;
  daily?: DailyView;
  duplicate?: DuplicateView;
}
