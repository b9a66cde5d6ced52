import type { Game } from '../rules/game.js';
import { seatOf } from '../rules/game.js';
import type { Refusal } from '../rules/refusal.js';
import type { Caller } from './game-service.js';
import type { TableRepository } from './table-repository.js';

/** Anyone may look back at the last game finished in the channel, and its players at any other on the server. */
export async function finishedGameFor(
  tables: TableRepository,
  { channel, user }: Caller,
  gameId?: string,
): Promise<Game | Refusal> {
  const last = (await tables.finished(channel))?.game;
  if (gameId === undefined || gameId === last?.id) return last ?? { refused: 'nothing-finished' };
  const table = await tables.finishedById(gameId);
  const isOwn = table?.channel.guildId === channel.guildId && seatOf(table.game, user.id) !== undefined;
  return isOwn ? table.game : { refused: 'not-your-game' };
}
