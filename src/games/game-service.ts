import pTimeout from 'p-timeout';
import type { Candidate } from '../engine/engine.js';
import type { EnginePool } from '../engine/pool.js';
import { TILE_SETS } from '../languages/tile-sets.js';
import type { WordList } from '../lexicon/word-list.js';
import type { WordLists } from '../lexicon/word-lists.js';
import { calculate } from '../notation/calculator.js';
import type { Bonuses, Calculation } from '../notation/calculator.js';
import { makeGcg } from '../notation/make-gcg.js';
import type { MoveText } from '../notation/move.js';
import { previewOf, readMove, recheck } from '../notation/proposal.js';
import type { Proposal } from '../notation/proposal.js';
import { parseExchange, parseTiles, parseWord } from '../notation/typing.js';
import { awaited, claimFor, hasLostSeat, requireIdle } from '../rules/absence.js';
import type { Claim } from '../rules/absence.js';
import { requireMove, requireTurn } from '../rules/act.js';
import type { Action } from '../rules/act.js';
import { SECOND } from '../rules/durations.js';
import { allowsHints, seatOf } from '../rules/game.js';
import type { BoardStyle, Human, Language, Level, Seat, StandIn } from '../rules/game.js';
import { shortfall } from '../rules/legality.js';
import { addComputer, close, isStale, leave, requireHost } from '../rules/lobby.js';
import type { Lobby, LobbySpec } from '../rules/lobby.js';
import type { Placement } from '../rules/placement.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { spellTiles } from '../rules/tile-set.js';
import { arrange, BLANK } from '../rules/tiles.js';
import type { Rack } from '../rules/tiles.js';
import { stampOf, view } from '../rules/view.js';
import type { SeatView, View } from '../rules/view.js';
import { UnreadableValue } from '../store/store.js';
import type { Announcer } from './announcer.js';
import type { ComputerPlayer } from './computer-player.js';
import { finishedGameFor } from './finished-games.js';
import { politeProposal, politeRecord, requirePolite } from './family-friendly.js';
import type { Policy } from './family-friendly.js';
import * as gameSteps from './game-steps.js';
import { glossesOf, glossOf, hasDefinitions } from './glosses.js';
import type { Gloss } from './glosses.js';
import * as lobbySteps from './lobby-steps.js';
import type { MemberRef } from './member-index.js';
import { rematchSpec, specFor } from './new-game.js';
import type { GameSite, NewGameOptions } from './new-game.js';
import { requireNoTournament } from './peeking.js';
import type { OpenGame, OpenGames } from './open-games.js';
import { RecentRequests } from './recent-requests.js';
import { RequestLimits } from './request-limits.js';
import type { Extension } from './repositories.js';
import type { RequestKind } from './request-limits.js';
import type { ServerSettingsRepository } from './server-settings.js';
import { monthIn } from './seasons.js';
import type { Period } from './seasons.js';
import type { Member } from './statistics.js';
import type { Leaderboard, StatsRepository } from './stats-repository.js';
import type { Step, TableRepository } from './table-repository.js';
import { isOver, keyOf } from './table.js';
import type { ChannelRef, GameTable, Table } from './table.js';
import type { UserDeletion } from './user-deletion.js';

export type { Leaderboard };

/** Who is asking, and where. The front end vouches for all of it. */
export interface Caller {
  channel: ChannelRef;
  user: Human;
  /** Unique to the request, so that one which arrives twice acts once. A new game takes it as its id. */
  requestId: string;
  isModerator?: boolean;
  managesServer?: boolean;
}

/** A player's refusal carries their rack, ready for the next try. */
export type Refused = Refusal & Partial<Rack>;
export type Result<T> = Promise<T | Refused>;

/** What one user may see of a channel. */
export type TableView = { lobby: Lobby; game?: undefined } | { lobby?: undefined; game: View };

/** A saved move: what its player sees now, and the index of the first new event. */
export interface Moved {
  seen: SeatView;
  from: number;
}

/** Plays that a player has yet to choose between, or to confirm. */
export interface Proposed {
  seen: SeatView;
  proposal: Proposal;
}

export interface MoveOptions {
  /** The position that the move was chosen in, from `stampOf`. Without it, the current one. */
  stamp?: string;
  /** Answer only once the computer has replied, if it does so soon. */
  awaitReply?: boolean;
}

