import { createHash, randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { z } from 'zod';
import { DAY, MINUTE } from '../rules/durations.js';
import { seatOf } from '../rules/game.js';
import type { Human } from '../rules/game.js';
import { owns, shardOf } from '../store/shards.js';
import type { Shards } from '../store/shards.js';
import type { Store } from '../store/store.js';
import { Records, sweep } from './records.js';
import type { TableRepository } from './table-repository.js';
import { channelAt, keyOf } from './table.js';
import type { ChannelRef } from './table.js';

const PURPOSES = ['game', 'daily', 'duplicate'] as const;
/** What a ticket, and the seat token that it buys, opens: the channel's lobby or game, the daily, or its duplicate game. */
export type Purpose = (typeof PURPOSES)[number];

/** Who may open what, and where. Discord vouched for all of it. */
export interface Grant {
  user: Human;
  channel: ChannelRef;
  purpose: Purpose;
  locale: string;
}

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
const TOKEN = new RegExp(`^(\\d{1,20}/(?:dm|\\d{1,20})/\\d{1,20}/(?:${PURPOSES.join('|')}))/[\\w-]+$`);

export interface AccessParts {
  store: Store;
  shards: Shards;
  tables: TableRepository;
  log: Logger;
  now: () => number;
}

/**
 * Lets a browser act for a Discord user. A ticket travels in a link and buys one seat token, which the browser keeps.
 * Only hashes of the two are stored. `revoked` is emitted when all of a user's have been deleted.
 */
export class AccessService extends EventEmitter<{ revoked: [userId: string] }> {
  readonly #records: Records<AccessRecord>;

  constructor(private readonly parts: AccessParts) {
    super();
    this.#records = new Records(parts.store.namespace('access'), record, parts.log);
  }

  issueTicket(grant: Grant): Promise<Issued> {
    return this.#issue(grant, 'tickets');
  }

  /** For a user who has signed in to the Activity, in a channel that this process `serves`. */
  issueSeat(grant: Grant): Promise<Issued> {
    return this.#issue(grant, 'activitySeats');
  }

  serves({ guildId }: ChannelRef): boolean {
    return owns(this.parts.shards, guildId);
  }

  /** Trades a ticket for a seat token, in one write. */
  async redeem(ticket: string): Promise<Issued | AccessDenial> {
    const key = TOKEN.exec(ticket)?.[1];
    if (!key) return 'expired';
    if (!this.serves(parseKey(key).channel)) return 'wrong-shard';
    const seat = this.#newToken(key);
    const after = await this.#records.update(key, (before) => {
      const used = this.#find(before, 'tickets', ticket);
      if (!before || !used) return before;
      return this.#add({ ...before, tickets: before.tickets.filter((each) => each !== used) }, 'seats', seat);
    });
    return this.#find(after, 'seats', seat.token) ? seat : 'expired';
  }

  async verify(seatToken: string): Promise<Grant | AccessDenial> {
    const key = TOKEN.exec(seatToken)?.[1];
    if (!key) return 'expired';
    const { userId, channel, purpose } = parseKey(key);
    if (!this.serves(channel)) return 'wrong-shard';
    const stored = await this.#records.getIfReadable(key);
    const seat = this.#find(stored, 'seats', seatToken) ?? this.#find(stored, 'activitySeats', seatToken);
    if (!stored || !seat) return 'expired';
    const isRecent = this.parts.now() - seat.at < ONLOOKER_LIFETIME;
    if (!isRecent && !(await this.#isPlaying(userId, channel))) return 'expired';
    return { user: { id: userId, name: stored.name }, channel, purpose, locale: stored.locale };
  }

  /** Deletes a user's tokens on every shard, so that none of them works until the other processes catch up. */
  async revoke(userId: string): Promise<void> {
    await sweep(this.#records.keys(`${userId}/`), this.parts.log, (key) => this.#records.delete(key));
    this.emit('revoked', userId);
  }

  removeServer(guildId: string): Promise<void> {
    return sweep(
      this.#records.keys(),
      this.parts.log,
      async (key) => parseKey(key).channel.guildId === guildId && this.#records.delete(key),
    );
  }

  expire(): Promise<void> {
    const unlessEmpty = (before?: AccessRecord): AccessRecord | undefined => {
      const live = {
        tickets: this.#live(before, 'tickets'),
        seats: this.#live(before, 'seats'),
        activitySeats: this.#live(before, 'activitySeats'),
      };
      return before && Object.values(live).flat().length > 0 ? { ...before, ...live } : undefined;
    };
    return sweep(
      this.#records.keys(),
      this.parts.log,
      async (key) => this.serves(parseKey(key).channel) && this.#records.update(key, unlessEmpty),
    );
  }

  async #issue({ user, channel, purpose, locale }: Grant, kind: Kind): Promise<Issued> {
    const issued = this.#newToken(`${user.id}/${keyOf(channel)}/${purpose}`);
    const add = (before?: AccessRecord): AccessRecord =>
      this.#add({ tickets: [], seats: [], ...before, name: user.name, locale }, kind, issued);
    if (!(await this.#records.update(issued.key, add))) {
      // A damaged record holds nothing that a new link does not replace.
      await this.#records.delete(issued.key);
      await this.#records.update(issued.key, add);
    }
    return issued;
  }

  #newToken(key: string): Issued {
    const shard = shardOf(parseKey(key).channel.guildId, this.parts.shards.count);
    return { token: `${key}/${randomBytes(24).toString('base64url')}`, key, shard };
  }

  #add(before: AccessRecord, kind: Kind, { token }: Issued): AccessRecord {
    const added = { hash: hashOf(token), at: this.parts.now() };
    return { ...before, [kind]: [...this.#live(before, kind), added].slice(-TOKENS_KEPT) };
  }

  #live(stored: AccessRecord | undefined, kind: Kind): StoredToken[] {
    return stored?.[kind]?.filter(({ at }) => this.parts.now() - at < LIFETIMES[kind]) ?? [];
  }

  #find(stored: AccessRecord | undefined, kind: Kind, token: string): StoredToken | undefined {
    const wanted = hashOf(token);
    return this.#live(stored, kind).find(({ hash }) => hash === wanted);
  }

  async #isPlaying(userId: string, channel: ChannelRef): Promise<boolean> {
    const table = await this.parts.tables.latest(channel);
    if (!table) return false;
    return seatOf(table.game ?? table.lobby, userId) !== undefined || !!table.lobby?.invited.includes(userId);
  }
}

function parseKey(key: string): { userId: string; channel: ChannelRef; purpose: Purpose } {
  const [userId = '', guild, channelId, purpose] = key.split('/');
  return { userId, channel: channelAt(`${guild}/${channelId}`), purpose: purpose as Purpose };
}

const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');
