import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { EnginePool } from '../../engine/pool.js';
import { InputError } from '../../input-error.js';
import type { WordList } from '../../lexicon/word-list.js';
import type { WordLists } from '../../lexicon/word-lists.js';
import { parseGcg } from '../../notation/parse-gcg.js';
import type { Action } from '../../rules/act.js';
import { HOUR } from '../../rules/durations.js';
import { checkPlay } from '../../rules/legality.js';
import { normalise } from '../../rules/placement.js';
import type { Placement } from '../../rules/placement.js';
import { isRefusal } from '../../rules/refusal.js';
import type { Refusal } from '../../rules/refusal.js';
import { decodeText } from '../../text-file.js';
import type { Archive } from '../archive.js';
import { finishedGameFor } from '../finished-games.js';
import type { Caller, GameService, Result } from '../game-service.js';
import { openRacks, requireHints, requireNoTournament } from '../peeking.js';
import type { Extension } from '../repositories.js';
import type { TableRepository } from '../table-repository.js';
import { ReviewQueue } from './review-queue.js';
import type { Progress } from './review-queue.js';
import { judgeTurns } from './review.js';
import type { Comparisons, Review } from './review.js';
import { transcriptOfGame, transcriptOfRecord } from './transcript.js';
import type { Transcript, Turn } from './transcript.js';
import { verdictOn } from './verdict.js';
import type { Verdict } from './verdict.js';

export interface ReviewParts {
  games: Pick<GameService, 'admit'>;
  tables: TableRepository;
  archive: Archive;
  engines: EnginePool;
  wordLists: WordLists;
  extensions: Extension[];
  log: Logger;
  /** The work that a deep review does for each turn. */
  rollouts?: number;
}

/** A game to review, with its deep comparisons if they have been made. */
interface Subject {
  id: string;
  transcript: Transcript;
  words: WordList;
  deep?: Comparisons;
}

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

/** Reviews of finished games and of GCG files, in the manner of `GameService`. An `id` is that of a `Review`. */
export class ReviewService {
  readonly #queue = new ReviewQueue<Comparisons>();
  readonly #files = new Map<string, Subject & { userId: string }>();
  /** The users who have a play being judged. One each, or a user could fill the queue that deep reviews wait in. */
  readonly #trying = new Set<string>();

  constructor(private readonly parts: ReviewParts) {}

