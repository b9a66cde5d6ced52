import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { DAY } from '../../core/rules/durations.js';
import { isRefusal } from '../../core/rules/refusal.js';
import {
  channelKey,
  type ChannelRef,
  memberAt,
  memberKey,
  type MemberRef,
  serverKey,
} from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Collection } from '../../platform/store/collection.js';
import { GAMES_KEPT_FOR } from '../play/tables/table-repository.js';
import type { Refusal, Result } from './messages/index.js';
import { tournament, type Tournament } from './schema.js';
import { advance, forget } from './tournament-steps.js';

interface Events {
  /** It is safely stored. A pairing that has not changed is the same object as `before`. */
  changed: [after: Tournament, before?: Tournament];
  /** It may have been. */
  saveFailed: [ChannelRef];
}

/** Each channel's latest tournament, and the one path by which it is written. */
export class TournamentRepository extends EventEmitter<Events> {
  readonly #events: Collection<Tournament>;
  /** A record for each member whom a tournament names, by which `/forget` finds their servers. */
  readonly #members: Collection<{ at: number }>;

  constructor(private readonly platform: Platform) {
    super();
    this.#events = platform.collections.define<Tournament>({
      name: 'tournaments',
      scope: 'server/channel',
      schema: tournament,
      expire: (event, now) => (now - event.changedAt < GAMES_KEPT_FOR ? event : undefined),
      forget: (event, userId) => this.#advanced(forget(event, userId)),
      afterChange: (before, after) => void (after && this.emit('changed', after, before)),
    });
    this.#members = platform.collections.define({
      name: 'tournament-members',
      scope: 'server/user',
      schema: z.object({ at: z.number() }),
      expire: async (record, now, key) =>
        now - record.at < DAY || (await this.#isNamed(memberAt(key))) ? record : undefined,
    });
  }

  find(channel: ChannelRef): Promise<Tournament | undefined> {
    return this.#events.get(channelKey(channel));
  }

  /** One server's tournaments, or all of this process's. */
  async *all(guildId?: string | null): AsyncIterable<Tournament> {
    for await (const key of this.#events.keys(guildId === undefined ? '' : serverKey(guildId))) {
      const event = this.platform.collections.isOwn(key) && (await this.#events.get(key));
      if (event) yield event;
    }
  }

  /** It must come before a tournament names the member. */
  async noteMember(member: MemberRef): Promise<void> {
    await this.#members.change(memberKey(member), () => ({ at: this.platform.time.now() }));
  }

  /** Applies a step to whatever the channel has, and stores the result. */
  async replace(channel: ChannelRef, step: (event?: Tournament) => Tournament | Refusal): Result<Tournament> {
    let refusal: Refusal | undefined;
    try {
      const stored = await this.#events.change(channelKey(channel), (before) => {
        const after = step(before);
        if (isRefusal(after)) refusal = after;
        if (isRefusal(after) || after === before) return before;
        return { ...this.#advanced(after), changedAt: this.platform.time.now() };
      });
      return refusal ?? stored!;
    } catch (error) {
      this.emit('saveFailed', channel);
      throw error;
    }
  }

  /** Applies a step to a tournament, unless it has gone or been replaced since it was read. */
  change({ id, channel }: Tournament, step: (event: Tournament) => Tournament | Refusal): Result<Tournament> {
    return this.replace(channel, (event) => (event?.id === id ? step(event) : { refused: 'event-over' }));
  }

  #advanced(event: Tournament): Tournament {
    return advance(event, this.platform.time.now(), this.platform.random);
  }

  async #isNamed({ guildId, userId }: MemberRef): Promise<boolean> {
    for await (const { players, notices } of this.all(guildId)) {
      const organisers = notices.flatMap((notice) => (notice.type === 'result' ? notice.by : []));
      if ([...players, ...organisers].some(({ id }) => id === userId)) return true;
    }
    return false;
  }
}
