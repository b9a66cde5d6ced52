import { endingOf } from '../rules/game.js';
import type { Game, Seat } from '../rules/game.js';
import { isClosed } from '../rules/lobby.js';
import type { Lobby } from '../rules/lobby.js';

/** A channel or thread. A DM has no server. */
export interface ChannelRef {
  guildId: string | null;
  channelId: string;
}

/** The message that stands in the channel now. */
export interface PostedMessage {
  /** The lobby or game that it shows, the first event that it tells, and how far it goes. */
  stageId: string;
  from?: number;
  progress: number;
  messageId: string;
  /** What it shrinks to when the next one is posted. */
  line: string;
  /** The board is in the text, as the bot may no longer send files or embeds. */
  isPlain?: boolean;
}

interface Base {
  channel: ChannelRef;
  posted?: PostedMessage;
  /** The latest offers of a thread, by message, that were taken up while this table was in the way. */
  offersTaken?: string[];
}

export interface LobbyTable extends Base {
  lobby: Lobby;
  game?: undefined;
}

export interface GameTable extends Base {
  lobby?: undefined;
  game: Game;
  /** The ids of those who want to abandon the game. */
  votes: string[];
  rackOrders?: Record<Seat, string>;
  nudgedAt?: number;
}

/** All that is kept for one channel. */
export type Table = LobbyTable | GameTable;

export const keyOf = ({ guildId, channelId }: ChannelRef): string => `${guildId ?? 'dm'}/${channelId}`;

export function channelAt(key: string): ChannelRef {
  const [guildId = 'dm', channelId = ''] = key.split('/');
  return { guildId: guildId === 'dm' ? null : guildId, channelId };
}

export const stageIdOf = (table: Table): string => (table.game ?? table.lobby).id;

export const progressOf = (table: Table): number =>
  table.game ? table.game.log.length : table.lobby.changes;

export function announcedOf(table: Table): number {
  return table.posted?.stageId === stageIdOf(table) ? table.posted.progress : 0;
}

export const hasNews = (table: Table): boolean => announcedOf(table) < progressOf(table);

export const isOver = (table: Table): boolean =>
  table.game ? !!endingOf(table.game) : isClosed(table.lobby);

/** When a person or the clock last did anything. A pause for downtime is not activity. */
export function lastActiveAt(table: Table): number {
  return table.game
    ? (table.game.log.findLast(({ event }) => event.type !== 'pause')?.event.at ?? 0)
    : table.lobby.changedAt;
}
