import { nextCheck } from '../../core/rules/deadlines.js';
import { HOUR, MINUTE } from '../../core/rules/durations.js';
import { mayHaveDeadline } from '../../core/rules/timeouts.js';
import { viewOf } from '../../core/rules/view.js';
import { channelAt, channelKey, type ChannelRef } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { sweep } from '../../platform/store/sweep.js';
import type { Table } from './tables/schema.js';
import type { TableRepository } from './tables/table-repository.js';
import { isStopped } from './tables/table.js';

/** How many times to try resuming every game, before going on without those that fail. */
const TRIES_TO_RESUME = 3;
/** Those resumed together share a commit, and hold a command up for a few milliseconds. */
const RESUMED_TOGETHER = 5;

/** Settles each game's clock when its next deadline comes, and has every table resumed at start-up and after an outage. */
export function runGameClocks({ jobs, outages, log, time }: Platform, tables: TableRepository): void {
  let failedTries = 0;

  async function resumeTable(channel: ChannelRef): Promise<void> {
    const table = await tables.refresh(channel);
    if (table) tables.emit('resumed', table);
  }

  /** It fails if one table did, so that its outage is not forgotten; but one bad table must not stop every clock for good. */
  async function resume(): Promise<void> {
    let failures = 0;
    const tryToResume = async (channel: ChannelRef): Promise<void> => {
      if (jobs.isStopped) throw new Error('The bot stopped before it had resumed every game.');
      await resumeTable(channel).catch((err: unknown) => {
        log.error({ err, ...channel }, 'Could not resume a game');
        failures++;
        job.wake(channelKey(channel));
      });
    };
    await sweep(tables.channels(), tryToResume, RESUMED_TOGETHER);
    if (failures > 0 && ++failedTries < TRIES_TO_RESUME)
      throw new Error(`Could not resume ${failures} of the games.`);
    failedTries = 0;
  }

  function nextLook(table: Table): number | undefined {
    const [{ game }, now] = [table, time.now()];
    // A missing word list is tried again ever more slowly.
    if (isStopped(table)) return now + Math.min(Math.max(now - table.stoppedAt, MINUTE), HOUR);
    return game && mayHaveDeadline(game) ? nextCheck(viewOf(game)) : undefined;
  }

  function watch(table: Table): void {
    const [{ channel }, at] = [table, nextLook(table)];
    // A deadline that passes in an outage is moved when the outage ends.
    if (at === undefined || outages.isDown) job.cancel(channelKey(channel));
    else job.wake(channelKey(channel), at);
  }

  const job = jobs.define({
    name: 'settle a game’s clock',
    step: (key) => resumeTable(channelAt(key)),
    resume,
  });
  tables.on('changed', watch).on('resumed', watch);
  tables.on('saveFailed', (channel) => job.retryLater(channelKey(channel)));
}
