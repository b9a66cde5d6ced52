import { z } from 'zod';
import { DAY } from '../rules/time.js';
import { parseStored } from './format.js';
import { owns } from './shards.js';
import type { Shelf } from './store.js';
import { sweep } from './sweep.js';
import type { Holdings } from './sweep.js';
import { lastActiveAt } from './table.js';
import type { Table } from './table.js';
import { SHELVES } from './tables.js';

/** Of an idle table, and of a finished game. */
const LIFETIME = 90 * DAY;
/** For a server that is found missing, which may only mean that the wrong token was used. */
const GRACE = 7 * DAY;

const departure = z.object({ version: z.literal(1), at: z.number() }).optional();

/** Deletes what is no longer needed. */
export class Retention {
  readonly #departures: Shelf;

  constructor(
    private readonly holdings: Holdings,
    private readonly now: () => number,
  ) {
    this.#departures = holdings.store.shelf('departures');
  }

  async removeServer(guildId: string): Promise<void> {
    const { tables, ledger, log } = this.holdings;
    for (const shelf of SHELVES)
      await sweep(tables.places(shelf, guildId), log, (place) => tables.discard(place));
    await ledger.discard(guildId);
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
    for (const shelf of SHELVES)
      await sweep(tables.places(shelf), log, (place) => tables.amend(shelf, place, unlessExpired));
  }

  async *#servers(): AsyncIterable<string> {
    const { tables, ledger, shards } = this.holdings;
    const ids = new Set<string>();
    for (const shelf of SHELVES)
      for await (const { guildId } of tables.places(shelf)) if (guildId) ids.add(guildId);
    for await (const guildId of ledger.servers()) if (owns(shards, guildId)) ids.add(guildId);
    yield* ids;
  }
}
