import { z } from 'zod';
import { DAY } from '../rules/durations.js';
import { parseStored } from './schema.js';
import { owns } from '../store/shards.js';
import type { Namespace } from '../store/store.js';
import { sweep } from './sweep.js';
import type { Holdings } from './sweep.js';
import { lastActiveAt } from './table.js';
import type { Table } from './table.js';
import { NAMESPACES } from './table-repository.js';

/** Of an idle table, and of a finished game. */
const LIFETIME = 90 * DAY;
/** For a server that is found missing, which may only mean that the wrong token was used. */
const GRACE = 7 * DAY;

const departure = z.object({ version: z.literal(1), at: z.number() }).optional();

/** Deletes what is no longer needed. */
export class Retention {
  readonly #departures: Namespace;

  constructor(
    private readonly holdings: Holdings,
    private readonly now: () => number,
  ) {
    this.#departures = holdings.store.namespace('departures');
  }

  async removeServer(guildId: string): Promise<void> {
    const { tables, stats, log } = this.holdings;
    for (const namespace of NAMESPACES)
      await sweep(tables.channels(namespace, guildId), log, (channel) => tables.discard(channel));
    await stats.discard(guildId);
    await this.#departures.delete(guildId);
  }

  /** Catches up with removals that happened while the bot was down. It reads keys, and no games. */
  async checkServers(isMember: (guildId: string) => boolean): Promise<void> {
    await sweep(this.#servers(), this.holdings.log, async (guildId) => {
      const missing = parseStored(departure, guildId, await this.#departures.get(guildId));
      if (isMember(guildId)) return missing && this.#departures.delete(guildId);
      if (!missing) return this.#departures.set(guildId, { version: 1, at: this.now() });
      if (this.now() - missing.at >= GRACE) await this.removeServer(guildId);
    });
  }

  async expire(): Promise<void> {
    const { tables, log } = this.holdings;
    const unlessExpired = (table: Table): Table | undefined =>
      this.now() - lastActiveAt(table) < LIFETIME ? table : undefined;
    for (const namespace of NAMESPACES)
      await sweep(tables.channels(namespace), log, (channel) =>
        tables.rewrite(namespace, channel, unlessExpired),
      );
  }

  async *#servers(): AsyncIterable<string> {
    const { tables, stats, shards } = this.holdings;
    const ids = new Set<string>();
    for (const namespace of NAMESPACES)
      for await (const { guildId } of tables.channels(namespace)) if (guildId) ids.add(guildId);
    for await (const guildId of stats.servers()) if (owns(shards, guildId)) ids.add(guildId);
    yield* ids;
  }
}
