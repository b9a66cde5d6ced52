import { type Claim, claimFor, playerToNudge, requireIdle } from '../../core/rules/absence.js';
import type { StandIn } from '../../core/rules/choices.js';
import type { Seat } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { Human } from '../../core/rules/schema.js';
import type { SeatView } from '../../core/rules/view.js';
import { type Caller, memberOf } from '../../platform/caller.js';
import { type Platform, requireNotBanned } from '../../platform/platform.js';
import type { GameStep } from '../play/game-steps.js';
import type { PlayFeature } from '../play/index.js';
import { requireSamePosition } from '../play/table-requests.js';
import { seatView } from '../play/tables/table-view.js';
import { isOver, running } from '../play/tables/table.js';
import type { Result } from './messages/index.js';
import {
  abandoning,
  claimingWin,
  comingBack,
  markingAway,
  nudging,
  takingSeat,
  yetToAgree,
} from './waiting-steps.js';

/** The people whose vote is still needed to abandon a game. With none, it has ended. */
export interface AbandonVote {
  gameId: string;
  waitingFor: Human[];
  isFirstVote: boolean;
}

export interface Nudge {
  idle: Human;
  /** If so, nobody has been pinged. */
  mayMarkAway: boolean;
  claim?: Claim;
  /** If so, the computer may not stand in. */
  inEvent?: boolean;
}

/** What can be done about a game that waits on someone. */
export class WaitingService {
  constructor(
    private readonly platform: Platform,
    private readonly play: PlayFeature,
  ) {}

  /**
   * Lets a player ping the one to move. If that one has been idle long enough to be marked away, nobody is pinged
   * and the answer says so, unless the caller asks `regardless`. With `byPost`, the ping is not an answer to an interaction.
   */
  nudge(caller: Caller, positionId: string, { regardless = false, byPost = false } = {}): Result<Nudge> {
    const { requests, tables } = this.play;
    return requests.asPlayer(caller, async (): Result<Nudge> => {
      // A pause that is still growing is not stored, and must not count as idle time.
      const table = running(await tables.refresh(caller.channel));
      const view = isRefusal(table) ? table : seatView(table, caller.user.id);
      if (isRefusal(view)) return view;
      const idle = requireSamePosition(view, positionId) ?? playerToNudge(view);
      if (isRefusal(idle)) return idle;
      const now = this.platform.time.now();
      if (!regardless && !requireIdle(view, now))
        return { idle, mayMarkAway: true, claim: claimFor(view, now), inEvent: view.inEvent };
      if (byPost && !isRefusal(table) && table.channel.answerOnly) return { refused: 'no-pings-here' };
      const noted = await requests.change(caller, nudging(view));
      return isRefusal(noted) ? noted : { idle, mayMarkAway: false };
    });
  }

  /** Has the turns of an idle player taken for them until they come back. */
  markAway(caller: Caller, positionId: string, standIn: StandIn): Result<SeatView> {
    return this.#change(caller, positionId, (view) => markingAway(view, standIn));
  }

  comeBack(caller: Caller): Result<SeatView> {
    return this.#change(caller, undefined, comingBack);
  }

  /** Resigns the only opponent, if they have been idle for three days. */
  claimWin(caller: Caller, positionId: string): Result<SeatView> {
    return this.#change(caller, positionId, claimingWin);
  }

  /** Carries on for a player who is away. The game counts as that player's resignation, and not for the caller. */
  async takeSeat(caller: Caller, gameId: string, seat: Seat): Result<SeatView> {
    const { requests, openGames } = this.play;
    const take = (): Result<SeatView> =>
      requests.changeAsPlayer(caller, takingSeat(gameId, seat, caller.user));
    return (
      (await this.platform.checkRateLimit(caller)) ??
      (await requireNotBanned(this.platform, memberOf(caller))) ??
      openGames.ifRoom(caller, take)
    );
  }

  /** Abandons a game, if the caller may alone; otherwise it is their vote to. `onlyAsVote` holds even for a moderator. */
  async voteToAbandon(caller: Caller, gameId: string, { onlyAsVote = false } = {}): Result<AbandonVote> {
    const step = abandoning(gameId, caller.user.id, !!caller.isModerator && !onlyAsVote);
    const table =
      (await this.platform.checkRateLimit(caller)) ?? (await this.play.requests.change(caller, step));
    if (isRefusal(table)) return table;
    return {
      gameId,
      waitingFor: isOver(table) ? [] : yetToAgree(table),
      isFirstVote: table.votes.length === 1,
    };
  }

  #change(
    caller: Caller,
    positionId: string | undefined,
    step: (view: SeatView) => GameStep,
  ): Result<SeatView> {
    const { requests } = this.play;
    return requests.asPlayer(
      caller,
      async (view) => requireSamePosition(view, positionId) ?? requests.changeAsPlayer(caller, step(view)),
    );
  }
}
