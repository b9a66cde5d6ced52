import { z } from 'zod';
import { game, lobby, tiles } from '../../../core/rules/schema.js';
import { tileSetOf } from '../../../core/tilesets/index.js';

const count = z.int().nonnegative();

const channel = z.object({
  guildId: z.string().nullable(),
  channelId: z.string(),
  answerOnly: z.boolean().optional(),
});

const posted = z.object({
  /** The id of the lobby or game that it shows. */
  lobbyOrGameId: z.string(),
  /** The first event that it tells. */
  from: count.optional(),
  /** How many events, or changes to the lobby, it accounts for. */
  progress: count,
  messageId: z.string(),
  /** What it shrinks to when the next one is posted. */
  line: z.string(),
  /** The board is in the text, as the bot may no longer send files or embeds. */
  isPlain: z.boolean().optional(),
});

const base = z.object({
  channel,
  posted: posted.optional(),
  /** The latest offers of a thread, by message, that were taken up while this table was in the way. */
  offersTaken: z.array(z.string()).optional(),
});

const lobbyTable = base.extend({
  lobby,
  game: z.undefined().optional(),
  /** How many players the thread that was opened for it is named for. */
  namesInThread: count.optional(),
});

const gameFields = base.extend({
  game,
  lobby: z.undefined().optional(),
  /** The tag of the feature that started it, if no lobby did. */
  origin: z.string().optional(),
  /** The ids of those who want to abandon the game. */
  votes: z.array(z.string()),
  /** By seat, the order in which a player has shuffled their rack. */
  rackOrders: z.record(z.string(), tiles).optional(),
  /** Its thread was named before all of these players were known. */
  renamesThread: z.boolean().optional(),
  nudgedAt: z.number().optional(),
  /** Since when its word list cannot be served. Its clocks and idle periods stand still meanwhile. */
  stoppedAt: z.number().optional(),
});

const gameTable = gameFields.transform((table) => ({
  ...table,
  game: { ...table.game, tileSet: tileSetOf(table.game.settings) },
}));

export const storedGameTable = z.object({ table: gameTable }).transform(({ table }) => table);
export const storedTable = z
  .object({ table: z.union([gameTable, lobbyTable]) })
  .transform(({ table }) => table);

/** A game's tile set follows from its settings, so is not stored. */
export const toStoredTable = (table: Table): object => ({
  table: table.game ? { ...table, game: { ...table.game, tileSet: undefined } } : table,
});

/** The message that stands in the channel now. */
export type PostedMessage = z.infer<typeof posted>;
export type LobbyTable = z.infer<typeof lobbyTable>;
export type GameTable = z.infer<typeof gameTable>;
/** A channel's lobby or game, with what has been posted of it. */
export type Table = LobbyTable | GameTable;

export type Post = Omit<PostedMessage, 'lobbyOrGameId' | 'progress'>;
