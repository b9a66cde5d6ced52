import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { WordList } from '../../core/lexicon/word-list.js';
import { type ListOptions, storedList } from '../../core/lexicon/word-lists.js';
import type { MoveText } from '../../core/notation/move.js';
import { EMPTY_BOARD } from '../../core/rules/board.js';
import type { BoardStyle } from '../../core/rules/choices.js';
import type { BoardAndRack } from '../../core/rules/legality.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { withCustomaryBoard } from '../../core/tilesets/index.js';
import { type Caller, channelKey, type ChannelRef, memberOf, type MemberRef } from '../../platform/caller.js';
import { type Platform, requireNotBanned } from '../../platform/platform.js';
import { Queues } from '../../platform/queues.js';
import { type RateLimit, SUGGESTIONS } from '../../platform/rate-limits.js';
import type { PlayFeature } from '../play/index.js';
import { requireFreeTable } from '../play/matches.js';
import type { Answers } from '../shared-rack/answers.js';
import { type Attempt, judge, placesOf, withRack } from '../shared-rack/judge.js';
import { serversOf } from '../shared-rack/servers.js';
import type { AnswerStats } from '../stats/answer-stats.js';
import type { DuplicateAnnouncer } from './announcer.js';
import type { Dealer } from './dealer.js';
import type { DuplicateRepository } from './duplicate-repository.js';
import { duplicateView, type DuplicateView, roundView, type RoundView } from './duplicate-view.js';
import { currentRound, type Duplicate, extendForOutage, opened, roundIdOf, roundOf } from './duplicate.js';
import { ROUNDS, SECONDS } from './limits.js';
import type { Refusal, Result } from './messages/index.js';

/** What a host may ask for. Whatever is left out has a default, or follows the server's settings. */
export interface DuplicateOptions extends ListOptions {
  rounds?: number;
  seconds?: number;
  board?: BoardStyle;
}

export interface DuplicateDependencies extends Platform {
  play: PlayFeature;
  duplicates: DuplicateRepository;
  answers: Answers;
  answerStats: AnswerStats;
  dealer: Dealer;
  announcer: DuplicateAnnouncer;
}

/**
 * All that a member can do in a duplicate game. A `positionId` names the round that a
 * button or a board was made for, and is refused once that is over.
 */
export class DuplicateService {
  readonly #members = new Queues();
  readonly #starting = new Set<string>();
  /** A channel's key tells of its game, and that with a user's id of their answer. */
  readonly #changes = new EventEmitter<Record<string, [Duplicate]>>().setMaxListeners(0);

