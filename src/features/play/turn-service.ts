import pTimeout from 'p-timeout';
import type { Candidate } from '../../core/engine/candidate.js';
import type { WordList } from '../../core/lexicon/word-list.js';
import type { MoveText } from '../../core/notation/move.js';
import { previewOf, type Proposal, readMove, recheck } from '../../core/notation/proposal.js';
import { parseExchange, parseTiles } from '../../core/notation/typing.js';
import { type Action, requireMove, requireTurn } from '../../core/rules/act.js';
import { SECOND } from '../../core/rules/durations.js';
import { allowsHints } from '../../core/rules/game.js';
import { shortfall } from '../../core/rules/legality.js';
import type { Placement } from '../../core/rules/placement.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { allowsRequests } from '../../core/rules/requests.js';
import { positionIdOf, type SeatView } from '../../core/rules/view.js';
import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { type RateLimit, SEARCHES, SUGGESTIONS } from '../../platform/rate-limits.js';
import { type ComputerPlayer, pendingTurnAt } from './computer-player.js';
import { withoutOffensivePlaces } from './family-friendly.js';
import { acting, actingAsPerson, hinting, ordering } from './game-steps.js';
import { requireNoOtherChallengeGame } from './lookup-rules.js';
import type { Refusal, Result } from './messages/index.js';
import { requireSamePosition, type TableRequests } from './table-requests.js';
import type { GameTable } from './tables/schema.js';
import type { TableRepository } from './tables/table-repository.js';
import { seatView, tableView, type TableView } from './tables/table-view.js';

/** A saved move: what its player sees now, and the index of the first new event. */
export interface Moved {
  view: SeatView;
  from: number;
}

/** Plays that a player has yet to choose between, or to confirm. */
export interface Proposed {
  view: SeatView;
  proposal: Proposal;
}

export interface MoveOptions {
  /** The position that the move was chosen in, from `positionIdOf`. Without it, the current one. */
  positionId?: string;
  /** Answer only once the computer has replied, if it does so soon. */
  awaitReply?: boolean;
}

/** Comes with a refusal of words that the player may ask the others to allow. */
export interface Allowable {
  allowable?: { positionId: string; words: string[] };
}

const REPLY_WAIT = 4 * SECOND;

/**
 * Taking a turn. As in every service, a method takes plain data, counts against the caller's rate limit, and gives
 * data or a refusal. A change is saved before its promise resolves. An outage throws.
 */
