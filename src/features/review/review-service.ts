import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import { InputError } from '../../core/input-error.js';
import { isSameName } from '../../core/lexicon/list-settings.js';
import { coversRack, isMuchTheSameBoard } from '../../core/lexicon/overlap.js';
import type { WordList } from '../../core/lexicon/word-list.js';
import type { ListOptions, WordLists } from '../../core/lexicon/word-lists.js';
import { lexiconName } from '../../core/notation/gcg.js';
import { parseGcg } from '../../core/notation/parse-gcg.js';
import type { Action } from '../../core/rules/act.js';
import { HOUR } from '../../core/rules/durations.js';
import { type BoardAndRack, checkPlay } from '../../core/rules/legality.js';
import { normalise, type Placement } from '../../core/rules/placement.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { RACK_SIZE } from '../../core/rules/tiles.js';
import type { Language } from '../../core/tilesets/tile-set.js';
import { type Caller, channelAt } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { RateLimit } from '../../platform/rate-limits.js';
import type { Collection } from '../../platform/store/collection.js';
import type { HistoryService } from '../history/history-service.js';
import {
  bearsOnGame,
  isChallengeable,
  type LookupLimits,
  lookupLimitsOf,
  requireLookupsAllowed,
} from '../play/lookup-rules.js';
import { archiveKeyOf } from '../play/tables/archive.js';
import { GAMES_KEPT_FOR, type TableRepository } from '../play/tables/table-repository.js';
import type { ServerSettingsRepository } from '../settings/server-settings.js';
import type { Refusal, Result } from './messages/index.js';
import { type Progress, ReviewQueue } from './review-queue.js';
import { type Comparisons, judgeTurns, type Review, wordsMadeIn } from './review.js';
import { keptReview } from './schema.js';
import { type Transcript, transcriptOfGame, transcriptOfRecord, type Turn } from './transcript.js';
import { type Verdict, verdictOn } from './verdict.js';

export interface ReviewDependencies extends Platform {
  tables: TableRepository;
  serverSettings: ServerSettingsRepository;
  history: HistoryService;
  /** The work that a deep review does for each turn. */
  rollouts?: number;
}

/** A game to review, with its deep comparisons if they have been made. */
interface Subject {
  id: string;
  transcript: Transcript;
  words: WordList;
  deep?: Comparisons;
  /** Where its deep review is kept. A file's is not. */
  key?: string;
}

const REVIEWS: RateLimit = { perMinute: 20 };
const ROLLOUTS = 2000;
/** About how long a play takes to judge. */
const TRY_SECONDS = 2;
/** A longer game shares out the work of so many turns. */
const FULL_TURNS = 40;
/** In a file. The longest real games have a third as many. */
export const MAX_TURNS = 150;
const FILE_PREFIX = 'file-';
/** Files are held in memory alone, for their buttons. */
const FILES_HELD = 50;
const FILE_LIFETIME = HOUR;

