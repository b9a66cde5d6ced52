import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { CannotPostError } from '../games/announcer.js';
import type { Caller, GameService, Result } from '../games/game-service.js';
import type { OutageTracker } from '../games/outages.js';
import type { RequestKind } from '../games/request-limits.js';
import type { ServerSettingsRepository } from '../games/server-settings.js';
import type { TableRepository } from '../games/table-repository.js';
import { isOver, keyOf } from '../games/table.js';
import type { ChannelRef } from '../games/table.js';
import type { WordList } from '../lexicon/word-list.js';
import type { WordLists } from '../lexicon/word-lists.js';
import type { MoveText } from '../notation/move.js';
import { Queues } from '../queues.js';
import { EMPTY_BOARD } from '../rules/board.js';
import type { BoardStyle } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import { ROUNDS, SECONDS } from '../rules/rounds.js';
import type { Language } from '../rules/tile-set.js';
import type { AnswerRepository } from './answer-repository.js';
import type { Dealer } from './dealer.js';
import type { DuplicateRepository } from './duplicate-repository.js';
import type { DuplicateScheduler } from './duplicate-scheduler.js';
import { duplicateView, roundView } from './duplicate-view.js';
import type { DuplicateView, RoundView } from './duplicate-view.js';
import { excused, opened, openRound, roundOf, stampOf } from './duplicate.js';
import type { Duplicate } from './duplicate.js';
import { judge, placesOf, withRack } from './round.js';
import type { Attempt, ScoredPlay } from './round.js';
import type { TotalsRepository } from './totals-repository.js';

/** What a host may ask for. Whatever is left out has a default, or follows the server's settings. */
export interface DuplicateOptions {
  rounds?: number;
  seconds?: number;
  board?: BoardStyle;
  language?: Language;
}

export interface DuplicateParts {
  games: Pick<GameService, 'admit'>;
  tables: TableRepository;
  serverSettings: ServerSettingsRepository;
  duplicates: DuplicateRepository;
  answers: AnswerRepository;
  totals: TotalsRepository;
  dealer: Dealer;
  scheduler: DuplicateScheduler;
  outages: OutageTracker;
  wordLists: WordLists;
  now: () => number;
}

/**
 * All that a member can do in a duplicate game, in the manner of `GameService`. A `stamp` names the round that a
 * button or a board was made for, and is refused once that is over.
 */
export class DuplicateService {
  readonly #members = new Queues();
  readonly #starting = new Set<string>();
  /** A channel's key tells of its game, and that with a user's id of their answer. */
  readonly #news = new EventEmitter<Record<string, [Duplicate]>>().setMaxListeners(0);

