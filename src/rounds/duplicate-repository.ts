import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { Records, sweep } from '../games/records.js';
import { channelAt, keyOf } from '../games/table.js';
import type { ChannelRef } from '../games/table.js';
import { Queues } from '../queues.js';
import { owns } from '../store/shards.js';
import type { Shards } from '../store/shards.js';
import type { Store } from '../store/store.js';
import type { AnswerRepository } from './answer-repository.js';
import { duplicate } from './duplicate.js';
import type { Duplicate } from './duplicate.js';

type Change = (game: Duplicate | undefined) => Promise<Duplicate | undefined> | Duplicate | undefined;

/**
 * Each channel's duplicate game, until its end has been posted. Only a server's own process writes them, so they are
 * read from the store once, and an answer never has to read the standings. `changed` is emitted once one is stored.
 */
export class DuplicateRepository extends EventEmitter<{ changed: [Duplicate] }> {
  readonly #records: Records<Duplicate>;
  readonly #games = new Map<string, Duplicate>();
  readonly #queues = new Queues();
  /** The answers being written, by channel. */
  readonly #writes = new Map<string, Set<Promise<unknown>>>();
  /** The channels whose game is being changed. */
  readonly #changing = new Map<string, Promise<unknown>>();

  constructor(
    store: Store,
    private readonly answers: AnswerRepository,
    private readonly log: Logger,
  ) {
    super();
    this.#records = new Records(store.namespace('duplicates'), duplicate, log);
  }

  load(shards: Shards): Promise<void> {
    return sweep(this.#records.keys(), this.log, async (key) => {
      const game = owns(shards, channelAt(key).guildId) && (await this.#records.get(key));
      if (game) this.#games.set(key, game);
    });
  }

  find(channel: ChannelRef): Duplicate | undefined {
    return this.#games.get(keyOf(channel));
  }

  all(): Duplicate[] {
    return [...this.#games.values()];
  }

  /** Runs beside the channel's other answers but never beside a change, so each is either scored or refused. */
  async whileUnchanged<T>(
    channel: ChannelRef,
    work: (game: Duplicate | undefined) => Promise<T>,
  ): Promise<T> {
    const key = keyOf(channel);
    while (this.#changing.has(key)) await this.#changing.get(key);
    const writes = this.#writes.get(key) ?? new Set();
    const working = work(this.find(channel));
    this.#writes.set(key, writes.add(working));
    return working.finally(() => writes.delete(working) && writes.size === 0 && this.#writes.delete(key));
  }

  /** Stores what `change` gives, or deletes the game and its answers if that is nothing. */
  change(channel: ChannelRef, change: Change): Promise<Duplicate | undefined> {
    const key = keyOf(channel);
    return this.#queues.run(key, () => {
      const changing = this.#apply(key, change).finally(() => this.#changing.delete(key));
      this.#changing.set(key, Promise.allSettled([changing]));
      return changing;
    });
  }

  /** Deletes the games under `server/` or at `server/channel`, even damaged ones. */
  discard(path: string): Promise<void> {
    const remove = async (key: string): Promise<unknown> =>
      (path.endsWith('/') || key === path) && this.#queues.run(key, () => this.#delete(key));
    return sweep(this.#records.keys(path), this.log, remove);
  }

  async #apply(key: string, change: Change): Promise<Duplicate | undefined> {
    await Promise.allSettled([...(this.#writes.get(key) ?? [])]);
    const before = this.#games.get(key);
    const after = await change(before);
    if (after === before) return after;
    if (!after) return void (await this.#delete(key));
    await this.#records.change(key, () => after);
    this.#games.set(key, after);
    this.emit('changed', after);
    return after;
  }

  async #delete(key: string): Promise<void> {
    await this.answers.delete(key);
    await this.#records.delete(key);
    this.#games.delete(key);
  }
}
