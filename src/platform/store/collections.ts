import type { Logger } from 'pino';
import { DAY } from '../../core/rules/durations.js';
import { channelKey, type ChannelRef, memberKey, type MemberRef, serverAt, serverKey } from '../caller.js';
import type { Time } from '../jobs/time.js';
import { Collection, type Definition } from './collection.js';
import { DamagedRecords } from './damaged-records.js';
import { owns, type Shards } from './shards.js';
import type { Store } from './store.js';
import { sweep, toArray } from './sweep.js';
import { UserIndex } from './user-index.js';

export interface CollectionsDependencies {
  store: Store;
  shards: Shards;
  log: Logger;
  time: Time;
}

const KEYS_AT_A_TIME = 50;

/**
 * Every collection of one process, and the deletions that reach across them. Those visit the collections in the order
 * that they were defined, so define a record before any that is derived from it, and before the index that leads to it.
 */
export class Collections {
  readonly #all: Collection<object>[] = [];
  readonly #users: UserIndex;
  readonly #damaged: DamagedRecords;

  constructor(private readonly dependencies: CollectionsDependencies) {
    this.#users = new UserIndex(dependencies.store);
    this.#damaged = new DamagedRecords(dependencies);
  }

  define<T extends object>(definition: Definition<T>): Collection<T> {
    const { name, scope } = definition;
    const collection = new Collection(definition, {
      namespace: this.dependencies.store.namespace(name),
      unsynced: this.dependencies.store.namespace(name, { unsynced: true }),
      setAside: (key, damage) => this.#damaged.add(name, key, damage),
      beforeCreate: async (key) => {
        const userId = partOf(scope, key, 'user');
        if (userId && scope.startsWith('server')) await this.#users.add({ guildId: serverAt(key), userId });
      },
    });
    this.#all.push(collection as unknown as Collection<object>);
    return collection;
  }

  /** Whether this process serves the server that a key begins with. */
  isOwn(key: string): boolean {
    return owns(this.dependencies.shards, serverAt(key));
  }

  /** The servers where a user has records, whichever process serves them. */
  membershipsOf(userId: string): Promise<MemberRef[]> {
    return toArray(this.#users.members(userId));
  }

  /** This process's servers that have any record. It reads keys alone. */
  async servers(): Promise<Set<string>> {
    const found = new Set<string>();
    const note = (key: string): unknown => this.isOwn(key) && serverAt(key) && found.add(serverAt(key)!);
    for (const collection of this.#under('server')) await sweep(collection.keys(), note, 10 * KEYS_AT_A_TIME);
    return found;
  }

  async removeChannel(channel: ChannelRef): Promise<void> {
    for (const collection of this.#under('server/channel'))
      await this.#delete(collection, channelKey(channel));
  }

  async removeServer(guildId: string): Promise<void> {
    const userIds = new Set<string | undefined>();
    // Users are noted first, as deleting one record can take another with it.
    for (const collection of this.#under('server'))
      for await (const key of collection.keys(guildId))
        userIds.add(partOf(collection.definition.scope, key, 'user'));
    for (const collection of this.#under('server')) await this.#delete(collection, guildId);
    await sweep(userIds, (userId) => userId && this.#users.removeAfter({ guildId, userId }), KEYS_AT_A_TIME);
  }

  /** Deletes a user's own records, and takes them out of the others, on this process's servers. */
  async forget(userId: string): Promise<void> {
    for (const member of await this.membershipsOf(userId))
      if (this.isOwn(memberKey(member)))
        await this.#users.removeAfter(member, () => this.#forgetMember(member));
    for (const collection of this.#under('user')) await this.#delete(collection, userId);
  }

  /** Deletes whatever has been kept for long enough. */
  async expire(): Promise<void> {
    const now = this.dependencies.time.now();
    for (const collection of this.#all) {
      const { scope, keepFor, expire } = collection.definition;
      const visit = async (key: string): Promise<void> => {
        if (scope.startsWith('server') && !this.isOwn(key)) return;
        if (keepFor !== undefined && dateIn(scope, key) + keepFor <= now) await collection.delete(key);
        else if (expire) await collection.change(key, (record) => record && expire(record, now, key));
      };
      if (keepFor ?? expire) await sweep(collection.keys(), visit, expire ? 1 : KEYS_AT_A_TIME);
    }
    await sweep(this.#users.members(), async (member) => {
      if (this.isOwn(memberKey(member)))
        await this.#users.removeAfter(member, async () => !(await this.#hasRecords(member)));
    });
    await this.#damaged.expire();
  }

  async #forgetMember(member: MemberRef): Promise<boolean> {
    for (const collection of this.#under('server')) {
      const { forget, keysNaming } = collection.definition;
      const search = searchFor(collection, member);
      if (search) await this.#delete(collection, ...search);
      if (!forget) continue;
      const keys = (await keysNaming?.(member)) ?? collection.keys(serverKey(member.guildId));
      await sweep(keys, (key) => collection.change(key, (record) => record && forget(record, member.userId)));
    }
    return true;
  }

  async #hasRecords(member: MemberRef): Promise<boolean> {
    for (const collection of this.#under('server')) {
      const [path, matches] = searchFor(collection, member) ?? [];
      if (matches) for await (const key of collection.keys(path)) if (matches(key)) return true;
    }
    return false;
  }

  /** Deletes the records under a path, damaged ones too. */
  async #delete(collection: Collection<object>, path: string, matches: Matches = () => true): Promise<void> {
    const keys = (await toArray(collection.keys(path))).filter(matches);
    await sweep(keys, (key) => collection.delete(key), KEYS_AT_A_TIME);
    await this.#damaged.delete(collection.definition.name, path, matches);
  }

  #under(path: string): Collection<object>[] {
    return this.#all.filter(({ definition }) => `${definition.scope}/`.startsWith(`${path}/`));
  }
}

type Matches = (key: string) => boolean;

const partOf = (scope: string, key: string, part: string): string | undefined =>
  key.split('/')[scope.split('/').indexOf(part)];

const dateIn = (scope: string, key: string): number =>
  Number(partOf(scope, key, 'time') ?? Number(partOf(scope, key, 'day')) * DAY);

/** Where a member's own records are in a collection, if it has any of theirs. */
function searchFor(
  { definition: { scope } }: Collection<object>,
  member: MemberRef,
): [path: string, Matches] | undefined {
  if (!scope.split('/').includes('user')) return undefined;
  const path = scope.startsWith('server/user') ? memberKey(member) : serverKey(member.guildId);
  return [path, (key) => partOf(scope, key, 'user') === member.userId];
}
