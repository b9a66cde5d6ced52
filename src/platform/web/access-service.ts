import { createHash, randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { DAY, MINUTE } from '../../core/rules/durations.js';
import { channelAt, channelKey, type ChannelRef, memberKey, type MemberRef } from '../caller.js';
import type { Time } from '../jobs/time.js';
import type { Collection } from '../store/collection.js';
import type { Collections } from '../store/collections.js';
import { owns, shardOf, type Shards } from '../store/shards.js';
import { sweep } from '../store/sweep.js';
import { screenFor } from './calls.js';
import type { Grant } from './grant.js';

/** A ticket or a seat token. `key` is the same for all those of one user, channel and purpose. */
export interface Issued {
  token: string;
  key: string;
  shard: number;
}

export type AccessDenial = 'expired' | 'wrong-shard';

export const TICKET_LIFETIME = 10 * MINUTE;
/** An Activity takes a new seat token each time that it opens, so its own list keeps those from pushing out a browser's. */
const LIFETIMES = { tickets: TICKET_LIFETIME, seats: 90 * DAY, activitySeats: 90 * DAY };
/** After this a seat token works only for a player, since its holder may have lost the channel in Discord. */
const ONLOOKER_LIFETIME = DAY;
/** Of each kind, for one key. A new token pushes out the oldest. */
const TOKENS_KEPT = 8;

type Kind = keyof typeof LIFETIMES;

const storedToken = z.object({ hash: z.string(), at: z.number() });
const tokens = z.array(storedToken);
const record = z.object({
  name: z.string(),
  locale: z.string(),
  tickets: tokens,
  seats: tokens,
  activitySeats: tokens.optional(),
});
type StoredToken = z.infer<typeof storedToken>;
type AccessRecord = z.infer<typeof record>;

/** A key, then a secret. */
const TOKEN = /^(\d{1,20}\/(?:dm|\d{1,20})\/\d{1,20}\/[a-z]{1,20})\/[\w-]+$/;

interface AccessDependencies {
  collections: Collections;
  shards: Shards;
  time: Time;
  features: Parameters<typeof screenFor>[0];
}

/**
 * Lets a browser act for a Discord user. A ticket travels in a link and buys one seat token, which the browser keeps.
 * Only hashes of the two are stored. `revoked` is emitted when some of a user's have been deleted.
 */
export class AccessService extends EventEmitter<{ revoked: [userId: string] }> {
  readonly #records: Collection<AccessRecord>;
  readonly #serversInUse = new Set<string | null>();

  constructor(private readonly dependencies: AccessDependencies) {
    super();
    this.#records = dependencies.collections.define({
      name: 'access',
      scope: 'server/user/channel/purpose',
      schema: record,
      expire: (before) => {
        const live = {
          tickets: this.#live(before, 'tickets'),
          seats: this.#live(before, 'seats'),
          activitySeats: this.#live(before, 'activitySeats'),
        };
        return Object.values(live).flat().length > 0 ? { ...before, ...live } : undefined;
      },
    });
  }

  issueTicket(grant: Grant): Promise<Issued> {
    return this.#issue(grant, 'tickets');
  }

  /** For a user who has signed in to the Activity, in a channel that this process `serves`. */
  issueSeat(grant: Grant): Promise<Issued> {
    return this.#issue(grant, 'activitySeats');
  }

  serves({ guildId }: ChannelRef): boolean {
    return owns(this.dependencies.shards, guildId);
  }

  /** Whether anyone in a server has been given a token, or has used one, since the bot started. */
  isUsedIn(guildId: string): boolean {
    return this.#serversInUse.has(guildId);
  }

  /** Trades a ticket for a seat token, in one write. */
  async redeem(ticket: string): Promise<Issued | AccessDenial> {
    const key = TOKEN.exec(ticket)?.[1];
    if (!key) return 'expired';
    if (!this.serves(parseKey(key).channel)) return 'wrong-shard';
    const seat = this.#newToken(key);
    const after = await this.#records.change(storedKey(key), (before) => {
      const used = this.#find(before, 'tickets', ticket);
      if (!before || !used) return before;
      return this.#add({ ...before, tickets: before.tickets.filter((each) => each !== used) }, 'seats', seat);
    });
    return this.#find(after, 'seats', seat.token) ? seat : 'expired';
  }

  async verify(seatToken: string): Promise<(Grant & { issuedAt: number }) | AccessDenial> {
    const key = TOKEN.exec(seatToken)?.[1];
    if (!key) return 'expired';
    const { userId, channel, purpose } = parseKey(key);
    if (!this.serves(channel)) return 'wrong-shard';
    const stored = await this.#records.get(storedKey(key));
    const seat = this.#find(stored, 'seats', seatToken) ?? this.#find(stored, 'activitySeats', seatToken);
    if (!stored || !seat) return 'expired';
    this.#serversInUse.add(channel.guildId);
    const { name, locale } = stored;
    const grant = { user: { id: userId, name }, channel, purpose, locale, issuedAt: seat.at };
    const isRecent = this.dependencies.time.now() - seat.at < ONLOOKER_LIFETIME;
    return isRecent || (await screenFor(this.dependencies.features, purpose)?.isPlayer?.(grant))
      ? grant
      : 'expired';
  }

  /** Deletes a user's tokens on every shard, so that none of them works until the other processes catch up. */
  async revoke(userId: string): Promise<void> {
    for (const member of await this.dependencies.collections.membershipsOf(userId))
      await this.#deleteTokens(member);
    this.emit('revoked', userId);
  }

  /** Deletes a user's tokens for one server. */
  async revokeMember(member: MemberRef): Promise<void> {
    await this.#deleteTokens(member);
    this.emit('revoked', member.userId);
  }

  async #deleteTokens(member: MemberRef): Promise<void> {
    await sweep(this.#records.keys(memberKey(member)), (key) => this.#records.delete(key));
  }

  async #issue({ user, channel, purpose, locale }: Grant, kind: Kind): Promise<Issued> {
    this.#serversInUse.add(channel.guildId);
    const issued = this.#newToken(`${user.id}/${channelKey(channel)}/${purpose}`);
    const add = (before?: AccessRecord): AccessRecord =>
      this.#add({ tickets: [], seats: [], ...before, name: user.name, locale }, kind, issued);
    await this.#records.change(storedKey(issued.key), add);
    return issued;
  }

  #newToken(key: string): Issued {
    const shard = shardOf(parseKey(key).channel.guildId, this.dependencies.shards.count);
    return { token: `${key}/${randomBytes(24).toString('base64url')}`, key, shard };
  }

  #add(before: AccessRecord, kind: Kind, { token }: Issued): AccessRecord {
    const added = { hash: hashOf(token), at: this.dependencies.time.now() };
    return { ...before, [kind]: [...this.#live(before, kind), added].slice(-TOKENS_KEPT) };
  }

  #live(stored: AccessRecord | undefined, kind: Kind): StoredToken[] {
    return stored?.[kind]?.filter(({ at }) => this.dependencies.time.now() - at < LIFETIMES[kind]) ?? [];
  }

  #find(stored: AccessRecord | undefined, kind: Kind, token: string): StoredToken | undefined {
    const wanted = hashOf(token);
    return this.#live(stored, kind).find(({ hash }) => hash === wanted);
  }
}

function parseKey(key: string): { userId: string; channel: ChannelRef; purpose: string } {
  const [userId = '', guild, channelId, purpose = ''] = key.split('/');
  return { userId, channel: channelAt(`${guild}/${channelId}`), purpose };
}

const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** A token's key begins with its user, and a record's with its server. */
const storedKey = (key: string): string => key.replace(/^(\w+)\/(\w+)/, '$2/$1');
