import { storedList } from '../../core/lexicon/word-lists.js';
import type { Game, Human } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { viewOf } from '../../core/rules/view.js';
import { type Caller, memberOf, type MemberRef } from '../../platform/caller.js';
import { type Platform, requireNotBanned } from '../../platform/platform.js';
import { type RateLimit, SEARCHES } from '../../platform/rate-limits.js';
import { sweep } from '../../platform/store/sweep.js';
import type { PlayFeature } from '../play/index.js';
import { ratingOf } from '../stats/game-totals.js';
import type { StatsFeature } from '../stats/index.js';
import { type ExportFile, exportFiles } from './export.js';
import { type GameOptions, settingsFor } from './game-settings.js';
import type { Refusal, Result } from './messages/index.js';
import { type PairingsPage, pairingsPage } from './pages.js';
import type { Format, Tournament } from './schema.js';
import type { TournamentRepository } from './tournament-repository.js';
import * as steps from './tournament-steps.js';
import { type Board, boardsOf, gameIdOf, isClosed, isLive, threadOf } from './tournament.js';

const GAMES_AT_A_TIME = 8;

/** Someone who asks to run a tournament. */
export type Organiser = Caller & { managesEvents?: boolean };

export interface NewTournament extends GameOptions {
  name: string;
  format?: Format;
  rounds?: number;
  threadType: number;
}

/** All that members can do with their channel's tournament. An `id` is that of the one that a button was made for. */
export class TournamentService {
  constructor(
    private readonly platform: Platform,
    private readonly events: TournamentRepository,
    private readonly play: PlayFeature,
    private readonly stats: StatsFeature,
  ) {}

  async create(caller: Organiser, options: NewTournament): Result<Tournament> {
    const { checkRateLimit, wordLists, time } = this.platform;
    const { guildId, channelId } = caller.channel;
    const { name, format = 'swiss', rounds, threadType } = options;
    const refusal = requireOrganiser(caller) ?? (await checkRateLimit(caller));
    if (refusal) return refusal;
    const server = await this.play.serverSettings.get(guildId);
    const words = await wordLists.resolve(options, server);
    const settings = isRefusal(words) ? words : settingsFor(format, options, server, storedList(words));
    if (isRefusal(settings)) return settings;
    return this.events.replace(caller.channel, (last) => {
      if (last?.id === caller.requestId) return last;
      if (last && !isClosed(last))
        return last.isOver ? { refused: 'event-closing' } : { refused: 'event-open', name: last.name };
      return {
        ...{ id: caller.requestId, channel: { guildId: guildId!, channelId }, threadType },
        ...{ name, format, plannedRounds: rounds, settings },
        ...{ players: [], rounds: [], notices: [], noticesPosted: 0, changedAt: time.now() },
      };
    });
  }

  async view(caller: Caller, id?: string, limit?: RateLimit): Result<Tournament> {
    const event =
      (await this.platform.checkRateLimit(caller, limit)) ?? (await this.events.find(caller.channel));
    if (!event) return { refused: id ? 'event-over' : 'no-event' };
    return isRefusal(event) || (id ?? event.id) === event.id ? event : { refused: 'event-over' };
  }

  async enter(caller: Caller, id: string): Result<Tournament> {
    const event = await this.view(caller, id);
    return isRefusal(event) ? event : this.#enter(event, caller.user);
  }

