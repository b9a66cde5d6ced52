import { z } from 'zod';
import type { MemberRef } from '../../platform/caller.js';
import type { Collection } from '../../platform/store/collection.js';
import type { Collections } from '../../platform/store/collections.js';

const record = z.object({ userIds: z.array(z.string()) });

/** The members that each server has banned. The record is the server's, so `/forget` does not lift a ban. */
export class Bans {
  readonly #records: Collection<z.infer<typeof record>>;
  readonly #listeners: ((member: MemberRef) => Promise<void>)[] = [];

  constructor(collections: Collections) {
    this.#records = collections.define({ name: 'bans', scope: 'server', schema: record });
  }

  /** Has `listener` run after each ban, which is not confirmed until it has. */
  onBan(listener: (member: MemberRef) => Promise<void>): void {
    this.#listeners.push(listener);
  }

  async of(guildId: string): Promise<Set<string>> {
    return new Set((await this.#records.get(guildId))?.userIds);
  }

  async set(guildId: string, userId: string, isBanned: boolean): Promise<void> {
    await this.#records.change(guildId, (before) => {
      const userIds = (before?.userIds ?? []).filter((id) => id !== userId).concat(isBanned ? userId : []);
      return userIds.length > 0 ? { userIds } : undefined;
    });
    if (isBanned) for (const listener of this.#listeners) await listener({ guildId, userId });
  }
}