  /** The deep review if there is one, and otherwise a first look. Without an id, of the last game finished here. */
  async open(caller: Caller, id?: string): Result<Review> {
    const subject = (await this.parts.games.admit(caller, 'review')) ?? (await this.#find(caller, id));
    return isRefusal(subject) ? subject : this.#reviewOf(subject);
  }

  /** A first look at a GCG record. It could be of what is in play, so it needs hints allowed, and no open rack. */
  async openFile(caller: Caller, fetchFile: () => Promise<Uint8Array | Refusal>): Result<Review> {
    const { games, tables, wordLists, extensions } = this.parts;
    const refusal = (await games.admit(caller, 'review')) ?? requireHints(await tables.find(caller.channel));
    const bytes = refusal ?? (await fetchFile());
    const transcript = isRefusal(bytes) ? bytes : readRecord(bytes);
    if (isRefusal(transcript)) return transcript;
    const { language } = transcript.tileSet;
    const racks = await openRacks(extensions, caller.channel.guildId, language);
    if (transcript.turns.some(({ position }) => racks.includes(position.rack)))
      return { refused: 'open-rack' };
    const words = await wordLists.get(language);
    if (isRefusal(words)) return words;

    const file = { id: FILE_PREFIX + randomUUID(), transcript, words, userId: caller.user.id };
    const [oldest = ''] = this.#files.set(file.id, file).keys();
    if (this.#files.size > FILES_HELD) this.#files.delete(oldest);
    this.#expire(file.id);
    return this.#reviewOf(file);
  }

  /** The deep review, after any that are waiting. It is `busy` if there are too many of those. */
  async deepen(caller: Caller, id: string, onProgress: Progress): Promise<Review | 'busy' | 'failed'> {
    try {
      const subject = await this.#find(caller, id);
      if (isRefusal(subject)) return 'failed';
      subject.deep ??= await this.#queue.join(id, caller.user.id, onProgress, (report, signal) =>
        this.#analyse(subject, report, signal),
      );
      return subject.deep ? await this.#reviewOf(subject) : 'busy';
    } catch (err) {
      this.parts.log.warn({ err, ...caller.channel }, 'Could not finish a review');
      return 'failed';
    }
  }

  /** Judges another play in place of the one made in a turn, counted from 1. */
  async tryPlay(caller: Caller, id: string, number: number, typed: Placement): Result<Verdict> {
    const { games, engines, rollouts = ROLLOUTS } = this.parts;
    const subject = (await games.admit(caller, 'review')) ?? (await this.#find(caller, id));
    if (isRefusal(subject)) return subject;
    const { transcript, words } = subject;
    const turn = transcript.turns[number - 1];
    if (!turn?.isKnown) return { refused: 'stale' };
    const { position } = turn;
    const placement = normalise(position.board, typed);
    const scoring = checkPlay(position, placement, words.has);
    if (isRefusal(scoring)) return scoring;
    const tried: Turn = {
      ...turn,
      action: { type: 'play', placement },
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

  /** Apart from `openFile`, so that the timer does not hold the file. */
  #expire(id: string): void {
    setTimeout(() => this.#files.delete(id), FILE_LIFETIME).unref();
  }

  async #find(caller: Caller, id?: string): Result<Subject> {
    const { tables, archive, wordLists } = this.parts;
    const refusal = requireNoTournament(await tables.find(caller.channel));
    if (refusal) return refusal;
    if (id?.startsWith(FILE_PREFIX)) {
      const file = this.#files.get(id);
      return file?.userId === caller.user.id ? file : { refused: 'file-gone' };
    }
    const game = await finishedGameFor(tables, caller, id);
    if (isRefusal(game)) return game;
    const [words, kept] = await Promise.all([
      wordLists.get(game.settings.language),
      archive.findReview(game.id),
    ]);
    if (isRefusal(words)) return words;
    const deep = kept?.wordList === words.name ? kept.comparisons : undefined;
    return { id: game.id, transcript: transcriptOfGame(game), words, deep };
  }

  async #reviewOf(subject: Subject): Promise<Review> {
    const { id, transcript, words, deep } = subject;
    const turns = judgeTurns(transcript, deep ?? (await this.#compare(subject, 0)), words);
    return { ...transcript, id, wordList: words.name, isDeep: !!deep, turns };
  }

  async #analyse(subject: Subject, report: Progress, signal: AbortSignal): Promise<Comparisons> {
    const { archive, rollouts = ROLLOUTS } = this.parts;
    const { id, transcript, words } = subject;
    const share = Math.ceil(rollouts * Math.min(1, FULL_TURNS / transcript.turns.length));
    const comparisons = await this.#compare(subject, share, (done) => {
      signal.throwIfAborted();
      report(done);
    });
    await archive.keepReview(id, { wordList: words.name, comparisons });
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
          ? await this.parts.engines.compare(turn.position, effectOf(turn), rollouts, words.lexicon)
          : null,
      );
    }
    return comparisons;
  }
}

/** A withdrawn play, like a turn lost by a challenge, is worth what a pass is. */
const effectOf = ({ action, withdrawn }: Turn): Action =>
  withdrawn || action.type === 'challenge' ? { type: 'pass' } : action;

function readRecord(bytes: Uint8Array): Transcript | Refusal {
  try {
    const record = parseGcg(decodeText(bytes));
    const turns = record.events.filter(({ type }) => type === 'play' || type === 'scoreless');
    return turns.length > MAX_TURNS
      ? { refused: 'long-record', limit: MAX_TURNS }
      : transcriptOfRecord(record);
  } catch (error) {
    if (error instanceof InputError) return { refused: 'bad-record', cause: error.message };
    throw error;
  }
}
