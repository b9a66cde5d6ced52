import type { MemberRef } from '../../platform/caller.js';
import type { Collections } from '../../platform/store/collections.js';

/** The servers that a user is known to be in: this one, and any where they have a record. */
export async function serversOf(collections: Collections, member: MemberRef): Promise<string[]> {
  const memberships = [member, ...(await collections.membershipsOf(member.userId))];
  return [...new Set(memberships.flatMap(({ guildId }) => guildId ?? []))];
}
