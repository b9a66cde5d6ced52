import { z } from 'zod';
import { DAY } from '../rules/durations.js';
import { owns } from '../store/shards.js';
import type { Namespace } from '../store/store.js';
import type { MemberRef } from './member-index.js';
import { sweep } from './records.js';
import type { Repositories } from './repositories.js';
import { parseStored } from './schema.js';
import { lastActiveAt } from './table.js';

/** How long idle and finished games are kept. */
const LIFETIME = 90 * DAY;
/** How long the data of a missing server is kept, as it may only mean that the wrong token was used. */
const GRACE = 7 * DAY;
const KEYS_AT_A_TIME = 500;

const departure = z.object({ version: z.literal(1), at: z.number() }).optional();

/** Deletes what is no longer needed. */
export class Retention {
  readonly #departures: Namespace;

  constructor(
    private readonly repositories: Repositories,
    private readonly now: () => number,
  ) {
    this.#departures = repositories.store.namespace('departures');
  }

  async removeServer(guildId: string): Promise<void> {
    const { tables, stats, access, serverSettings, extensions, log } = this.repositories;
    for (const kind of ['live', 'finished'] as const)
      await sweep(tables.channels(kind, guildId), log, (channel) => tables.discard(channel));
    for (const extension of extensions) await extension.removeServer(guildId);
    await stats.discard(guildId);
    await access.removeServer(guildId);
    await serverSettings.removeServer(guildId);
    await this.#departures.delete(guildId);
  }

  /** Catches up with removals that happened while the bot was down. It reads keys, and no games. */
  async checkServers(isMember: (guildId: string) => boolean): Promise<void> {
    await sweep(await this.#servers(), this.repositories.log, async (guildId) => {
      const missing = parseStored(departure, guildId, await this.#departures.get(guildId));
      if (isMember(guildId)) return missing && this.#departures.delete(guildId);
      if (!missing) return this.#departures.set(guildId, { version: 1, at: this.now() });
      if (this.now() - missing.at >= GRACE) await this.removeServer(guildId);
    });
  }

  async expire(): Promise<void> {
    const { tables, archive, index, access, extensions, log } = this.repositories;
    const cutoff = this.now() - LIFETIME;
    await sweep(tables.channels('live'), log, (channel) =>
      tables.rewrite(channel, (table) => (lastActiveAt(table) > cutoff ? table : undefined)),
    );
    await sweep(tables.channels('finished'), log, (channel) => archive.delete(channel, cutoff));
    await sweep(index.members(), log, (member) => this.#pruneIndex(member, cutoff));
    await access.expire();
    for (const extension of extensions) await extension.expire();
  }

  /** Drops the old entries that a crash left leading nowhere, and deletes the old games of a damaged list. */
  async #pruneIndex(member: MemberRef, cutoff: number): Promise<void> {
    const { tables, archive, index, shards } = this.repositories;
    if (!owns(shards, member.guildId)) return;
    for (const entry of await index.entriesOf(member)) {
      if (entry.at > cutoff) continue;
      const table = await tables.listedAs(member, entry);
      if (!table) await index.drop(member, [entry.id]);
      else if (lastActiveAt(table) <= cutoff) await archive.deleteGame(entry.id);
    }
  }

  async #servers(): Promise<Set<string>> {
    const { tables, stats, serverSettings, extensions, shards, log } = this.repositories;
    const ids = new Set<string>();
    const note = (guildId: string | null): Promise<unknown> =>
      Promise.resolve(guildId && owns(shards, guildId) && ids.add(guildId));
    for (const kind of ['live', 'finished'] as const)
      await sweep(tables.channels(kind), log, ({ guildId }) => note(guildId), KEYS_AT_A_TIME);
    for (const kept of [stats, serverSettings, ...extensions])
      await sweep(kept.servers(), log, note, KEYS_AT_A_TIME);
    await sweep(this.#departures.keys(), log, note, KEYS_AT_A_TIME);
    return ids;
  }
}