/** The people whose vote would still be needed, or what was ended. */
export type AbandonOutcome =
  | { ended: 'game' | 'lobby' }
  | { ended?: undefined; gameId: string; waitingFor: Human[]; isFirstVote: boolean };

export interface GameServiceParts {
  tables: TableRepository;
  stats: StatsRepository;
  serverSettings: ServerSettingsRepository;
  openGames: OpenGames;
  announcer: Announcer;
  computer: ComputerPlayer;
  engines: EnginePool;
  userDeletion: UserDeletion;
  wordLists: WordLists;
  extensions: Extension[];
  now: () => number;
}

const REPLY_WAIT = 4 * SECOND;
/** How many of a member's latest games are offered to look back at. */
const GAMES_OFFERED = 100;

/**
 * All that a player can do, for every front end. Each method takes plain data, counts against the caller's flood
 * limit, and gives data or a refusal. A change is saved before its promise resolves. An outage throws.
 */
export class GameService {
  readonly #limits = new RequestLimits();
  readonly #writes = new RecentRequests();
  readonly #subscribers = new Map<string, Set<(table: Table) => void>>();

  constructor(private readonly parts: GameServiceParts) {
    parts.tables.on('changed', (table) => {
      for (const notify of this.#subscribers.get(keyOf(table.channel)) ?? []) notify(table);
    });
  }

  // Getting a game together

  /** Opens a lobby, or starts the game at once if every seat is filled. */
  create(caller: Caller, options: NewGameOptions): Result<TableView> {
    return this.#limited(caller, async () => {
      const spec = await this.#specOf(caller, options);
      return isRefusal(spec) ? spec : this.#open(caller, spec);
    });
  }

  /** Says whether `create` would take these options in a new thread. An offer of a thread is good for one. */
  requestThread(caller: Caller, options: NewGameOptions, offerId?: string): Result<undefined> {
    return this.#limited(caller, async () => {
      const spec = await this.#specOf(caller, options);
      const refusal = isRefusal(spec) ? spec : await this.parts.openGames.requireRoom(memberOf(caller));
      const result = refusal ?? (offerId && (await this.#change(caller, lobbySteps.takingOffer(offerId))));
      return isRefusal(result) ? result : undefined;
    });
  }

  join(caller: Caller, lobbyId: string): Result<TableView> {
    return this.#limited(caller, () => this.#sitDown(caller, lobbySteps.joining(lobbyId, caller.user)));
  }

  /** Gives up a seat in a lobby, or declines an invitation. */
  leave(caller: Caller, lobbyId: string): Result<TableView> {
    const step = lobbySteps.seating(lobbyId, (lobby, now) => leave(lobby, caller.user.id, now));
    return this.#limited(caller, () => this.#changeAndView(caller, step));
  }

  /** For the host alone. */
  addComputer(caller: Caller, lobbyId: string, level: Level): Result<TableView> {
    const step = lobbySteps.seating(
      lobbyId,
      (lobby, now) => requireHost(lobby, caller.user.id) ?? addComputer(lobby, level, now),
    );
    return this.#limited(caller, () => this.#changeAndView(caller, step));
  }

  /** For the host alone. */
  start(caller: Caller, lobbyId: string): Result<TableView> {
    return this.#limited(caller, () =>
      this.#changeAndView(caller, lobbySteps.starting(lobbyId, caller.user.id)),
    );
  }

  /** Opens the channel's last game again, for one of its players. `board` replaces its style of board. */
  rematch(caller: Caller, gameId: string, board?: BoardStyle): Result<TableView> {
    const { channel, user } = caller;
    return this.#limited(caller, async () => {
      const table = await this.parts.tables.latest(channel);
      // Both players often ask: the second joins the lobby of the first.
      if (table?.lobby?.invited.includes(user.id))
        return this.#sitDown(caller, lobbySteps.joining(table.lobby.id, user));
      if (table && !isOver(table)) return { refused: table.game ? 'game-running' : 'lobby-open' };
      if (table?.game?.id !== gameId) return { refused: 'game-over' };
      if (seatOf(table.game, user.id) === undefined) return { refused: 'not-playing' };
      const site = await this.#siteOf(caller, table.game.settings.language);
      return isRefusal(site) ? site : this.#open(caller, rematchSpec(user, table.game, site, board));
    });
  }

  // Looking

  /** The channel's lobby or game, or else the last game finished there. Anyone may look. */
  view(caller: Caller): Result<TableView> {
    return this.#limited(caller, async () => {
      const table = await this.parts.tables.latest(caller.channel);
      return table ? viewFor(table, caller.user.id) : { refused: 'no-game' };
    });
  }

  /** The caller's lobbies and running games on this server, with those that wait for them first. */
  openGames(caller: Caller): Result<OpenGame[]> {
    return this.#limited(caller, () => this.parts.openGames.list(memberOf(caller)));
  }

  /** Calls `listener` with the user's own view after each change in the channel. Returns a way to stop. */
  subscribe(
    { channel, user }: Pick<Caller, 'channel' | 'user'>,
    listener: (view: TableView) => void,
  ): () => void {
    const key = keyOf(channel);
    const subscribers = this.#subscribers.get(key) ?? new Set();
    const notify = (table: Table): void => listener(viewFor(table, user.id));
    this.#subscribers.set(key, subscribers.add(notify));
    return () => {
      if (subscribers.delete(notify) && subscribers.size === 0) this.#subscribers.delete(key);
    };
  }

  /** The running game, for someone who is still playing in it. */
  rack(caller: Caller): Result<SeatView> {
    return this.#asPlayer(caller, (seen) => seen);
  }

  /** Puts the typed tiles first on the rack. With none, shuffles it. */
  arrangeRack(caller: Caller, typed?: string): Result<SeatView> {
    return this.#asPlayer(caller, (seen) => {
      const order = typed === undefined ? undefined : parseTiles(seen, typed);
      if (isRefusal(order)) return order;
      return shortfall(seen, order ?? '') ?? this.#changeAsPlayer(caller, gameSteps.ordering(seen, order));
    });
  }

  // Taking a turn

  /** Plays, exchanges, passes or challenges, exactly as given. */
  act(caller: Caller, action: Exclude<Action, { type: 'resign' }>, options: MoveOptions = {}): Result<Moved> {
    return this.#asPlayer(
      caller,
      (seen) => requireStamp(seen, options.stamp) ?? this.#move(caller, seen, action, options),
    );
  }

  /** Plays a typed move that has its square and only one reading. Anything less is proposed, and not played. */
  play(caller: Caller, text: MoveText, options: MoveOptions = {}): Result<Moved | Proposed> {
    return this.#withWords<Moved | Proposed>(caller, (seen, words) => {
      const read = readMove(seen, text, words.has, options.stamp);
      if (isRefusal(read)) return read;
      return read.kind === 'certain'
        ? this.#move(caller, seen, { type: 'play', placement: read.reading.placement }, options)
        : proposed(seen, read);
    });
  }

  /** Plays a placement that was proposed. If the game has moved on since, it is checked and proposed again. */
  confirm(caller: Caller, placement: Placement, options: MoveOptions): Result<Moved | Proposed> {
    return this.#withWords<Moved | Proposed>(caller, (seen, words) => {
      if (!requireStamp(seen, options.stamp))
        return this.#move(caller, seen, { type: 'play', placement }, options);
      return proposed(seen, recheck(seen, placement, words.has));
    });
  }

  /** Everywhere that a typed move fits, on turn or not. `whileTyping` has a flood limit that allows for each key. */
  preview(caller: Caller, text: MoveText, { whileTyping = false } = {}): Result<Proposed> {
    const look = (seen: SeatView, words: WordList): Proposed | Refusal =>
      proposed(seen, previewOf(seen, text, words.has));
    return this.#withWords(caller, look, whileTyping ? 'suggestion' : 'anything');
  }

  /** Exchanges typed tiles: `QVV`, or `all`. */
  exchange(caller: Caller, typed: string): Result<Moved> {
    return this.#asPlayer(caller, (seen) => {
      const tiles = parseExchange(seen, typed);
      return isRefusal(tiles) ? tiles : this.#move(caller, seen, { type: 'exchange', tiles }, {});
    });
  }

  /** Refuses a pass or an exchange before the player is asked to confirm it, or to pick tiles. */
  prepare(caller: Caller, type: 'pass' | 'exchange'): Result<SeatView> {
    return this.#asPlayer(caller, (seen) => requireMove(seen, type) ?? seen);
  }

  /** The best moves, for the player to move in a game that allows hints. Their next move says that they had one. */
  hint(caller: Caller): Result<{ seen: SeatView; candidates: Candidate[] }> {
    const suggest = async (
      seen: SeatView,
      words: WordList,
    ): Result<{ seen: SeatView; candidates: Candidate[] }> => {
      const refusal = allowsHints(seen)
        ? requireTurn(seen, seen, seen.seat)
        : ({ refused: 'no-hints' } as const);
      if (refusal) return refusal;
      const candidates = await this.parts.engines.hints(seen, words.lexicon);
      const noted = await this.#change(caller, gameSteps.hinting(seen));
      return isRefusal(noted) ? noted : { seen, candidates };
    };
    return this.#withWords(caller, suggest, 'hint');
  }

  resign(caller: Caller, gameId: string): Result<TableView> {
    return this.#asPlayer(caller, (seen) =>
      seen.id === gameId
        ? this.#changeAndView(caller, gameSteps.acting(seen, { type: 'resign' }))
        : { refused: 'stale' },
    );
  }

  // Waiting for someone

  /**
   * Lets a player ping the one to move. If that one has been idle long enough to be marked away, nobody is pinged
   * and the answer says so, unless the caller asks `regardless`.
   */
  nudge(
    caller: Caller,
    stamp: string,
    { regardless = false } = {},
  ): Result<{ idle: Human; mayMarkAway: boolean; claim?: Claim }> {
    return this.#asPlayer(caller, async (seen) => {
      const idle = requireStamp(seen, stamp) ?? awaited(seen);
      if (isRefusal(idle)) return idle;
      const now = this.parts.now();
      if (!regardless && !requireIdle(seen, now))
        return { idle, mayMarkAway: true, claim: claimFor(seen, now) };
      const noted = await this.#change(caller, gameSteps.nudging(seen));
      return isRefusal(noted) ? noted : { idle, mayMarkAway: false };
    });
  }

  /** Has the turns of an idle player taken for them until they come back. */
  markAway(caller: Caller, stamp: string, standIn: StandIn): Result<SeatView> {
    return this.#asPlayer(
      caller,
      (seen) =>
        requireStamp(seen, stamp) ?? this.#changeAsPlayer(caller, gameSteps.markingAway(seen, standIn)),
    );
  }

  comeBack(caller: Caller): Result<SeatView> {
    return this.#asPlayer(caller, (seen) => this.#changeAsPlayer(caller, gameSteps.comingBack(seen)));
  }

  /** Carries on for a player who is away. The game counts as that player's resignation, and not for the caller. */
  takeSeat(caller: Caller, gameId: string, seat: Seat): Result<SeatView> {
    const { channel, user } = caller;
    const take = (): Result<SeatView> =>
      this.#changeAsPlayer(caller, gameSteps.takingSeat(gameId, seat, user));
    return this.#limited(caller, () => this.parts.openGames.ifRoom(channel, user.id, take));
  }

  /** Resigns the only opponent, if they have been idle for three days. */
  claimWin(caller: Caller, stamp: string): Result<SeatView> {
    return this.#asPlayer(
      caller,
      (seen) => requireStamp(seen, stamp) ?? this.#changeAsPlayer(caller, gameSteps.claimingWin(seen)),
    );
  }

  /**
   * Closes the channel's lobby or abandons its game, if the caller may; otherwise it is their vote to. With a
   * `gameId` it is only ever a vote, even a moderator's.
   */
  voteToAbandon(caller: Caller, gameId?: string): Result<AbandonOutcome> {
    const { channel, user, isModerator = false } = caller;
    return this.#limited<AbandonOutcome>(caller, async () => {
      const current = gameId === undefined ? await this.parts.tables.find(channel) : undefined;
      if (current?.lobby) return this.#closeLobby(caller, current.lobby.id);
      const id = gameId ?? current?.game.id;
      if (id === undefined) return { refused: 'no-game' };
      const table = await this.#change(caller, gameSteps.abandoning(id, user.id, isModerator && !gameId));
      if (isRefusal(table)) return table;
      if (isOver(table)) return { ended: 'game' };
      return { gameId: id, waitingFor: gameSteps.yetToAgree(table), isFirstVote: table.votes.length === 1 };
    });
  }

  // Words

  /** Looks a word up, except where that would tell a tournament player a word from a phony. */
  check(
    caller: Caller,
    typed: string,
    language?: Language,
  ): Result<{ word: string; wordList: string; isValid: boolean; gloss?: Gloss }> {
    const { tables, wordLists } = this.parts;
    return this.#limited(caller, async () => {
      const words =
        requireNoTournament(await tables.find(caller.channel)) ??
        (await wordLists.get(language ?? (await this.#languageHere(caller))));
      if (isRefusal(words)) return words;
      const word = parseWord(words.lexicon.tileSet, typed);
      if (isRefusal(word)) return word;
      const isValid = words.has(word);
      const gloss = isValid && hasDefinitions(words) ? await glossOf(word) : undefined;
      return { word: spellTiles(words.lexicon.tileSet, word), wordList: words.name, isValid, gloss };
    });
  }

  /** Defines the words played in the channel's latest game, from this index of its events on. */
  definePlays(caller: Caller, from: number): Result<Gloss[]> {
    const { tables, wordLists } = this.parts;
    return this.#limited(caller, async () => {
      const table = await tables.latest(caller.channel);
      if (!table?.game) return { refused: 'no-game' };
      const plays = table.game.log.slice(from).flatMap(({ event }) => (event.type === 'play' ? event : []));
      const words = requireNoTournament(table) ?? (await wordLists.get(table.game.settings.language));
      return isRefusal(words) ? words : glossesOf(plays, words);
    });
  }

  /**
   * Scores any word, off the board. `missingFrom` names the list if that lacks it, and `isSecret` says that the
   * word could give a rack or an answer away: the caller is playing, or the channel has a round. `isOffensive`
   * says that the server does not want it shown.
   */
  score(
    caller: Caller,
    typed: string,
    bonuses: Bonuses,
    language?: Language,
  ): Result<Calculation & { missingFrom?: string; isSecret: boolean; isOffensive: boolean }> {
    const { tables, serverSettings, wordLists } = this.parts;
    const { channel, user } = caller;
    return this.#limited(caller, async () => {
      const scoredIn = language ?? (await this.#languageHere(caller).catch(() => 'en' as const));
      const calculation = calculate(TILE_SETS[scoredIn], typed, bonuses);
      if (isRefusal(calculation)) return calculation;
      const word = calculation.letters.toUpperCase();
      const words = await wordLists.get(scoredIn);
      const isUnlisted = !isRefusal(words) && word !== '' && !word.includes(BLANK) && !words.has(word);
      const shown = [word, ...typed.split(/\P{L}+/u)];
      const isOffensive = !!requirePolite({ language: scoredIn, familyFriendly: true }, shown);
      return Promise.all([tables.find(channel), serverSettings.get(channel.guildId)]).then(
        ([table, server]) => ({
          ...calculation,
          isOffensive: isOffensive && server.familyFriendly,
          missingFrom: isUnlisted && !requireNoTournament(table) ? words.name : undefined,
          isSecret:
            (!!table?.game && !isOver(table) && seatOf(table.game, user.id) !== undefined) ||
            server.dailyChannelId === channel.channelId ||
            this.#isOccupied(caller),
        }),
        // A score needs no store. If that fails there may be a game here, so the answer is discreet.
        () => ({ ...calculation, isSecret: true, isOffensive }),
      );
    });
  }

  // Looking back

  /** The channel's latest game, or a finished one, as an onlooker sees it. Its GCG record holds every rack, so comes only at the end. */
  history(caller: Caller, gameId?: string): Result<{ game: View; gcg?: string }> {
    const { tables } = this.parts;
    return this.#limited(caller, async () => {
      const latest = await tables.latest(caller.channel);
      const game = gameId
        ? await finishedGameFor(tables, caller, gameId)
        : (latest?.game ?? (await tables.finished(caller.channel))?.game);
      if (isRefusal(game)) return game;
      if (!game && this.#isOccupied(caller)) return { refused: 'duplicate-running' };
      if (!game) return { refused: latest && !isOver(latest) ? 'not-started' : 'no-game' };
      const seen = view(game);
      return { game: seen, gcg: seen.ending && makeGcg(game) };
    });
  }

  /** The caller's latest finished games on this server, the last begun first. */
  finishedGames(caller: Caller): Result<View[]> {
    const list = async (): Promise<View[]> => {
      const tables = await this.parts.tables.gamesOf(caller.channel.guildId, caller.user.id, GAMES_OFFERED);
      return tables.filter(isOver).map(({ game }) => view(game));
    };
    return this.#limited(caller, list, 'suggestion');
  }

  /** A member's record on the caller's server, if they have one. */
  stats(caller: Caller, userId: string, period: Period = 'all-time'): Result<Member | undefined> {
    const month = monthIn(period, this.parts.now());
    return this.#limited(caller, async () => {
      const policy = await this.#policyOf(caller);
      const member = await this.parts.stats.member(
        caller.channel.guildId ?? '',
        userId,
        policy.language,
        month,
      );
      return member && politeRecord(policy, member);
    });
  }

  leaderboard(caller: Caller, period: Period = 'all-time'): Result<Leaderboard> {
    const month = monthIn(period, this.parts.now());
    const { channel, user } = caller;
    return this.#limited(caller, async () => {
      const policy = await this.#policyOf(caller);
      const board = await this.parts.stats.leaderboard(
        channel.guildId ?? '',
        user.id,
        policy.language,
        month,
      );
      return { ...board, bestWord: board.bestWord && politeRecord(policy, board.bestWord) };
    });
  }

  /** Deletes what is stored about the caller, on every server. */
  forget(caller: Caller): Result<void> {
    return this.#limited(caller, () => this.parts.userDeletion.request(caller.user.id), 'forget');
  }

  /** Counts a request that needs nothing else from here against the caller's flood limit. */
  admit(caller: Caller, kind?: RequestKind): Result<undefined> {
    return this.#limited(caller, () => undefined, kind);
  }

  async #limited<T>(
    { user }: Caller,
    work: () => T | Refused | Result<T>,
    kind: RequestKind = 'anything',
  ): Result<T> {
    return (await this.#limits.count(user.id, kind)) ?? work();
  }

  #asPlayer<T>(
    caller: Caller,
    work: (seen: SeatView) => T | Refusal | Result<T>,
    kind?: RequestKind,
  ): Result<T> {
    const asSeated = async (): Result<T> => {
      if (this.#isOccupied(caller)) return { refused: 'duplicate-running' };
      const table = gameSteps.running(await this.parts.tables.find(caller.channel));
      const seen = isRefusal(table) ? table : seatView(table, caller.user.id);
      if (isRefusal(seen)) return seen;
      const result = await work(seen);
      return isRefusal(result) ? { ...result, rack: seen.rack, tileSet: seen.tileSet } : result;
    };
    return this.#limited(caller, asSeated, kind);
  }

  #withWords<T>(
    caller: Caller,
    work: (seen: SeatView, words: WordList) => T | Refusal | Result<T>,
    kind?: RequestKind,
  ): Result<T> {
    const withList = async (seen: SeatView): Result<T> => {
      const words = await this.parts.wordLists.get(seen.settings.language);
      return isRefusal(words) ? words : work(seen, words);
    };
    return this.#asPlayer(caller, withList, kind);
  }

  /** The language of the channel's game or lobby, or else of its server. */
  async #languageHere(caller: Caller): Promise<Language> {
    const table = await this.parts.tables.find(caller.channel);
    return (table && !isOver(table) ? (table.game ?? table.lobby).settings : await this.#policyOf(caller))
      .language;
  }

  /** The one way that a request writes. */
  async #change<T extends Table>({ channel, requestId }: Caller, step: Step<T>): Promise<T | Refusal> {
    if (this.#writes.isRepeat(`${keyOf(channel)}/${requestId}`)) return { refused: 'stale' };
    return this.parts.tables.change(channel, requestId, step);
  }

  async #changeAndView(caller: Caller, step: Step): Result<TableView> {
    const table = await this.#change(caller, step);
    return isRefusal(table) ? table : viewFor(table, caller.user.id);
  }

  /** A change that gives the caller a seat, if the server's limit leaves them room for it. */
  #sitDown(caller: Caller, step: Step): Result<TableView> {
    return this.parts.openGames.ifRoom(caller.channel, caller.user.id, () =>
      this.#changeAndView(caller, step),
    );
  }

  async #changeAsPlayer(caller: Caller, step: Step<GameTable>): Result<SeatView> {
    const table = await this.#change(caller, step);
    return isRefusal(table) ? table : seatView(table, caller.user.id);
  }

  async #move(caller: Caller, before: SeatView, action: Action, { awaitReply }: MoveOptions): Result<Moved> {
    const words = await this.parts.wordLists.get(before.settings.language);
    if (isRefusal(words)) return words;
    const saved = await this.#change(caller, gameSteps.actingPolitely(before, action));
    if (isRefusal(saved)) return saved;
    const seen = seatView(awaitReply ? await this.#afterReplies(saved) : saved, caller.user.id);
    return isRefusal(seen) ? seen : { seen, from: before.events.length };
  }

  /** The table once the computers have moved. If that is slow or fails, the move before is still saved. */
  async #afterReplies(saved: GameTable): Promise<GameTable> {
    const { computer, tables } = this.parts;
    const replied = computer.reply(saved).then((moved) => (moved ? tables.latest(saved.channel) : saved));
    const table = await pTimeout(replied, { milliseconds: REPLY_WAIT }).catch(() => saved);
    return table?.game?.id === saved.game.id ? (table as GameTable) : saved;
  }

  async #open(caller: Caller, spec: LobbySpec): Result<TableView> {
    const { tables, announcer } = this.parts;
    const last = await tables.find(caller.channel);
    // The last game's result must reach the channel before its table is replaced.
    if (last && isOver(last)) await announcer.catchUp(caller.channel);
    const opening = lobbySteps.opening(caller.channel, spec);
    return this.#sitDown(caller, (table, world) =>
      this.#isOccupied(caller) ? { refused: 'duplicate-running' } : opening(table, world),
    );
  }

  #isOccupied({ channel }: Caller): boolean {
    return this.parts.extensions.some((extension) => extension.occupies(channel));
  }

  async #specOf(caller: Caller, options: NewGameOptions): Promise<LobbySpec | Refusal> {
    const site = await this.#siteOf(caller, options.language);
    return isRefusal(site) ? site : specFor(caller.user, options, site);
  }

  async #siteOf({ channel: { guildId } }: Caller, chosen?: Language): Promise<GameSite | Refusal> {
    const server = await this.parts.serverSettings.get(guildId);
    const language = chosen ?? server.language ?? 'en';
    const words = await this.parts.wordLists.get(language);
    return isRefusal(words) ? words : { inServer: guildId !== null, server, language, wordList: words.name };
  }

  async #policyOf({ channel }: Caller): Promise<Policy> {
    const { language = 'en', familyFriendly } = await this.parts.serverSettings.get(channel.guildId);
    return { language, familyFriendly };
  }

  async #closeLobby(caller: Caller, lobbyId: string): Result<AbandonOutcome> {
    const step = lobbySteps.seating(lobbyId, (lobby, now) => {
      const anyoneMay = caller.isModerator || isStale(lobby, now);
      return (anyoneMay ? undefined : requireHost(lobby, caller.user.id)) ?? close(lobby, now);
    });
    const table = await this.#change(caller, step);
    return isRefusal(table) ? table : { ended: 'lobby' };
  }
}

