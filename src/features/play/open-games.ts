import { deadlineOf } from '../../core/rules/deadlines.js';
import { seatOf } from '../../core/rules/game.js';
import type { Lobby } from '../../core/rules/lobby.js';
import { stateOf } from '../../core/rules/state.js';
import { type View, viewOf } from '../../core/rules/view.js';
import type { Caller, ChannelRef, MemberRef } from '../../platform/caller.js';
import { Queues } from '../../platform/queues.js';
import type { TableRepository } from '../play/tables/table-repository.js';
import { isOver, type Table } from '../play/tables/table.js';
import type { ServerSettingsRepository } from '../settings/server-settings.js';
import type { Refusal } from './messages/index.js';

/** A lobby or running game as one of its players sees it, with the message that shows it. */
export type OpenGame = { channel: ChannelRef; messageId?: string } & (
  { lobby: Lobby; game?: undefined } | { lobby?: undefined; game: View }
);

/** The lobbies and running games in which each member has a seat, and the server's limit on them. */
export class OpenGames {
  readonly #queues = new Queues();

  constructor(
    private readonly tables: TableRepository,
    private readonly settings: ServerSettingsRepository,
  ) {}

  /** Those that wait for the member come first, and lobbies last. Then the nearest deadline, or the longest wait. */
  async list(member: MemberRef): Promise<OpenGame[]> {
    const open = (await this.#tablesOf(member)).map(({ channel, posted, lobby, game }): OpenGame => {
      const where = { channel, messageId: posted?.messageId };
      return lobby ? { ...where, lobby } : { ...where, game: viewOf(game, seatOf(game, member.userId)) };
    });
    const group = ({ game }: OpenGame): number => (game ? Number(game.seat !== game.toMove) : 2);
    const due = ({ game }: OpenGame): number => (game && deadlineOf(game)?.at) ?? Number.MAX_SAFE_INTEGER;
    const since = ({ game, lobby }: OpenGame): number => (game ? game.since : lobby.changedAt);
    return open.sort((a, b) => group(a) - group(b) || due(a) - due(b) || since(a) - since(b));
  }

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

function isPlaying(table: Table, userId: string): boolean {
  const seat = seatOf(table.game ?? table.lobby, userId);
  return seat !== undefined && !isOver(table) && (!table.game || stateOf(table.game).active.includes(seat));
}
