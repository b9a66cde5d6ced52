import { z } from 'zod';
import { tileSetOf } from '../languages/tile-sets.js';
import { game, lobby, tiles } from '../rules/schema.js';
import type { Game, StoredGame } from '../rules/schema.js';
import { UnreadableValue } from '../store/store.js';
import type { Namespace } from '../store/store.js';

/** The stored format. Optional fields and new namespaces do not raise it; anything else needs a step in `upgrade`. */
export const FORMAT = 2;

const count = z.int().nonnegative();

const channel = z.object({ guildId: z.string().nullable(), channelId: z.string() });

const posted = z.object({
  /** The id of the lobby or game that it shows. */
  stageId: z.string(),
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

const lobbyTable = base.extend({ lobby, game: z.undefined().optional() });

export const storedGameTable = base.extend({
  game,
  lobby: z.undefined().optional(),
  /** The ids of those who want to abandon the game. */
  votes: z.array(z.string()),
  /** By seat, the order in which a player has shuffled their rack. */
  rackOrders: z.record(z.string(), tiles).optional(),
  nudgedAt: z.number().optional(),
});

export const withTileSet = (table: StoredGameTable): GameTable => ({
  ...table,
  game: { ...table.game, tileSet: tileSetOf(table.game.settings) },
});

export function withoutTileSet(table: GameTable): StoredGameTable {
  const game: StoredGame & Partial<Game> = { ...table.game };
  delete game.tileSet;
  return { ...table, game };
}

export const gameTable = storedGameTable.transform(withTileSet);

export const table = z.union([gameTable, lobbyTable]);

/** What every record has. The revision makes each write a compare-and-set. */
export const header = z.object({ version: z.literal(FORMAT), revision: count });

const stored = header.extend({ table });

/** A channel or thread. A DM has no server. */
export type ChannelRef = z.infer<typeof channel>;
/** The message that stands in the channel now. */
export type PostedMessage = z.infer<typeof posted>;
export type LobbyTable = z.infer<typeof lobbyTable>;
type StoredGameTable = z.infer<typeof storedGameTable>;
export type GameTable = Omit<StoredGameTable, 'game'> & { game: Game };
/** A channel's lobby or game, with what has been posted of it. */
export type Table = LobbyTable | GameTable;
export type StoredTable = z.infer<typeof stored>;

export const makeStored = (table: Table, revision: number): object => ({
  version: FORMAT,
  revision,
  table: table.game ? withoutTileSet(table) : table,
});

export const parseTable = (key: string, value: unknown): StoredTable => parseStored(stored, key, value);

export function parseStored<T>(format: z.ZodType<T>, key: string, value: unknown): T {
  const parsed = format.safeParse(value);
  if (!parsed.success)
    throw new UnreadableValue(`The value at ${key} cannot be read: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** Reads a value that can be made again, so a damaged one counts as absent and is no reason not to start. */
export async function readNote<T>(
  notes: Namespace,
  key: string,
  format: z.ZodType<T>,
): Promise<T | undefined> {
  try {
    return format.safeParse(await notes.get(key)).data;
  } catch (error) {
    if (error instanceof UnreadableValue) return undefined;
    throw error;
  }
}
