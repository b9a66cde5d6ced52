import { channelKey, type ChannelRef, type MemberRef } from '../../../platform/caller.js';
import type { Collection } from '../../../platform/store/collection.js';
import type { Collections } from '../../../platform/store/collections.js';
import { toArray } from '../../../platform/store/sweep.js';
import type { IndexEntry, MemberIndex } from './member-index.js';
import { type GameTable, type PostedMessage, storedGameTable, toStoredTable } from './schema.js';
import { lastActiveAt, withoutFormerNames } from './table.js';
import { anonymized } from './without-user.js';

/** Where a finished game is kept. A key has its time, so that old games and the latest are found by key alone. */
export const archiveKey = (channel: ChannelRef, endedAt: number, gameId: string): string =>
  `${channelKey(channel)}/${endedAt}/${gameId}`;

export const archiveKeyOf = (table: GameTable): string =>
  archiveKey(table.channel, lastActiveAt(table), table.game.id);

/** Finished games. */
export class Archive {
  readonly games: Collection<GameTable>;

  constructor(collections: Collections, keepFor: number, index: () => MemberIndex) {
    this.games = collections.define<GameTable>({
      name: 'finished',
      scope: 'server/channel/time/game',
      schema: storedGameTable,
      toStored: toStoredTable,
      keepFor,
      keysNaming: async (member) =>
        (await index().entriesOf(member)).flatMap((entry) => keyOf(member, entry) ?? []),
      forget: anonymized,
      afterChange: (before, after) => (before && !after ? index().removeFinished(before) : undefined),
    });
  }

  async find(member: MemberRef, entry: IndexEntry): Promise<GameTable | undefined> {
    const key = keyOf(member, entry);
    return key === undefined ? undefined : this.games.get(key);
  }

  async lastIn(channel: ChannelRef): Promise<GameTable | undefined> {
    const timeIn = (key: string): number => Number(key.split('/')[2]);
    const [last] = (await toArray(this.games.keys(channelKey(channel)))).sort(
      (a, b) => timeIn(b) - timeIn(a) || Number(b > a) - Number(b < a),
    );
    return last === undefined ? undefined : this.games.get(last);
  }

  /** Records the post that shows a game's end, if the game is here already. */
  async recordPost(shown: GameTable, posted: PostedMessage): Promise<void> {
    await this.games.change(
      archiveKeyOf(shown),
      (table) => table && withoutFormerNames({ ...table, posted }, shown),
    );
  }

  async add(table: GameTable): Promise<void> {
    await this.games.change(archiveKeyOf(table), () => table);
  }
}

const keyOf = ({ guildId }: MemberRef, { id, channelId, endedAt }: IndexEntry): string | undefined =>
  endedAt === undefined ? undefined : archiveKey({ guildId, channelId }, endedAt, id);