/** Reviews of finished games and of GCG files. An `id` is that of a `Review`. */
export class ReviewService {
  readonly #queue = new ReviewQueue<Comparisons>();
  readonly #files = new LRUCache<string, Subject & { userId: string }>({
    max: FILES_HELD,
    ttl: FILE_LIFETIME,
    ttlAutopurge: true,
  });
  readonly #kept: Collection<z.infer<typeof keptReview>>;
  /** The users who have a play being judged. One each, or a user could fill the queue that deep reviews wait in. */
  readonly #trying = new Set<string>();

  constructor(private readonly dependencies: ReviewDependencies) {
    // Under its game's key, so that it goes when that does.
    this.#kept = dependencies.collections.define({
      name: 'reviews',
      scope: 'server/channel/time/game',
      schema: keptReview,
      keepFor: GAMES_KEPT_FOR,
    });
  }

  /** The deep review if there is one, and otherwise a first look. Without an id, of the last game finished here. */
  async open(caller: Caller, id?: string): Result<Review> {
    const subject =
      (await this.dependencies.checkRateLimit(caller, REVIEWS)) ?? (await this.#find(caller, id));
    return isRefusal(subject) ? subject : this.#reviewOf(caller, subject);
  }

  /**
   * A first look at a GCG record. It could be of what is in play, so the limits on searches apply.
   * `language` overrides the tiles that the record names or suggests.
   */
  async openFile(
    caller: Caller,
    fetchFile: () => Promise<Uint8Array | Refusal>,
    language?: Language,
  ): Result<Review> {
    const { checkRateLimit, tables, serverSettings, wordLists } = this.dependencies;
    const flooding = await checkRateLimit(caller, REVIEWS);
    if (flooding) return flooding;
    const limits = await lookupLimitsOf(this.dependencies, tables, caller);
    const bytes = limits.noSearches ?? (await fetchFile());
    const transcript = isRefusal(bytes) ? bytes : readRecord(bytes, language);
    if (isRefusal(transcript)) return transcript;
    const refusal = requireNotInPlay(limits, transcript.turns);
    if (refusal) return refusal;
    const server = await serverSettings.get(caller.channel.guildId);
    const words = await wordLists.resolve(listNamedIn(transcript, wordLists), server);
    if (isRefusal(words)) return words;

    const file = { id: FILE_PREFIX + randomUUID(), transcript, words, userId: caller.user.id };
    this.#files.set(file.id, file);
    return this.#reviewOf(caller, file);
  }

  /** The deep review, after any that are waiting. It is `busy` if there are too many of those. */
  async deepen(caller: Caller, id: string, onProgress: Progress): Promise<Review | 'busy' | 'failed'> {
    try {
      const subject = await this.#find(caller, id);
      if (isRefusal(subject)) return 'failed';
      subject.deep ??= await this.#queue.join(id, caller.user.id, onProgress, (report, signal) =>
        this.#analyse(subject, report, signal),
      );
      return subject.deep ? await this.#reviewOf(caller, subject) : 'busy';
    } catch (err) {
      this.dependencies.log.warn({ err, ...caller.channel }, 'Could not finish a review');
      return 'failed';
    }
  }

  /** Judges another play in place of the one made in a turn, counted from 1. */
  async tryPlay(caller: Caller, id: string, number: number, typed: Placement): Result<Verdict> {
    const { checkRateLimit, engines, rollouts = ROLLOUTS } = this.dependencies;
    const subject = (await checkRateLimit(caller, REVIEWS)) ?? (await this.#find(caller, id));
    if (isRefusal(subject)) return subject;
    const { transcript, words } = subject;
    const turn = transcript.turns[number - 1];
    if (!turn?.isKnown) return { refused: 'stale' };
    const { position } = turn;
    const placement = normalise(position.board, typed);
    const action: Action = { type: 'play', placement };
    const laid = checkPlay(position, placement, () => true);
    if (isRefusal(laid)) return laid;
    const limits = await lookupLimitsOf(this.dependencies, this.dependencies.tables, caller);
    if (limits.noLookups) return limits.noLookups;
    if (
      wordsMadeIn({ position, action }).some((tiles) =>
        bearsOnGame(limits, { tileSet: position.tileSet, tiles }),
      )
    )
      return { refused: 'record-bears-on-game' };
    const scoring = checkPlay(position, placement, words.has);
    if (isRefusal(scoring)) return scoring;
    const tried: Turn = {
      ...turn,
      action,
      score: scoring.score,
      withdrawn: false,
    };
    const userId = caller.user.id;
    if (this.#trying.has(userId)) return { refused: 'flooding', seconds: TRY_SECONDS };
    this.#trying.add(userId);
    const comparing = engines.compare(position, tried.action, rollouts, words.lexicon);
    return verdictOn(tried, await comparing.finally(() => this.#trying.delete(userId)));
  }

  /** Every deep review under way fails. */
  stop(): void {
    this.#queue.stop();
  }

  async #find(caller: Caller, id?: string): Result<Subject> {
    const { tables, history, wordLists } = this.dependencies;
    if (id?.startsWith(FILE_PREFIX)) {
      const limits = await lookupLimitsOf(this.dependencies, tables, caller);
      const file = this.#files.get(id);
      if (file?.userId !== caller.user.id) return { refused: 'file-gone' };
      return limits.noSearches ?? requireNotInPlay(limits, file.transcript.turns) ?? file;
    }
    // Nobody can choose the words of a game that is over, so it is barred only beside one that forbids look-ups.
    const table =
      requireLookupsAllowed(await tables.find(caller.channel)) ?? (await history.findFinished(caller, id));
    if (isRefusal(table)) return table;
    const [{ game }, key] = [table, archiveKeyOf(table)];
    const [words, kept] = await Promise.all([wordLists.of(game.settings), this.#kept.get(key)]);
    if (isRefusal(words)) return words;
    const isCurrent = kept?.lexicon ? kept.lexicon === words.lexicon.id : kept?.wordList === words.name;
    return {
      id: game.id,
      key,
      transcript: transcriptOfGame(game),
      words,
      deep: isCurrent ? kept?.comparisons : undefined,
    };
  }

  async #reviewOf(caller: Caller, subject: Subject): Promise<Review> {
    const { id, transcript, words, deep } = subject;
    const limits = await lookupLimitsOf(this.dependencies, this.dependencies.tables, caller);
    // A file can hold any word, so one that the caller may not look up is never marked as a phony.
    const passes = (tiles: string): boolean =>
      words.has(tiles) || bearsOnGame(limits, { tileSet: transcript.tileSet, tiles });
    const turns = judgeTurns(transcript, deep ?? (await this.#compare(subject, 0)), passes);
    return { ...transcript, id, wordList: words.name, isDeep: !!deep, turns };
  }

  async #analyse(subject: Subject, report: Progress, signal: AbortSignal): Promise<Comparisons> {
    const { rollouts = ROLLOUTS } = this.dependencies;
    const { key, transcript, words } = subject;
    const share = Math.ceil(rollouts * Math.min(1, FULL_TURNS / transcript.turns.length));
    const comparisons = await this.#compare(subject, share, (done) => {
      signal.throwIfAborted();
      report(done);
    });
    if (key) {
      await this.#kept.change(key, () => ({ wordList: words.name, lexicon: words.lexicon.id, comparisons }));
      // Its game may have been deleted meanwhile.
      const { tables } = this.dependencies;
      if (!(await tables.find(channelAt(key))) && !(await tables.archive.games.get(key)))
        await this.#kept.delete(key);
    }
    return comparisons;
  }

  /** A job for each turn, so that other work can come between them. */
  async #compare(
    { transcript, words }: Subject,
    rollouts: number,
    beforeEach?: Progress,
  ): Promise<Comparisons> {
    const comparisons: Comparisons = [];
    for (const turn of transcript.turns) {
      beforeEach?.(comparisons.length);
      comparisons.push(
        turn.isKnown
          ? await this.dependencies.engines.compare(turn.position, effectOf(turn), rollouts, words.lexicon)
          : null,
      );
    }
    return comparisons;
  }
}

/** A record's language, and the list that it names if the bot has that. */
function listNamedIn({ tileSet: { language }, lexicon = '' }: Transcript, lists: WordLists): ListOptions {
  const isNamed = (name: string): boolean => isSameName(lexiconName(name), lexiconName(lexicon));
  return { language, list: lexicon ? lists.namesOf(language).find(isNamed) : undefined };
}

/** Refuses a record that has the board or the rack of a position in play, or a word that is open to challenge. */
function requireNotInPlay(limits: LookupLimits, turns: Turn[]): Refusal | undefined {
  // The few tiles of an endgame are on many a rack, so only a full rack tells a position.
  const isRecorded = (open: BoardAndRack): boolean =>
    turns.some(
      ({ position }) =>
        isMuchTheSameBoard(open, position) ||
        (open.rack.length === RACK_SIZE &&
          coversRack({ tileSet: position.tileSet, tiles: position.rack }, open)),
    );
  if (limits.rounds.some(isRecorded)) return { refused: 'open-rack' };
  const words = turns.flatMap((turn) =>
    wordsMadeIn(turn).map((tiles) => ({ tileSet: turn.position.tileSet, tiles })),
  );
  return limits.games.some(isRecorded) || words.some((word) => isChallengeable(limits, word))
    ? { refused: 'record-bears-on-game' }
    : undefined;
}

/** A withdrawn play, like a turn lost by a challenge, is worth what a pass is. */
const effectOf = ({ action, withdrawn }: Turn): Action =>
  withdrawn || action.type === 'challenge' ? { type: 'pass' } : action;

function readRecord(bytes: Uint8Array, language?: Language): Transcript | Refusal {
  try {
    const record = parseGcg(bytes, language);
    const turns = record.events.filter(({ type }) => type === 'play' || type === 'scoreless');
    return turns.length > MAX_TURNS
      ? { refused: 'long-record', limit: MAX_TURNS }
      : transcriptOfRecord(record);
  } catch (error) {
    if (error instanceof InputError) return { refused: 'bad-record', cause: error.message };
    throw error;
  }
}
