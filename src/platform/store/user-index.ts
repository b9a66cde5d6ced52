import { type MemberRef, serverAt, serverKey } from '../caller.js';
import { Queues } from '../queues.js';
import type { Namespace, Store } from './store.js';

/** The servers where each user has records, so that `/forget` reads no other. An entry is written before its records. */
export class UserIndex {
  readonly #entries: Namespace;
  readonly #queues = new Queues();
  /** The entries that are about to go. Adding one again calls that off. */
  readonly #removing = new Set<string>();

  constructor(store: Store) {
    this.#entries = store.namespace('users');
  }

  /** One user's memberships, or everyone's. */
  async *members(userId?: string): AsyncIterable<MemberRef> {
    for await (const key of this.#entries.keys(userId && `${userId}/`)) {
      const [userId = '', server = ''] = key.split('/');
      yield { guildId: serverAt(server), userId };
    }
  }

  add(member: MemberRef): Promise<void> {
    const key = keyOf(member);
    this.#removing.delete(key);
    return this.#queues.acquire(key, async () => {
      // Only the key matters, so a value that cannot be read is just written again.
      if (!(await this.#entries.get(key).catch(() => false))) await this.#entries.set(key, true);
    });
  }

  /** Removes an entry once `hasNoRecords` says so, unless a record was made meanwhile. */
  async removeAfter(member: MemberRef, hasNoRecords = () => Promise.resolve(true)): Promise<void> {
    const key = keyOf(member);
    this.#removing.add(key);
    const mayGo = await hasNoRecords();
    await this.#queues.acquire(
      key,
      async () => this.#removing.delete(key) && mayGo && this.#entries.delete(key),
    );
  }
}

const keyOf = ({ guildId, userId }: MemberRef): string => `${userId}/${serverKey(guildId)}`;
