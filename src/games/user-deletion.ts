import { act } from '../rules/act.js';
import type { World } from '../rules/act.js';
import { FORGOTTEN, isHuman, seatOf } from '../rules/game.js';
import type { Player } from '../rules/game.js';
import { leave } from '../rules/lobby.js';
import { isRefusal } from '../rules/refusal.js';
import { Queues } from '../queues.js';
import { owns } from '../store/shards.js';
import type { Namespace } from '../store/store.js';
import type { MemberRef } from './member-index.js';
import { skipUnreadable, sweep } from './records.js';
import type { Repositories } from './repositories.js';
import { userIdsAt, withoutFormerNames } from './table.js';
import type { ChannelRef, GameTable, Table } from './table.js';

/**
 * Deletes a user. Only a server's own process writes its records, so a request is a tombstone for each shard,
 * which that shard's process applies and then removes.
 */
export class UserDeletion {
  readonly #queue = new Queues();
  readonly #tombstones: Namespace;

  constructor(private readonly repositories: Repositories) {
    this.#tombstones = repositories.store.namespace('tombstones');
  }

  async request(userId: string): Promise<void> {
    // In the queue, or a run that is finishing an earlier request would delete this one's tombstone.
    await this.#queue.run('', () => this.#enqueue(userId));
    await this.apply();
  }

  apply(): Promise<void> {
    return this.#queue.run('', async () => {
      const due = await this.#due();
      for (const userId of new Set(due.values())) await this.#erase(userId);
      for (const key of due.keys()) await this.#tombstones.delete(key);
    });
  }

  async #enqueue(userId: string): Promise<void> {
    const { count } = this.repositories.shards;
    for (let shard = 0; shard < count; shard++)
      await this.#tombstones.set(`${count}/${shard}/${userId}`, { version: 1 });
  }

  /** This process's tombstones, each with its user. */
  async #due(): Promise<Map<string, string>> {
    const { shards } = this.repositories;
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

  async #erase(userId: string): Promise<void> {
    const { access, index, stats, extensions, shards, log } = this.repositories;
    await access.revoke(userId);
    await sweep(index.members(userId), log, async (member) => {
      if (!owns(shards, member.guildId)) return;
      const isListed = await skipUnreadable(
        this.#eraseListed(member).then(() => true),
        log,
        member,
      );
      if (!isListed) await this.#eraseBySearch(member);
      if (member.guildId)
        for (const kept of [...extensions, stats]) await kept.forget(member.guildId, userId);
      if (!isListed) await index.delete(member);
    });
  }

  /** Live tables come before the archive, so that a game which is archived meanwhile is not missed. */
  async #eraseListed(member: MemberRef): Promise<void> {
    const { index, archive, log } = this.repositories;
    const entries = await index.entriesOf(member);
    await sweep(new Set(entries.map(({ channelId }) => channelId)), log, (channelId) =>
      this.#eraseLive({ guildId: member.guildId, channelId }, member.userId),
    );
    await sweep(entries, log, ({ id }) => archive.rewrite(id, (table) => anonymized(table, member.userId)));
    await index.drop(
      member,
      entries.map(({ id }) => id),
    );
  }

  /** Reads all of a server's games, for a member whose index record is damaged. */
  async #eraseBySearch(member: MemberRef): Promise<void> {
    const { tables, archive, log } = this.repositories;
    const server = member.guildId ?? 'dm';
    await sweep(tables.channels('live', server), log, (channel) => this.#eraseLive(channel, member.userId));
    await sweep(tables.channels('finished', server), log, async (channel) =>
      sweep(await archive.idsIn(channel), log, (id) =>
        archive.rewrite(id, (table) => anonymized(table, member.userId)),
      ),
    );
  }

  #eraseLive(channel: ChannelRef, userId: string): Promise<void> {
    return this.repositories.tables.rewrite(channel, (table, world) => withoutUser(table, userId, world));
  }
}

/** Takes a user off a live table. Their seat is resigned, so the others keep their game. */
function withoutUser(table: Table, userId: string, world: World): Table {
  if (table.lobby) {
    const lobby = leave(table.lobby, userId, world.now);
    return isRefusal(lobby) ? table : withoutFormerNames({ ...table, lobby }, table);
  }
  const seat = seatOf(table.game, userId);
  if (seat === undefined) return anonymized(table, userId);
  const resigned = act(table.game, seat, { type: 'resign' }, { ...world, cause: `forget.${seat}` });
  return anonymized(isRefusal(resigned) ? table : { ...table, game: resigned }, userId);
}

function anonymized(table: GameTable, userId: string): GameTable {
  if (!userIdsAt(table).includes(userId)) return table;
  const isThem = (player: Player): boolean => isHuman(player) && player.id === userId;
  const players = table.game.players.map((player) => (isThem(player) ? FORGOTTEN : player));
  const log = table.game.log.map(({ event, ...entry }) => ({
    ...entry,
    event: event.type === 'takeover' && isThem(event.former) ? { ...event, former: FORGOTTEN } : event,
  }));
  const votes = table.votes.filter((voter) => voter !== userId);
  return withoutFormerNames({ ...table, game: { ...table.game, players, log }, votes }, table);
}
