import { act } from '../rules/act.js';
import type { World } from '../rules/act.js';
import { FORGOTTEN, seatOf } from '../rules/game.js';
import { leave } from '../rules/lobby.js';
import { isRefusal } from '../rules/refusal.js';
import { Queues } from '../queues.js';
import { owns } from '../store/shards.js';
import type { Namespace } from '../store/store.js';
import { sweep } from './sweep.js';
import type { Holdings } from './sweep.js';
import type { Table } from './table.js';
import { NAMESPACES } from './table-repository.js';

/**
 * Deletes a user. Only a server's own process writes its records, so a request is a tombstone for each shard,
 * which that shard's process applies and then removes.
 */
export class UserDeletion {
  readonly #queue = new Queues();
  readonly #tombstones: Namespace;

  constructor(private readonly holdings: Holdings) {
    this.#tombstones = holdings.store.namespace('tombstones');
  }

  async request(userId: string): Promise<void> {
    await this.#enqueue(userId);
    await this.apply();
  }

  apply(): Promise<void> {
    return this.#queue.run('', async () => {
      const due = await this.#due();
      if (due.size > 0) await this.#erase([...new Set(due.values())]);
      for (const key of due.keys()) await this.#tombstones.delete(key);
    });
  }

  async #enqueue(userId: string): Promise<void> {
    const { count } = this.holdings.shards;
    for (let shard = 0; shard < count; shard++)
      await this.#tombstones.set(`${count}/${shard}/${userId}`, { version: 1 });
  }

  /** This process's tombstones, each with its user. */
  async #due(): Promise<Map<string, string>> {
    const { shards } = this.holdings;
    const due = new Map<string, string>();
    for await (const key of this.#tombstones.keys()) {
      const [count, shard, userId = ''] = key.split('/');
      // One from before the shards were redivided is made again for the new ones.
      const isOutdated = Number(count) !== shards.count;
      if (isOutdated) await this.#enqueue(userId);
      if (isOutdated || shards.ids.includes(Number(shard))) due.set(key, userId);
    }
    return due;
  }

  /** In the order that a finishing game travels, so that none slips past. */
  async #erase(userIds: string[]): Promise<void> {
    const { tables, stats, shards, log } = this.holdings;
    const scrub = (table: Table, world: World): Table =>
      userIds.reduce((rest, userId) => withoutUser(rest, userId, world), table);
    for (const namespace of NAMESPACES)
      await sweep(tables.channels(namespace), log, (channel) => tables.rewrite(namespace, channel, scrub));
    await sweep(
      stats.servers(),
      log,
      async (guildId) => owns(shards, guildId) && stats.forget(guildId, userIds),
    );
  }
}

/** The others keep their game: the user's seat is resigned, and loses its name. */
function withoutUser(table: Table, userId: string, world: World): Table {
  const posted = table.posted && { ...table.posted, line: 'Earlier in this game.' };
  if (table.lobby) {
    const lobby = leave(table.lobby, userId, world.now);
    return isRefusal(lobby) ? table : { ...table, lobby, posted };
  }
  const seat = seatOf(table.game, userId);
  if (seat === undefined) return table;
  const resigned = act(table.game, seat, { type: 'resign' }, { ...world, cause: `forget.${seat}` });
  const game = isRefusal(resigned) ? table.game : resigned;
  return {
    ...table,
    game: { ...game, players: game.players.with(seat, FORGOTTEN) },
    votes: table.votes.filter((voter) => voter !== userId),
    posted,
  };
}