export class TurnService {
  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
    private readonly requests: TableRequests,
    private readonly computer: ComputerPlayer,
  ) {}

  /** The running game, for someone who is still playing in it. */
  rack(caller: Caller): Result<SeatView> {
    return this.requests.asPlayer(caller, (view) => view);
  }

  /** Puts the typed tiles first on the rack. With none, shuffles it. */
  arrangeRack(caller: Caller, typed?: string): Result<SeatView> {
    return this.requests.asPlayer(caller, async (view) => {
      const order = typed === undefined ? undefined : parseTiles(view, typed);
      if (isRefusal(order)) return order;
      return shortfall(view, order ?? '') ?? this.requests.changeAsPlayer(caller, ordering(view, order));
    });
  }

  /** Plays, exchanges, passes or challenges, exactly as given. */
  act(caller: Caller, action: Exclude<Action, { type: 'resign' }>, options: MoveOptions = {}): Result<Moved> {
    return this.#withWords(
      caller,
      async (view) =>
        requireSamePosition(view, options.positionId) ??
        (action.type === 'play' ? await this.#requireMayJudge(caller, view) : undefined) ??
        this.#move(caller, view, action, options),
    );
  }

  /** Plays a typed move that has its square and only one reading. Anything less is proposed, and not played. */
  play(caller: Caller, text: MoveText, options: MoveOptions = {}): Result<Moved | Proposed> {
    return this.#withWords<Moved | Proposed>(caller, async (view, words) => {
      const read =
        (await this.#requireMayJudge(caller, view)) ?? readMove(view, text, words.has, options.positionId);
      if (isRefusal(read)) return read;
      return read.kind === 'certain'
        ? this.#move(caller, view, { type: 'play', placement: read.reading.placement }, options)
        : proposed(view, read);
    });
  }

  /** Plays a placement that was proposed. If the game has moved on since, it is checked and proposed again. */
  confirm(caller: Caller, placement: Placement, options: MoveOptions): Result<Moved | Proposed> {
    return this.#withWords<Moved | Proposed>(
      caller,
      async (view, words) =>
        (await this.#requireMayJudge(caller, view)) ??
        (requireSamePosition(view, options.positionId)
          ? proposed(view, recheck(view, placement, words.has))
          : this.#move(caller, view, { type: 'play', placement }, options)),
    );
  }

  /** Everywhere that a typed move fits, on turn or not. `whileTyping` has a rate limit that allows for each key. */
  preview(caller: Caller, text: MoveText, { whileTyping = false } = {}): Result<Proposed> {
    return this.#withWords(
      caller,
      async (view, words) =>
        (await this.#requireMayJudge(caller, view)) ?? proposed(view, previewOf(view, text, words.has)),
      whileTyping ? SUGGESTIONS : undefined,
    );
  }

  /** Exchanges typed tiles: `QVV`, or `all`. */
  exchange(caller: Caller, typed: string): Result<Moved> {
    return this.#withWords(caller, (view) => {
      const tiles = parseExchange(view, typed);
      return isRefusal(tiles) ? tiles : this.#move(caller, view, { type: 'exchange', tiles }, {});
    });
  }

  /** Refuses a pass or an exchange before the player is asked to confirm it, or to pick tiles. */
  prepare(caller: Caller, type: 'pass' | 'exchange'): Result<SeatView> {
    return this.requests.asPlayer(caller, (view) => requireMove(view, type) ?? view);
  }

  /** The best moves, for the player to move in a game that allows hints. Their next move says that they had one. */
  hint(caller: Caller): Result<{ view: SeatView; candidates: Candidate[] }> {
    const suggest = async (
      view: SeatView,
      words: WordList,
    ): Result<{ view: SeatView; candidates: Candidate[] }> => {
      if (!allowsHints(view)) return { refused: 'no-hints' };
      const refusal = requireTurn(view, view, view.seat) ?? (await this.#requireMayJudge(caller, view));
      if (refusal) return refusal;
      const candidates = await this.platform.engines.hints(view, words.lexicon);
      const noted = await this.requests.change(caller, hinting(view));
      return isRefusal(noted) ? noted : { view, candidates };
    };
    return this.#withWords(caller, suggest, SEARCHES);
  }

  resign(caller: Caller, gameId: string): Result<TableView> {
    return this.requests.asPlayer(caller, async (view): Result<TableView> => {
      if (view.id !== gameId) return { refused: 'stale' };
      const table = await this.requests.change(caller, acting(view, { type: 'resign' }));
      return isRefusal(table) ? table : tableView(table, caller.user.id);
    });
  }

  #requireMayJudge(caller: Caller, view: SeatView): Result<undefined> {
    return requireNoOtherChallengeGame(this.platform, this.tables, caller, view);
  }

  #withWords<T>(
    caller: Caller,
    work: (view: SeatView, words: WordList) => T | Refusal | Result<T>,
    limit?: RateLimit,
  ): Result<T> {
    const withList = async (view: SeatView): Result<T> => {
      const words = await this.platform.wordLists.of(view.settings);
      if (isRefusal(words)) {
        // This stops the game's clocks.
        await this.tables.refresh(caller.channel);
        return words;
      }
      const result = await work(view, words);
      return isRefusal(result) ? withListNamed(result, view, words) : result;
    };
    return this.requests.asPlayer(caller, withList, limit);
  }

  async #move(caller: Caller, before: SeatView, action: Action, { awaitReply }: MoveOptions): Result<Moved> {
    const saved = await this.requests.change(caller, actingAsPerson(before, action));
    if (isRefusal(saved)) return saved;
    const view = seatView(awaitReply ? await this.#afterReplies(saved) : saved, caller.user.id);
    return isRefusal(view) ? view : { view, from: before.events.length };
  }

  /** The table once the computers have moved. If that is slow or fails, the move before is still saved. */
  async #afterReplies(saved: GameTable): Promise<GameTable> {
    if (!pendingTurnAt(saved)) return saved;
    const replied = this.computer.reply(saved.channel).then(() => this.tables.latest(saved.channel));
    const table = await pTimeout(replied, { milliseconds: REPLY_WAIT }).catch(() => saved);
    return table?.game?.id === saved.game.id ? (table as GameTable) : saved;
  }
}

function proposed(view: SeatView, found: Proposal | Refusal): Proposed | Refusal {
  const proposal = isRefusal(found) ? found : withoutOffensivePlaces(view.settings, found);
  return isRefusal(proposal) ? proposal : { view, proposal };
}

/** Adds the list's name to a refusal of words, and whether they can be asked for. */
function withListNamed(refusal: Refusal, view: SeatView, { name: list }: WordList): Refusal & Allowable {
  const cause = refusal.refused === 'fits-nowhere' ? refusal.nearest : refusal;
  if (cause?.refused !== 'not-words') return refusal;
  const named = { ...cause, list };
  const mayAsk = allowsRequests(view) && !requireTurn(view, view, view.seat);
  return {
    ...(refusal.refused === 'fits-nowhere' ? { ...refusal, nearest: named } : named),
    ...(mayAsk && { allowable: { positionId: positionIdOf(view), words: cause.words } }),
  };
}
