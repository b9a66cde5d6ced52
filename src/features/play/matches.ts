import { abandon, type RuleContext, startGame } from '../../core/rules/act.js';
import type { Game, Player } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { Settings } from '../../core/rules/schema.js';
import { tileSetOf } from '../../core/tilesets/index.js';
import { channelKey, type ChannelRef } from '../../platform/caller.js';
import { type Platform, requireUnoccupied } from '../../platform/platform.js';
import type { Announcer } from './announcer.js';
import type { Refusal, Result } from './messages/index.js';
import type { GameTable, PostedMessage, Table } from './tables/schema.js';
import type { TableRepository } from './tables/table-repository.js';
import { isOver } from './tables/table.js';

/** All that it takes to start a game. */
export interface Match {
  /** The game's id. Starting the same match again changes nothing. */
  id: string;
  /** The first moves first. */
  players: Player[];
  settings: Settings;
  /** A tag for whichever feature starts it, which comes back in `onGameFinished`. */
  origin?: string;
}

/** The table of a game that has just begun. `previous` is a post that its first board will follow. */
export function matchTable(
  channel: ChannelRef,
  { id, players, settings, origin }: Match,
  context: RuleContext,
  previous?: PostedMessage,
): GameTable {
  const game = startGame(settings, tileSetOf(settings), players, { ...context, requestId: id });
  return { channel, posted: previous, game, origin, votes: [] };
}

/** Refuses if a channel has a lobby or a game that is not over. */
export const requireFreeTable = (table: Table | undefined): Refusal | undefined =>
  table && !isOver(table) ? { refused: table.game ? 'game-running' : 'lobby-open' } : undefined;

/** Starts games with no lobby, for features that choose the players themselves. */
export class Matches {
  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
    private readonly announcer: Announcer,
  ) {}

  async start(channel: ChannelRef, match: Match): Result<GameTable> {
    await this.announcer.postLastResult(channel);
    return this.tables.change(channel, match.id, (table, context) =>
      table?.game?.id === match.id
        ? (table as GameTable)
        : (requireUnoccupied(this.platform, channel) ??
          requireFreeTable(table) ??
          matchTable(channel, match, context)),
    );
  }

  /** A match's game, running or finished. It is archived before it leaves its table, so this order never misses it. */
  async find(channel: ChannelRef, id: string): Promise<Game | undefined> {
    const live = await this.tables.find(channel);
    if (live?.game?.id === id) return live.game;
    const { games } = this.tables.archive;
    for await (const key of games.keys(channelKey(channel)))
      if (key.endsWith(`/${id}`)) return (await games.get(key))?.game;
    return undefined;
  }

  /** Ends a match with no winner, so that it is not rated. False if it was not running. */
  async abandon(channel: ChannelRef, id: string): Promise<boolean> {
    const after = await this.tables.change<GameTable | Refusal>(channel, `abandon.${id}`, (table, context) =>
      table?.game?.id === id && !isOver(table)
        ? { ...(table as GameTable), game: abandon(table.game, context) }
        : { refused: 'no-game' },
    );
    return !isRefusal(after);
  }
}
