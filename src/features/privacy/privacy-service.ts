import { z } from 'zod';
import { SECOND } from '../../core/rules/durations.js';
import type { Caller } from '../../platform/caller.js';
import type { Job } from '../../platform/jobs/job.js';
import type { Platform } from '../../platform/platform.js';
import type { RateLimit } from '../../platform/rate-limits.js';
import type { Collection } from '../../platform/store/collection.js';
import { toArray } from '../../platform/store/sweep.js';
import type { Result } from './messages/index.js';

const FORGETTING: RateLimit = { perMinute: 8 };
/** How often a process looks for the requests that others have taken. */
const CHECK_EVERY = 30 * SECOND;

/**
 * Deletes a user. Only a server's own process writes its records, so a request is a tombstone for each shard,
 * which that shard's process applies and then removes.
 */
export class PrivacyService {
  readonly #tombstones: Collection<{ requestId?: string }>;
  readonly #job: Job;

  constructor(private readonly platform: Platform) {
    const { collections, jobs, shards, time } = platform;
    this.#tombstones = collections.define({
      name: 'tombstones',
      scope: 'count/shard/id',
      schema: z.object({ requestId: z.string().optional() }),
      // Its key says all that matters.
      rebuild: () => ({}),
    });
    this.#job = jobs.define({
      name: 'forget users',
      step: async () => {
        await this.#apply();
        return shards.ids.length < shards.count ? time.now() + CHECK_EVERY : undefined;
      },
      resume: () => this.#job.wake(''),
    });
  }

  /** Deletes what is stored about the caller, on every server. */
  async forget(caller: Caller): Result<void> {
    const flooding = await this.platform.checkRateLimit(caller, FORGETTING);
    if (flooding) return flooding;
    await this.#request(caller.user.id, caller.requestId);
    return this.#job.run('');
  }

  async #request(userId: string, requestId?: string): Promise<void> {
    const { count } = this.platform.shards;
    for (let shard = 0; shard < count; shard++)
      await this.#tombstones.change(`${count}/${shard}/${userId}`, () => ({ requestId }));
  }

  async #apply(): Promise<void> {
    const { collections, access, shards } = this.platform;
    for (const key of await toArray(this.#tombstones.keys())) {
      const [count, shard, userId = ''] = key.split('/');
      const isOutdated = Number(count) !== shards.count;
      if (!isOutdated && !shards.ids.includes(Number(shard))) continue;
      const { requestId } = (await this.#tombstones.get(key)) ?? {};
      // One from before the shards were redivided is made again for the new ones.
      if (isOutdated) await this.#request(userId, requestId).then(() => this.#job.wake(''));
      await access.revoke(userId);
      await collections.forget(userId);
      // A request that came meanwhile may be about records that are newer still.
      await this.#tombstones.change(key, (latest) => (latest?.requestId === requestId ? undefined : latest));
    }
  }
}