  constructor(private readonly dependencies: DuplicateDependencies) {
    dependencies.duplicates.on('changed', (game) => this.#changes.emit(channelKey(game.channel), game));
  }

  /** While this is true, moves in the channel are answers. */
  isRunning(channel: ChannelRef): boolean {
    return !!currentRound(this.dependencies.duplicates.find(channel));
  }

  /** Whether a game is running in the channel, or may be about to. */
  occupies(channel: ChannelRef): boolean {
    return this.isRunning(channel) || this.#starting.has(channelKey(channel));
  }

  /** Starts a game, whose first round opens at once. */
  async create(caller: Caller, options: DuplicateOptions): Result<RoundView> {
    const { channel } = caller;
    const refusal = await this.#requireAllowed(caller);
    if (refusal) return refusal;
    if (this.occupies(channel)) return { refused: 'duplicate-running' };
    this.#starting.add(channelKey(channel));
    return this.#start(caller, options).finally(() => this.#starting.delete(channelKey(channel)));
  }

  /** Says whether `create` would take these options in a new thread, so that none is opened in vain. */
  async requestThread(caller: Caller, options: DuplicateOptions): Result<undefined> {
    const words = (await this.#requireAllowed(caller)) ?? (await this.#wordsFor(caller.channel, options));
    return isRefusal(words) ? words : undefined;
  }

  view(caller: Caller, positionId?: string): Result<DuplicateView> {
    return this.#inRound(caller, positionId, (game) => this.#viewOf(game, caller.user.id));
  }

  /** The open round, or else the result of the game that has just ended. */
  async latest(caller: Caller): Result<DuplicateView> {
    const game = this.dependencies.duplicates.find(caller.channel);
    return game?.stage.ending ? duplicateView(game, caller.user.id) : this.view(caller);
  }

  /** The open rounds on the user's servers. Anyone can read a round's post, so in a DM that is every one here too. */
  async openPositions(member: MemberRef): Promise<BoardAndRack[]> {
    const { collections, duplicates } = this.dependencies;
    const known = await Promise.all(
      (await serversOf(collections, member)).map((id) => duplicates.inServer(id)),
    );
    return [...new Set([...known.flat(), ...(member.guildId ? [] : duplicates.all())])]
      .filter(currentRound)
      .map((game) => roundView(game))
      .map(({ tileSet, board, rack }) => ({ tileSet, board, rack }));
  }

  /** Calls `listener` with the member's own view after each change, and each of their answers. Returns a way to stop. */
  subscribe(
    { channel, user }: Pick<Caller, 'channel' | 'user'>,
    listener: (view: Promise<DuplicateView>) => void,
  ): () => void {
    const topics = [channelKey(channel), `${channelKey(channel)}/${user.id}`];
    const notify = (game: Duplicate): void => listener(this.#viewOf(game, user.id));
    for (const topic of topics) this.#changes.on(topic, notify);
    return () => topics.forEach((topic) => this.#changes.off(topic, notify));
  }

  /** Seals an answer in place of the member's last. One that scores less than that must be `confirmed`. */
  answer(caller: Caller, attempt: Attempt, positionId?: string, confirmed = false): Result<RoundView> {
    const { answers, answerStats, wordLists, time } = this.dependencies;
    const { channel, user } = caller;
    const memberKey = `${channelKey(channel)}/${user.id}`;
    const seal = async (game: Duplicate): Result<RoundView> => {
      const [round, at] = [roundView(game), time.now()];
      const words = await wordLists.of(game.settings);
      if (isRefusal(words)) return words;
      const play = judge(round, attempt, words, game.settings.familyFriendly);
      if (isRefusal(play)) return withRack(play, round);
      const [replaced] = (await answers.get(roundOf(game), user.id))?.plays ?? [];
      if (isDeepStrictEqual(play, replaced)) return { ...round, answer: play };
      if (replaced && play.score < replaced.score && !confirmed)
        return {
          refused: 'scores-less',
          score: play.score,
          standing: replaced.score,
          placement: play.placement,
          positionId: round.positionId,
        };
      await answerStats.enrol(game.channel.guildId, user);
      await answers.save(roundOf(game), user.id, { name: user.name, plays: [play], at });
      this.#changes.emit(memberKey, game);
      return { ...round, answer: play };
    };
    return this.#inRound(caller, positionId, (game) => this.#members.acquire(memberKey, () => seal(game)));
  }

  /** Where a word that is being typed fits, without scores. */
  suggest(caller: Caller, text: MoveText): Result<string[]> {
    const look = async (game: Duplicate): Result<string[]> => {
      const words = await this.dependencies.wordLists.of(game.settings);
      return isRefusal(words) ? words : placesOf(roundView(game), text, words);
    };
    return this.#inRound(caller, undefined, look, SUGGESTIONS);
  }

  /** Ends the game with the rounds that are finished, for its host or a moderator. */
  async stop(caller: Caller): Result<undefined> {
    const { checkRateLimit, duplicates, time } = this.dependencies;
    let refusal: Refusal | undefined = await checkRateLimit(caller);
    if (refusal) return refusal;
    await duplicates.change(caller.channel, (game) => {
      if (!game || !currentRound(game)) refusal = { refused: 'no-round' };
      else if (game.hostId !== caller.user.id && !caller.isModerator)
        refusal = { refused: 'not-yours-to-stop' };
      else return { ...game, stage: { ending: 'stopped', at: time.now() } };
      return game;
    });
    return refusal;
  }

  /** Whether an answer is in time is decided as it arrives, however long it then takes to store. */
  async #inRound<T>(
    caller: Caller,
    positionId: string | undefined,
    work: (game: Duplicate) => Result<T>,
    limit?: RateLimit,
  ): Result<T> {
    const { checkRateLimit, duplicates, outages, time } = this.dependencies;
    const [arrivedAt, current] = [time.now(), duplicates.find(caller.channel)];
    const meant = positionId ?? (current && roundIdOf(current));
    return (
      (await checkRateLimit(caller, limit)) ??
      duplicates.whileUnchanged(caller.channel, async (stored): Result<T> => {
        const game = stored && extendForOutage(stored, outages.outage(), time.now());
        const round = currentRound(game);
        if (!game || !round) return { refused: 'no-round' };
        if (meant !== roundIdOf(game) || arrivedAt >= round.deadline) return { refused: 'round-over' };
        return (await requireNotBanned(this.dependencies, memberOf(caller))) ?? work(game);
      })
    );
  }

  async #requireAllowed(caller: Caller): Result<undefined> {
    return (
      (await this.dependencies.checkRateLimit(caller)) ??
      requireNotBanned(this.dependencies, memberOf(caller))
    );
  }

  async #viewOf(game: Duplicate, userId: string): Promise<DuplicateView> {
    const answer = currentRound(game) && (await this.dependencies.answers.get(roundOf(game), userId));
    return duplicateView(game, userId, answer?.plays[0]);
  }

  async #wordsFor({ guildId }: ChannelRef, options: DuplicateOptions): Result<WordList> {
    const {
      wordLists,
      play: { serverSettings },
    } = this.dependencies;
    return wordLists.resolve(options, await serverSettings.get(guildId));
  }

  async #start(caller: Caller, options: DuplicateOptions): Result<RoundView> {
    const {
      play: { tables, serverSettings },
      duplicates,
      announcer,
      answerStats,
      dealer,
      time,
    } = this.dependencies;
    const { user, requestId } = caller;
    const channel = { ...caller.channel, guildId: caller.channel.guildId ?? '' };
    // This waits for a `/newgame` that is under way. A later one finds the channel occupied.
    const refusal = requireFreeTable(await tables.refresh(channel));
    if (refusal) return refusal;
    await announcer.finishLast(channel);

    const server = await serverSettings.get(channel.guildId);
    const { rounds = ROUNDS.default, seconds = SECONDS.default, board = server.board } = options;
    const words = await this.#wordsFor(channel, options);
    if (isRefusal(words)) return words;
    const deal = await dealer.deal(words.lexicon, EMPTY_BOARD);
    if (!deal) return { refused: 'no-puzzle' };
    await answerStats.enrol(channel.guildId, user);
    const game: Duplicate = {
      ...{ id: requestId, channel, hostId: user.id, results: [], standings: [] },
      settings: withCustomaryBoard({
        rounds,
        seconds,
        board,
        ...storedList(words),
        familyFriendly: server.familyFriendly,
      }),
      stage: opened(deal, seconds, time.now()),
    };
    await duplicates.change(channel, () => game);
    return roundView(game);
  }
}
