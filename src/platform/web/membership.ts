import { type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import { MINUTE, SECOND } from '../../core/rules/durations.js';
import { memberKey, type MemberRef } from '../caller.js';
import { failedWith } from '../discord/failures.js';
import type { Pacer } from '../discord/pacer.js';
import type { Platform } from '../platform.js';
import { LIMITS } from './limits.js';

/** How long someone counts as a member before Discord is asked again. */
const CHECK_EVERY = 5 * MINUTE;
/** How long a board waits for the answer. A later one still takes effect. */
const TIME_TO_ANSWER = 2 * SECOND;

type MembershipDependencies = Pick<Platform, 'access' | 'background' | 'time' | 'log'> & {
  rest: REST;
  pacer: Pacer;
};

/** Revokes the seat tokens of members who have left or been banned. With no privileged intent, the bot has to ask. */
export class Membership {
  readonly #checks = new LRUCache<string, { at: number; hasLeft: Promise<boolean> }>({
    max: LIMITS.connections,
  });

  constructor(private readonly dependencies: MembershipDependencies) {}

  /** True only if Discord says so. `seenAt` is a time when they were known to be a member. */
  hasLeft(member: MemberRef, seenAt: number): Promise<boolean> {
    const { time, background } = this.dependencies;
    const { guildId, userId } = member;
    if (guildId === null || time.now() - seenAt < CHECK_EVERY) return Promise.resolve(false);
    const last = this.#checks.get(memberKey(member));
    if (last && time.now() - last.at < CHECK_EVERY) return last.hasLeft;

    const checking = this.#check(guildId, userId);
    background.run('revoke a former member’s seat tokens', checking);
    const hasLeft = pTimeout(checking, { milliseconds: TIME_TO_ANSWER, fallback: () => false });
    this.#checks.set(memberKey(member), { at: time.now(), hasLeft });
    return hasLeft;
  }

  async #check(guildId: string, userId: string): Promise<boolean> {
    const { access, rest, pacer, log } = this.dependencies;
    try {
      if (await pacer.acquireSpare()) await rest.get(Routes.guildMember(guildId, userId));
    } catch (err) {
      if (failedWith(err, RESTJSONErrorCodes.UnknownMember)) {
        await access.revokeMember({ guildId, userId });
        return true;
      }
      log.debug({ err, guildId }, 'Discord did not say whether someone is still a member');
    }
    return false;
  }
}
