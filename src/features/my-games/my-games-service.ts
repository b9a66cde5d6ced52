import { deadlineOf } from '../../core/rules/deadlines.js';
import { seatOf } from '../../core/rules/game.js';
import type { Lobby } from '../../core/rules/lobby.js';
import { yetToAnswer } from '../../core/rules/requests.js';
import { humanToMove, type View, viewOf } from '../../core/rules/view.js';
import { addressOf, type Caller, channelKey, type ChannelRef } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { isPlaying } from '../play/open-games.js';
import type { TableRepository } from '../play/tables/table-repository.js';
import { isOver, lastActiveAt, type Table } from '../play/tables/table.js';
import type { Result } from './messages/index.js';

/** In the order that they are listed. */
const STATUSES = ['your-turn', 'asked', 'invited', 'away', 'their-turn', 'lobby'] as const;

/** One of a user's lobbies or running games. Its view is an onlooker's, so it holds no rack. */
export type MyGame = {
  status: (typeof STATUSES)[number];
  channel: ChannelRef;
  link: string;
  lastActiveAt: number;
} & ({ lobby: Lobby; game?: undefined } | { lobby?: undefined; game: View });

/** A user's games and invitations on every server and in DMs, whichever process serves them. It only reads. */
export class MyGamesService {
  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
  ) {}

  async list(caller: Caller): Result<MyGame[]> {
    return (await this.platform.checkRateLimit(caller)) ?? this.of(caller.user.id);
  }

  /** The link to the most urgent game, outside the caller's channel, that waits for them. */
  async next({ user, channel }: Caller): Promise<string | undefined> {
    return (await this.of(user.id, channel)).find(
      ({ status }) => status === 'your-turn' || status === 'asked',
    )?.link;
  }

  /** By status, then by the nearest deadline, then by the longest wait. */
  async of(userId: string, except?: ChannelRef): Promise<MyGame[]> {
    const members = await this.platform.collections.membershipsOf(userId);
    const tables = (await Promise.all(members.map((member) => this.tables.liveFor(member)))).flat();
    const rank = ({ status }: MyGame): number => STATUSES.indexOf(status);
    const due = ({ game }: MyGame): number => (game && deadlineOf(game)?.at) ?? Number.MAX_SAFE_INTEGER;
    return tables
      .filter(({ channel }) => !except || channelKey(channel) !== channelKey(except))
      .flatMap((table) => myGameAt(table, userId) ?? [])
      .sort((a, b) => rank(a) - rank(b) || due(a) - due(b) || a.lastActiveAt - b.lastActiveAt);
  }
}

export function myGameAt(table: Table, userId: string): MyGame | undefined {
  const { channel, posted, lobby } = table;
  const isInvited = !!lobby?.invited.includes(userId) && !isOver(table);
  if (!isInvited && !isPlaying(table, userId)) return undefined;
  const common = { channel, link: addressOf(channel, posted?.messageId), lastActiveAt: lastActiveAt(table) };
  if (lobby) return { ...common, lobby, status: isInvited ? 'invited' : 'lobby' };
  const game = viewOf(table.game);
  return { ...common, game, status: statusIn(game, userId) };
}

function statusIn(game: View, userId: string): MyGame['status'] {
  if (game.away[seatOf(game, userId) ?? -1]) return 'away';
  if (humanToMove(game)?.id === userId) return 'your-turn';
  return yetToAnswer(game).some(({ id }) => id === userId) ? 'asked' : 'their-turn';
}