  constructor(private readonly parts: DuplicateParts) {
    parts.duplicates.on('changed', (game) => this.#news.emit(keyOf(game.channel), game));
  }

  /** While this is true, moves in the channel are answers. */
  isRunning(channel: ChannelRef): boolean {
    return !!openRound(this.parts.duplicates.find(channel));
  }

  /** Whether a game is running in the channel, or may be about to. */
  occupies(channel: ChannelRef): boolean {
    return this.isRunning(channel) || this.#starting.has(keyOf(channel));
  }

  /** Starts a game, whose first round opens at once. */
  async create(caller: Caller, options: DuplicateOptions): Result<RoundView> {
    const { channel } = caller;
    const flooding = await this.parts.games.admit(caller);
    if (flooding) return flooding;
    if (this.occupies(channel)) return { refused: 'duplicate-running' };
    this.#starting.add(keyOf(channel));
    return this.#start(caller, options).finally(() => this.#starting.delete(keyOf(channel)));
  }

  /** Says whether `create` would take these options in a new thread, so that none is opened in vain. */
  async requestThread(caller: Caller, options: DuplicateOptions): Result<undefined> {
    const words = (await this.parts.games.admit(caller)) ?? (await this.#wordsFor(caller.channel, options));
    return isRefusal(words) ? words : undefined;
  }

  view(caller: Caller, stamp?: string): Result<DuplicateView> {
    return this.#inRound(caller, stamp, (game) => this.#viewOf(game, caller.user.id));
  }

  /** Calls `listener` with the member's own view after each change, and each of their answers. Returns a way to stop. */
  subscribe(
    { channel, user }: Pick<Caller, 'channel' | 'user'>,
    listener: (view: Promise<DuplicateView>) => void,
  ): () => void {
    const topics = [keyOf(channel), `${keyOf(channel)}/${user.id}`];
    const notify = (game: Duplicate): void => listener(this.#viewOf(game, user.id));
    for (const topic of topics) this.#news.on(topic, notify);
    return () => topics.forEach((topic) => this.#news.off(topic, notify));
  }

  /** Seals an answer in place of the member's last, which it gives back. One that is refused leaves the last standing. */
  answer(caller: Caller, attempt: Attempt, stamp?: string): Result<RoundView & { replaced?: ScoredPlay }> {
    const { answers, totals, wordLists, now } = this.parts;
    const { channel, user } = caller;
    const memberKey = `${keyOf(channel)}/${user.id}`;
    const seal = async (game: Duplicate): Result<RoundView & { replaced?: ScoredPlay }> => {
      const [round, at] = [roundView(game), now()];
      const words = await wordLists.get(game.settings.language);
      if (isRefusal(words)) return words;
      const play = judge(round, attempt, words, game.settings.familyFriendly);
      if (isRefusal(play)) return withRack(play, round);
      const [replaced] = (await answers.get(roundOf(game), user.id))?.plays ?? [];
      if (isDeepStrictEqual(play, replaced)) return { ...round, answer: play };
      await totals.enrol(game.channel.guildId, user);
      await answers.save(roundOf(game), user.id, { name: user.name, plays: [play], at });
      this.#news.emit(memberKey, game);
      return { ...round, answer: play, replaced };
    };
    return this.#inRound(caller, stamp, (game) => this.#members.run(memberKey, () => seal(game)));
  }

  /** Where a word that is being typed fits, without scores. */
  suggest(caller: Caller, text: MoveText): Result<string[]> {
    const look = async (game: Duplicate): Result<string[]> => {
      const words = await this.parts.wordLists.get(game.settings.language);
      return isRefusal(words) ? words : placesOf(roundView(game), text, words);
    };
    return this.#inRound(caller, undefined, look, 'suggestion');
  }

  /** Ends the game with the rounds that are finished, for its host or a moderator. */
  async stop(caller: Caller): Result<undefined> {
    const { games, duplicates, now } = this.parts;
    let refusal = await games.admit(caller);
    if (refusal) return refusal;
    await duplicates.change(caller.channel, (game) => {
      if (!game || !openRound(game)) refusal = { refused: 'no-round' };
      else if (game.hostId !== caller.user.id && !caller.isModerator)
        refusal = { refused: 'not-yours-to-stop' };
      else return { ...game, stage: { ending: 'stopped', at: now() } };
      return game;
    });
    return refusal;
  }

  /** Whether an answer is in time is decided as it arrives, however long it then takes to store. */
  async #inRound<T>(
    caller: Caller,
    stamp: string | undefined,
    work: (game: Duplicate) => Result<T>,
    kind?: RequestKind,
  ): Result<T> {
    const { games, duplicates, outages, now } = this.parts;
    const [arrivedAt, current] = [now(), duplicates.find(caller.channel)];
    const meant = stamp ?? (current && stampOf(current));
    return (
      (await games.admit(caller, kind)) ??
      duplicates.whileUnchanged(caller.channel, async (stored): Result<T> => {
        const game = stored && excused(stored, outages.outage(), now());
        const round = openRound(game);
        if (!game || !round) return { refused: 'no-round' };
        return meant === stampOf(game) && arrivedAt < round.deadline ? work(game) : { refused: 'round-over' };
      })
    );
  }

  async #viewOf(game: Duplicate, userId: string): Promise<DuplicateView> {
    const answer = openRound(game) && (await this.parts.answers.get(roundOf(game), userId));
    return duplicateView(game, userId, answer?.plays[0]);
  }

  async #wordsFor({ guildId }: ChannelRef, { language }: DuplicateOptions): Result<WordList> {
    const { wordLists, serverSettings } = this.parts;
    return wordLists.get(language ?? (await serverSettings.get(guildId)).language ?? 'en');
  }

  async #start(caller: Caller, options: DuplicateOptions): Result<RoundView> {
    const { tables, serverSettings, duplicates, scheduler, totals, dealer, now } = this.parts;
    const { user, requestId } = caller;
    const channel = { ...caller.channel, guildId: caller.channel.guildId ?? '' };
    // This waits for a `/newgame` that is under way. A later one finds the channel occupied.
    const table = await tables.refresh(channel);
    if (table && !isOver(table)) return { refused: table.game ? 'game-running' : 'lobby-open' };
    // The last game's result is counted before it is replaced, and posted if it can be.
    await scheduler.catchUp(channel).catch((error: unknown) => {
      if (!(error instanceof CannotPostError)) throw error;
    });

    const server = await serverSettings.get(channel.guildId);
    const { rounds = ROUNDS.default, seconds = SECONDS.default, board = server.board } = options;
    const words = await this.#wordsFor(channel, options);
    if (isRefusal(words)) return words;
    const { language } = words.lexicon.tileSet;
    const deal = await dealer.deal(words.lexicon, EMPTY_BOARD);
    if (!deal) return { refused: 'no-puzzle' };
    await totals.enrol(channel.guildId, user);
    const game: Duplicate = {
      ...{ id: requestId, channel, hostId: user.id, results: [], standings: [] },
      settings: { rounds, seconds, board, language, familyFriendly: server.familyFriendly },
      stage: opened(deal, seconds, now()),
    };
    await duplicates.change(channel, () => game);
    return roundView(game);
  }
}
