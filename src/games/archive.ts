import type { Logger } from 'pino';
import { z } from 'zod';
import type { Store } from '../store/store.js';
import type { MemberIndex } from './member-index.js';
import { Records, sweep } from './records.js';
import { keptReview } from './review/schema.js';
import { storedGameTable, withoutTileSet, withTileSet } from './schema.js';
import { keyOf, lastActiveAt } from './table.js';
import type { ChannelRef, GameTable } from './table.js';

const finished = z.object({ table: storedGameTable });
const history = z.object({ games: z.array(z.object({ id: z.string(), endedAt: z.number() })) });

type KeptReview = z.infer<typeof keptReview>;

/**
 * Finished games and their reviews by id, and each channel's list of them, which lets old ones expire without reading the rest.
 * A game is listed before it is stored and deleted before it is unlisted, so a crash leaves none off its list.
 */
export class Archive {
  readonly #games: Records<z.infer<typeof finished>>;
  readonly #reviews: Records<KeptReview>;
  readonly #histories: Records<z.infer<typeof history>>;

  constructor(
    store: Store,
    private readonly index: MemberIndex,
    private readonly log: Logger,
  ) {
    this.#games = new Records(store.namespace('finished'), finished, log);
    this.#reviews = new Records(store.namespace('reviews'), keptReview, log);
    this.#histories = new Records(store.namespace('histories'), history, log);
  }

  async find(gameId: string): Promise<GameTable | undefined> {
    const stored = await this.#games.get(gameId);
    return stored && withTileSet(stored.table);
  }

  /** A channel's games, oldest first. */
  async idsIn(channel: ChannelRef): Promise<string[]> {
    return (await this.#histories.get(keyOf(channel)))?.games.map(({ id }) => id) ?? [];
  }

  async lastIn(channel: ChannelRef): Promise<GameTable | undefined> {
    const id = (await this.idsIn(channel)).at(-1);
    return id === undefined ? undefined : this.find(id);
  }

  channelKeys(prefix?: string): AsyncIterable<string> {
    return this.#histories.keys(prefix);
  }

  async add(table: GameTable): Promise<void> {
    const { id } = table.game;
    await this.#histories.update(keyOf(table.channel), ({ games } = { games: [] }) => ({
      games: games.some((game) => game.id === id) ? games : [...games, { id, endedAt: lastActiveAt(table) }],
    }));
    await this.#games.update(id, () => ({ table: withoutTileSet(table) }));
  }

  async rewrite(gameId: string, rewrite: (table: GameTable) => GameTable): Promise<void> {
    await this.#games.update(
      gameId,
      (before) => before && { table: withoutTileSet(rewrite(withTileSet(before.table))) },
    );
  }

  async deleteGame(gameId: string): Promise<void> {
    const stored = await this.#games.getIfReadable(gameId);
    await this.#games.delete(gameId);
    await this.#reviews.delete(gameId);
    if (stored) await this.index.remove(withTileSet(stored.table));
  }

  findReview(gameId: string): Promise<KeptReview | undefined> {
    return this.#reviews.getIfReadable(gameId);
  }

  /** Keeps nothing for a game that is not here, or that is deleted meanwhile. */
  async keepReview(gameId: string, review: KeptReview): Promise<void> {
    if (!(await this.#games.get(gameId))) return;
    await this.#reviews.update(gameId, () => review);
    if (!(await this.#games.get(gameId))) await this.#reviews.delete(gameId);
  }

  /** Deletes a channel's games that ended by a given time. A damaged list goes too, so that a new one can start. */
  async delete(channel: ChannelRef, endedBy = Infinity): Promise<void> {
    const listed = await this.#histories.getIfReadable(keyOf(channel));
    if (!listed) return this.#histories.delete(keyOf(channel));
    const old = listed.games.filter(({ endedAt }) => endedAt <= endedBy);
    await sweep(old, this.log, ({ id }) => this.deleteGame(id));
    await this.#histories.update(keyOf(channel), (before) => {
      const kept = before?.games.filter(({ endedAt }) => endedAt > endedBy) ?? [];
      return kept.length > 0 ? { games: kept } : undefined;
    });
  }
}
