import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { DAY } from '../../core/rules/durations.js';
import { channelKey, type ChannelRef } from '../../platform/caller.js';
import { Queues } from '../../platform/queues.js';
import type { Collection } from '../../platform/store/collection.js';
import type { Collections } from '../../platform/store/collections.js';
import { sweep, toArray } from '../../platform/store/sweep.js';
import type { Answers } from '../shared-rack/answers.js';
import { duplicate, type Duplicate, withoutUser } from './duplicate.js';

type Change = (game: Duplicate | undefined) => Promise<Duplicate | undefined> | Duplicate | undefined;

/**
 * Each channel's duplicate game, until a day after its end. Only a server's own process writes them, so they are
 * read from the store once, and an answer never has to read the standings. `changed` is emitted once one is stored.
 */
export class DuplicateRepository extends EventEmitter<{ changed: [Duplicate] }> {
  readonly #records: Collection<Duplicate>;
  readonly #games = new Map<string, Duplicate>();
  readonly #queues = new Queues();
  /** The answers being written, by channel. */
  readonly #writes = new Map<string, Set<Promise<unknown>>>();
  /** The channels whose game is being changed. */
  readonly #changing = new Map<string, Promise<unknown>>();

  constructor(
    private readonly collections: Collections,
    answers: Answers,
  ) {
    super();
    this.#records = collections.define<Duplicate>({
      name: 'duplicates',
      scope: 'server/channel',
      schema: duplicate,
      expire: (game, now) => (game.stage.ending && now - game.stage.at > DAY ? undefined : game),
      forget: withoutUser,
      rebuild: (key) => this.#games.get(key),
      beforeChange: (_, after, key) => (after && !after.isClosed ? undefined : answers.delete(key)),
      afterChange: (_, after, key) => this.#remember(key, after),
    });
  }

  load(): Promise<void> {
    return sweep(this.#records.keys(), async (key) => {
      const game = this.collections.isOwn(key) && (await this.#records.get(key));
      if (game) this.#games.set(key, game);
    });
  }

  find(channel: ChannelRef): Duplicate | undefined {
    return this.#games.get(channelKey(channel));
  }

  all(): Duplicate[] {
    return [...this.#games.values()];
  }

  /** A server's games, whichever process serves it. */
  async inServer(guildId: string): Promise<Duplicate[]> {
    if (this.collections.isOwn(guildId))
      return this.all().filter(({ channel }) => channel.guildId === guildId);
    const keys = await toArray(this.#records.keys(guildId));
    return (await Promise.all(keys.map((key) => this.#records.get(key)))).flatMap((game) => game ?? []);
  }

  /** Runs beside the channel's other answers but never beside a change, so each is either scored or refused. */
  async whileUnchanged<T>(
    channel: ChannelRef,
    work: (game: Duplicate | undefined) => Promise<T>,
  ): Promise<T> {
    const key = channelKey(channel);
    while (this.#changing.has(key)) await this.#changing.get(key);
    const writes = this.#writes.get(key) ?? new Set();
    const working = work(this.find(channel));
    this.#writes.set(key, writes.add(working));
    return working.finally(() => writes.delete(working) && writes.size === 0 && this.#writes.delete(key));
  }

  /** Stores what `change` gives, or deletes the game and its answers if that is nothing. */
  change(channel: ChannelRef, change: Change): Promise<Duplicate | undefined> {
    const key = channelKey(channel);
    return this.#queues.acquire(key, () => {
      const changing = this.#apply(key, change).finally(() => this.#changing.delete(key));
      this.#changing.set(key, Promise.allSettled([changing]));
      return changing;
    });
  }

  async #apply(key: string, change: Change): Promise<Duplicate | undefined> {
    await Promise.allSettled([...(this.#writes.get(key) ?? [])]);
    const game = await this.#records.change(key, change);
    // A write that failed earlier may have been stored after all.
    this.#remember(key, game);
    return game;
  }

  #remember(key: string, game: Duplicate | undefined): void {
    if (!game) return void this.#games.delete(key);
    if (isDeepStrictEqual(game, this.#games.get(key))) return;
    this.#games.set(key, game);
    this.emit('changed', game);
  }
}
