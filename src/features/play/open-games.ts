import { seatOf } from '../../core/rules/game.js';
import { stateOf } from '../../core/rules/state.js';
import type { Caller, MemberRef } from '../../platform/caller.js';
import { Queues } from '../../platform/queues.js';
import type { TableRepository } from '../play/tables/table-repository.js';
import { isOver, type Table } from '../play/tables/table.js';
import type { ServerSettingsRepository } from '../settings/server-settings.js';
import type { Refusal } from './messages/index.js';

/** The lobbies and running games in which each member has a seat, and the server's limit on them. */
export class OpenGames {
  readonly #queues = new Queues();

  constructor(
    private readonly tables: TableRepository,
    private readonly settings: ServerSettingsRepository,
  ) {}

  /** Refuses a member who is at the limit. A seat in the channel `except` does not count. */
  async requireRoom(member: MemberRef, except?: string): Promise<Refusal | undefined> {
    const { gamesPerMember: limit } = await this.settings.get(member.guildId);
    if (limit === undefined) return undefined;
    const others = (await this.#tablesOf(member)).filter(({ channel }) => channel.channelId !== except);
    return others.length < limit ? undefined : { refused: 'too-many-games', limit };
  }

  /** Runs `seat` if the member has room. Their requests take turns, so that two at once cannot both be the last. */
  ifRoom<T>(
    { channel: { guildId, channelId }, user: { id: userId } }: Caller,
    seat: () => Promise<T>,
  ): Promise<T | Refusal> {
    return this.#queues.acquire(
      `${guildId}/${userId}`,
      async () => (await this.requireRoom({ guildId, userId }, channelId)) ?? seat(),
    );
  }

  async #tablesOf(member: MemberRef): Promise<Table[]> {
    return (await this.tables.liveFor(member)).filter((table) => isPlaying(table, member.userId));
  }
}

/** Whether a user has a seat in an open lobby, or is still playing in a game. */
export function isPlaying(table: Table, userId: string): boolean {
  const seat = seatOf(table.game ?? table.lobby, userId);
  return seat !== undefined && !isOver(table) && (!table.game || stateOf(table.game).active.includes(seat));
}
