import { type ListOptions, storedList } from '../../core/lexicon/word-lists.js';
import type { BoardStyle, Level } from '../../core/rules/choices.js';
import { type Computer, isHuman, seatOf } from '../../core/rules/game.js';
import {
  addComputer,
  close,
  decline,
  isStale,
  leave,
  type Lobby,
  type LobbySpec,
  requireHost,
} from '../../core/rules/lobby.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { type Caller, memberOf } from '../../platform/caller.js';
import { type Platform, requireNotBanned, requireUnoccupied } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { requireFreeTable } from '../play/matches.js';
import { tableView, type TableView } from '../play/tables/table-view.js';
import { isOver } from '../play/tables/table.js';
import { joining, type LobbyStep, opening, seating, starting, takingOffer } from './lobby-steps.js';
import type { Result } from './messages/index.js';
import { type GameSite, type NewGameOptions, rematchOptions, specFor } from './new-game.js';

/** Getting a game together. */
export class LobbyService {
  constructor(
    private readonly platform: Platform,
    private readonly play: PlayFeature,
  ) {}

  /** Opens a lobby, or starts the game at once if every seat is filled. `namesInThread` is for a thread opened for it. */
  async create(caller: Caller, options: NewGameOptions, namesInThread?: number): Result<TableView> {
    const spec = (await this.platform.checkRateLimit(caller)) ?? (await this.#specOf(caller, options));
    return isRefusal(spec) ? spec : this.#open(caller, spec, namesInThread);
  }

  /** Says whether `create` would take these options in a new thread. An offer of a thread is good for one. */
  async requestThread(caller: Caller, options: NewGameOptions, offerId?: string): Result<undefined> {
    const spec = (await this.platform.checkRateLimit(caller)) ?? (await this.#specOf(caller, options));
    const refusal = isRefusal(spec) ? spec : await this.play.openGames.requireRoom(memberOf(caller));
    const result = refusal ?? (offerId && (await this.play.requests.change(caller, takingOffer(offerId))));
    return isRefusal(result) ? result : undefined;
  }

  async join(caller: Caller, lobbyId: string): Result<TableView> {
    return (
      (await this.platform.checkRateLimit(caller)) ?? this.#takeSeat(caller, joining(lobbyId, caller.user))
    );
  }

  /** Gives up a seat in a lobby, or declines an invitation. */
  async leave(caller: Caller, lobbyId: string): Result<TableView> {
    const step = seating(lobbyId, (lobby, now) =>
      (lobby.invited.includes(caller.user.id) ? decline : leave)(lobby, caller.user.id, now),
    );
    return (await this.platform.checkRateLimit(caller)) ?? this.#change(caller, step);
  }

  async decline(caller: Caller, lobbyId: string): Result<TableView> {
    const step = seating(lobbyId, (lobby, now) => decline(lobby, caller.user.id, now));
    return (await this.platform.checkRateLimit(caller)) ?? this.#change(caller, step);
  }

  /** The names of the word lists in every language. */
  get listNames(): string[] {
    const { wordLists } = this.platform;
    return wordLists.languages.flatMap((language) => wordLists.namesOf(language));
  }

  /** For the host alone. */
  async addComputer(caller: Caller, lobbyId: string, level: Level): Result<TableView> {
    const step = seating(
      lobbyId,
      (lobby, now) => requireHost(lobby, caller.user.id) ?? addComputer(lobby, level, now),
    );
    return (await this.platform.checkRateLimit(caller)) ?? this.#change(caller, step);
  }

  /** For the host alone. */
  async start(caller: Caller, lobbyId: string): Result<TableView> {
    return (
      (await this.platform.checkRateLimit(caller)) ?? this.#change(caller, starting(lobbyId, caller.user.id))
    );
  }

  /** Closes a lobby, for its host or a moderator, or for anyone once it is stale. */
  async close(caller: Caller, lobbyId: string): Result<TableView> {
    const step = seating(lobbyId, (lobby, now) => {
      const anyoneMay = caller.isModerator || this.#isStale(lobby, now);
      return (anyoneMay ? undefined : requireHost(lobby, caller.user.id)) ?? close(lobby, now);
    });
    return (await this.platform.checkRateLimit(caller)) ?? this.#change(caller, step);
  }

  /** Opens the channel's last game again, for one of its players. `board` replaces its style of board. */
  async rematch(caller: Caller, gameId: string, board?: BoardStyle): Result<TableView> {
    const { channel, user } = caller;
    const table = (await this.platform.checkRateLimit(caller)) ?? (await this.play.tables.latest(channel));
    if (isRefusal(table)) return table;
    // Both players often ask: the second joins the lobby of the first.
    if (table?.lobby?.invited.includes(user.id)) return this.#takeSeat(caller, joining(table.lobby.id, user));
    if (!table?.game || table.game.id !== gameId || !isOver(table))
      return requireFreeTable(table) ?? { refused: 'game-over' };
    if (seatOf(table.game, user.id) === undefined) return { refused: 'not-playing' };
    const options = rematchOptions(user, table.game);
    const { language, wordList } = table.game.settings;
    // A new game takes the list as it is now, so it goes by the name alone.
    const list = options.list && this.platform.wordLists.choiceOf({ language, wordList }).name;
    const computers = table.game.players.filter((player): player is Computer => !isHuman(player));
    // The web board does not know what kind of channel it is in, but the table does.
    const host = { ...caller, channel: table.channel };
    const spec = await this.#specOf(host, { ...options, list, board: board ?? options.board }, computers);
    return isRefusal(spec) ? spec : this.#open(host, spec);
  }

  readonly #isStale = (lobby: Lobby, now: number): boolean =>
    isStale(lobby, now, this.platform.outages.downtime(lobby.changedAt, now));

  async #open(caller: Caller, spec: LobbySpec, namesInThread?: number): Result<TableView> {
    const { channel } = caller;
    await this.play.announcer.postLastResult(channel);
    return this.#takeSeat(
      caller,
      (table, context) =>
        requireUnoccupied(this.platform, channel) ??
        opening(channel, spec, this.#isStale, namesInThread)(table, context),
    );
  }

  /** A change that gives the caller a seat, unless they are banned or at the server's limit. */
  async #takeSeat(caller: Caller, step: LobbyStep): Result<TableView> {
    return (
      (await requireNotBanned(this.platform, memberOf(caller))) ??
      this.play.openGames.ifRoom(caller, () => this.#change(caller, step))
    );
  }

  async #change(caller: Caller, step: LobbyStep): Result<TableView> {
    const table = await this.play.requests.change(caller, step);
    return isRefusal(table) ? table : tableView(table, caller.user.id);
  }

  async #specOf(caller: Caller, options: NewGameOptions, computers?: Computer[]): Result<LobbySpec> {
    const banned = await requireNotBanned(this.platform, memberOf(caller));
    if (banned) return banned;
    for (const userId of options.guests ?? [])
      if (await requireNotBanned(this.platform, { ...memberOf(caller), userId }))
        return { refused: 'guest-banned' };
    const site = await this.#siteOf(caller, options);
    return isRefusal(site) ? site : specFor(caller.user, options, site, computers);
  }

  async #siteOf({ channel }: Caller, asked: ListOptions): Result<GameSite> {
    const server = await this.play.serverSettings.get(channel.guildId);
    const words = await this.platform.wordLists.resolve(asked, server);
    return isRefusal(words) ? words : { channel, server, list: storedList(words) };
  }
}