/** What to tell a user whose request threw. */
export const failureOf = (error: unknown): Refusal => ({
  refused: error instanceof UnreadableValue ? 'unreadable' : 'failure',
});

const memberOf = ({ channel, user }: Caller): MemberRef => ({ guildId: channel.guildId, userId: user.id });

function viewFor(table: Table, userId: string): TableView {
  if (table.lobby) return { lobby: table.lobby };
  const seen = seatView(table, userId);
  return { game: isRefusal(seen) ? view(table.game, seatOf(table.game, userId)) : seen };
}

/** What a user sees of a game that they are still playing, with their rack in the order that they gave it. */
function seatView({ game, rackOrders }: GameTable, userId: string): SeatView | Refusal {
  const seat = seatOf(game, userId);
  if (seat === undefined) return { refused: hasLostSeat(game, userId) ? 'seat-taken' : 'not-playing' };
  const seen = view(game, seat);
  if (!seen.active.includes(seat)) return { refused: 'resigned' };
  return { ...seen, rack: arrange(seen.rack, rackOrders?.[seat] ?? '') };
}

const requireStamp = (seen: View, stamp = stampOf(seen)): Refusal | undefined =>
  stamp === stampOf(seen) ? undefined : { refused: 'stale' };

function proposed(seen: SeatView, found: Proposal | Refusal): Proposed | Refusal {
  const proposal = isRefusal(found) ? found : politeProposal(seen.settings, found);
  return isRefusal(proposal) ? proposal : { seen, proposal };
}
