// The daily puzzle and duplicate games on the web board.
import type { Grant } from '../games/access-service.js';
import type { Caller, Result } from '../games/game-service.js';
import { Timers } from '../games/timers.js';
import type { Time } from '../games/timers.js';
import type { DailyView } from '../rounds/daily-service.js';
import type { RoundServices } from '../rounds/services.js';
import type { Placement } from '../rules/placement.js';
import { isRefusal } from '../rules/refusal.js';
import type { RoundTable } from './protocol.js';

/** Passes on what the member may see, at once and after each change. Returns a way to stop. */
export function watchRound(
  { daily, duplicate, time }: RoundServices & { time: Time },
  grant: Grant,
  listener: (round: Result<RoundTable>) => void,
): () => void {
  const caller = { ...grant, requestId: '' };
  if (grant.purpose === 'duplicate') {
    listener(duplicate.view(caller).then((view) => (isRefusal(view) ? view : { duplicate: view })));
    return duplicate.subscribe(grant, (view) => listener(view.then((duplicate) => ({ duplicate }))));
  }

  const midnight = new Timers(time);
  let isWatching = true;
  const look = (): void =>
    listener(daily.view(caller).then((view) => (isRefusal(view) ? view : follow(view))));
  function follow(view: DailyView): RoundTable {
    if (isWatching) midnight.set('', view.endsAt, look);
    return { daily: view };
  }
  look();
  const unsubscribe = daily.subscribe(grant, (view) => listener(Promise.resolve(follow(view))));
  return () => {
    isWatching = false;
    midnight.clearAll();
    unsubscribe();
  };
}

/** The view reaches the page through its subscription, so only a refusal is passed on. */
export async function answerRound(
  { daily, duplicate }: RoundServices,
  caller: Caller,
  purpose: Grant['purpose'],
  { stamp, placement }: { stamp: string; placement: Placement },
): Result<undefined> {
  const result = await (purpose === 'daily'
    ? daily.answer(caller, placement, Number(stamp))
    : duplicate.answer(caller, placement, stamp));
  return isRefusal(result) ? result : undefined;
}
