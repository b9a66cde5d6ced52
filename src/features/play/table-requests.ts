import { isRefusal } from '../../core/rules/refusal.js';
import { positionIdOf, type SeatView, type View } from '../../core/rules/view.js';
import { type Caller, channelKey } from '../../platform/caller.js';
import { type Platform, requireUnoccupied } from '../../platform/platform.js';
import type { RateLimit } from '../../platform/rate-limits.js';
import { RecentRequests } from '../../platform/recent-requests.js';
import type { GameStep } from './game-steps.js';
import type { Refusal, Result } from './messages/index.js';
import type { Step, StepResult, TableRepository } from './tables/table-repository.js';
import { seatView } from './tables/table-view.js';
import { running } from './tables/table.js';

/** The steps that most of a player's requests share, for the services of games, lobbies and idle players. */
export class TableRequests {
  readonly #writes = new RecentRequests();

  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
  ) {}

  /** Runs `work` on the caller's view of the game that they are playing here. A refusal then carries their rack. */
  async asPlayer<T>(caller: Caller, work: (view: SeatView) => T | Promise<T>, limit?: RateLimit): Result<T> {
    const refusal =
      (await this.platform.checkRateLimit(caller, limit)) ?? requireUnoccupied(this.platform, caller.channel);
    const table = refusal ?? running(await this.tables.find(caller.channel));
    const view = isRefusal(table) ? table : seatView(table, caller.user.id);
    if (isRefusal(view)) return view;
    const result = await work(view);
    return isRefusal(result) ? { ...result, rack: view.rack, tileSet: view.tileSet } : result;
  }

  /** The one way that a request writes. */
  async change<T extends StepResult>({ channel, requestId }: Caller, step: Step<T>): Result<T> {
    if (this.#writes.isRepeat(`${channelKey(channel)}/${requestId}`)) return { refused: 'stale' };
    return this.tables.change(channel, requestId, step);
  }

  /** A change, and then the caller's view of the game that they are playing. */
  async changeAsPlayer(caller: Caller, step: GameStep): Result<SeatView> {
    const table = await this.change(caller, step);
    return isRefusal(table) ? table : seatView(table, caller.user.id);
  }
}

/** Refuses a button or a board that was made for an earlier position. */
export const requireSamePosition = (view: View, positionId = positionIdOf(view)): Refusal | undefined =>
  positionId === positionIdOf(view) ? undefined : { refused: 'stale' };
