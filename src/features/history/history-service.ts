import { makeGcg } from '../../core/notation/make-gcg.js';
import { seatOf } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { type View, viewOf } from '../../core/rules/view.js';
import { type Caller, type ChannelRef, memberOf } from '../../platform/caller.js';
import { type Platform, requireUnoccupied } from '../../platform/platform.js';
import { SUGGESTIONS } from '../../platform/rate-limits.js';
import type { GameTable } from '../play/tables/schema.js';
import type { TableRepository } from '../play/tables/table-repository.js';
import { isOver } from '../play/tables/table.js';
import type { Result } from './messages/index.js';

/** How many of a member's latest games are offered to look back at. */
const GAMES_OFFERED = 100;

/** Looking back at games. */
export class HistoryService {
  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
  ) {}

  /** The channel's latest game, or a finished one, as an onlooker sees it. Its GCG record holds every rack, so comes only at the end. */
  async history(caller: Caller, gameId?: string): Result<{ game: View; gcg?: string }> {
    const table =
      (await this.platform.checkRateLimit(caller)) ??
      (await (gameId ? this.findFinished(caller, gameId) : this.#latestGame(caller.channel)));
    if (isRefusal(table)) return table;
    const view = viewOf(table.game);
    return { game: view, gcg: view.ending && makeGcg(table.game) };
  }

  /** The caller's latest finished games on this server, the last begun first. */
  async finishedGames(caller: Caller): Result<View[]> {
    const tables =
      (await this.platform.checkRateLimit(caller, SUGGESTIONS)) ??
      (await this.tables.gamesOf(memberOf(caller), { limit: GAMES_OFFERED }));
    return isRefusal(tables) ? tables : tables.filter(isOver).map(({ game }) => viewOf(game));
  }

  /** Anyone may look back at the last game finished in the channel, and its players at any other on the server. */
  async findFinished(caller: Caller, gameId?: string): Result<GameTable> {
    const last = await this.tables.finished(caller.channel);
    if (gameId === undefined || gameId === last?.game.id) return last ?? { refused: 'nothing-finished' };
    const [table] = await this.tables.gamesOf(memberOf(caller), { id: gameId });
    return table && isOver(table) && seatOf(table.game, caller.user.id) !== undefined
      ? table
      : { refused: 'not-your-game' };
  }

  async #latestGame(channel: ChannelRef): Result<GameTable> {
    const live = await this.tables.find(channel);
    const table = live?.game ? live : await this.tables.archive.lastIn(channel);
    return (
      table ??
      requireUnoccupied(this.platform, channel) ?? {
        refused: live && !isOver(live) ? 'not-started' : 'no-game',
      }
    );
  }
}
