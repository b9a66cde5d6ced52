import { z } from 'zod';
import { isRefusal } from '../../core/rules/refusal.js';
import { type Time, Timers } from '../../platform/jobs/time.js';
import { refusalOf, type Screen, WEB_ARGS, webCall } from '../../platform/web/calls.js';
import type { DailyService, DailyView } from './daily-service.js';

export const dailyCalls = (daily: DailyService) => ({
  'answer-daily': webCall({ day: z.int(), placement: WEB_ARGS.placement }, (caller, { day, placement }) =>
    refusalOf(daily.answer(caller, placement, day)),
  ),
});

/** The member's puzzle, which turns to the next at the day's end. */
export const dailyScreen = (daily: DailyService, time: Time): Screen => ({
  watch(grant, show) {
    const midnight = new Timers(time);
    let isWatching = true;
    const look = (): void =>
      show(daily.view({ ...grant, requestId: '' }).then((view) => (isRefusal(view) ? view : follow(view))));
    function follow(view: DailyView): object {
      if (isWatching) midnight.set('', view.endsAt, look);
      return { daily: view };
    }
    look();
    const unsubscribe = daily.subscribe(grant, (view) => show(Promise.resolve(follow(view))));
    return () => {
      isWatching = false;
      midnight.clearAll();
      unsubscribe();
    };
  },
});