  add(caller: Organiser, player: Human): Result<Tournament> {
    return this.#organise(caller, async (event) => {
      const after = await this.#enter(event, player);
      return isRefusal(after) && after.refused === 'banned'
        ? { refused: 'entrant-banned', name: player.name }
        : after;
    });
  }

  async withdraw(caller: Caller, id: string): Result<Tournament> {
    const event = await this.view(caller, id);
    return isRefusal(event) ? event : this.#withdraw(event, caller.user);
  }

  remove(caller: Organiser, player: Human): Result<Tournament> {
    return this.#organise(caller, (event) => this.#withdraw(event, player));
  }

  /** Withdraws a member from each of their server's tournaments. */
  async withdrawFromAll({ guildId, userId }: MemberRef): Promise<void> {
    for await (const event of this.events.all(guildId))
      if (!event.isOver) await this.#withdraw(event, { id: userId, name: '' });
  }

  start(caller: Organiser): Result<Tournament> {
    return this.#organise(caller, (event) => this.openRound(event));
  }

  enterResult(caller: Organiser, entered: steps.EnteredResult): Result<Tournament> {
    return this.#organise(caller, async (event) => {
      await this.events.noteMember(memberOf(caller));
      return this.events.change(event, (latest) => steps.enterResult(latest, entered, caller.user));
    });
  }

  end(caller: Organiser): Result<Tournament> {
    return this.#organise(caller, async (event) => {
      await this.#collectResults(event, boardsOf(event));
      return this.events.change(event, (latest) =>
        latest.isOver ? { refused: 'event-over' } : steps.end(latest),
      );
    });
  }

  /** A page of a round's games, with their live scores. Without a round it is the latest, or all of a league's. */
  async pairings(
    caller: Caller,
    asked: { id?: string; round?: number; page?: number },
  ): Result<PairingsPage> {
    const event = await this.view(caller, asked.id);
    if (isRefusal(event)) return event;
    const round = asked.round ?? (isLive(event) ? event.rounds.length : undefined);
    const refusal = steps.requireRound(event, round ?? 1);
    if (refusal) return refusal;
    const page = pairingsPage(event, round, asked.page);
    const games = await this.#gamesAt(
      event,
      page.items.filter(({ result }) => !result),
    );
    return { ...page, liveScores: new Map([...games].map(([id, game]) => [id, viewOf(game).scores])) };
  }

  /** Gives the work that makes the files, which reads every game. */
  async export(caller: Caller): Result<{ makeFiles: () => Promise<ExportFile[]> }> {
    const event = await this.view(caller, undefined, SEARCHES);
    if (isRefusal(event)) return event;
    return { makeFiles: async () => exportFiles(event, await this.#gamesAt(event, boardsOf(event))) };
  }

  /** Opens the round after those that were read, without any banned member whom a crash or a race left entered. */
  async openRound(event: Tournament): Result<Tournament> {
    const { guildId } = event.channel;
    for (const { id, banned } of event.players)
      if (!banned && (await requireNotBanned(this.platform, { guildId, userId: id })))
        await this.events.change(event, (latest) => steps.ban(latest, id));
    return this.events.change(event, (latest) =>
      latest.rounds.length === event.rounds.length ? steps.openRound(latest, this.platform.random) : latest,
    );
  }

  async #organise(caller: Organiser, work: (event: Tournament) => Result<Tournament>): Result<Tournament> {
    const event = requireOrganiser(caller) ?? (await this.view(caller));
    return isRefusal(event) ? event : work(event);
  }

  async #enter(event: Tournament, user: Human): Result<Tournament> {
    const member = { guildId: event.channel.guildId, userId: user.id };
    const banned = await requireNotBanned(this.platform, member);
    if (banned) return banned;
    const totals = await this.stats.gameStats.member(member.guildId, user.id, event.settings.language);
    const rating = Math.max(0, (totals && ratingOf(totals)) ?? 0);
    await this.events.noteMember(member);
    return this.events.change(event, (latest) => steps.enter(latest, { ...user, rating }));
  }

  async #withdraw(event: Tournament, user: Human): Result<Tournament> {
    const theirs = boardsOf(event).filter(({ players }) =>
      players.some((player) => event.players[player]!.id === user.id),
    );
    await this.#collectResults(event, theirs);
    return this.events.change(event, (latest) => steps.withdraw(latest, user));
  }

  /** A game is reported only after its last board is posted. One that has just ended must not be forfeited meanwhile. */
  async #collectResults(event: Tournament, boards: Board[]): Promise<void> {
    const games = await this.#gamesAt(
      event,
      boards.filter(({ result }) => !result),
    );
    const finished = [...games.values()].map((game) => viewOf(game)).filter(({ ending }) => ending);
    await this.events.change(event, (latest) => finished.reduce(steps.recordGame, latest));
  }

  /** By id. */
  async #gamesAt(event: Tournament, boards: Board[]): Promise<Map<string, Game>> {
    const games = new Map<string, Game>();
    const read = async (board: Board): Promise<void> => {
      const thread = threadOf(event, board);
      const game = thread && (await this.play.matches.find(thread, gameIdOf(event, board)));
      if (game) games.set(game.id, game);
    };
    await sweep(boards, read, GAMES_AT_A_TIME);
    return games;
  }
}

const requireOrganiser = ({ managesEvents, managesServer }: Organiser): Refusal | undefined =>
  managesEvents || managesServer ? undefined : { refused: 'not-organiser' };
