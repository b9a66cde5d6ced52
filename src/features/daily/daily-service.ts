import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { WordList } from '../../core/lexicon/word-list.js';
import { storedList } from '../../core/lexicon/word-lists.js';
import type { MoveText } from '../../core/notation/move.js';
import type { BoardStyle } from '../../core/rules/choices.js';
import type { BoardAndRack } from '../../core/rules/legality.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { tileSetOf, withCustomaryBoard } from '../../core/tilesets/index.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import { type Caller, memberKey, memberOf, type MemberRef } from '../../platform/caller.js';
import { type Platform, requireNotBanned } from '../../platform/platform.js';
import { Queues } from '../../platform/queues.js';
import { type RateLimit, SUGGESTIONS } from '../../platform/rate-limits.js';
import type { ServerSettingsRepository } from '../settings/server-settings.js';
import type { Answer, Answers } from '../shared-rack/answers.js';
import {
  type Attempt,
  bestOf,
  judge,
  percentOf,
  placesOf,
  type ScoredPlay,
  withPlaces,
  withRack,
} from '../shared-rack/judge.js';
import { serversOf } from '../shared-rack/servers.js';
import type { AnswerStats } from '../stats/answer-stats.js';
import type { Bans } from '../stats/bans.js';
import { dateOf, type Day, dayOf, lengthOf, startOf } from '../stats/days.js';
import { monthOf } from '../stats/game-totals.js';
import { PLACES_SHOWN } from '../stats/rankings.js';
import type { Refusal, Result } from './messages/index.js';
import type { Puzzles, StoredPuzzle } from './puzzles.js';
import { puzzleOn, type ServerDailies, type ServerDaily } from './server-dailies.js';
import { TRIES, type TriesLeft } from './tries.js';

/** A day's puzzle as anyone may see it. */
export interface DailyBoard extends BoardAndRack {
  day: Day;
  date: string;
  endsAt: number;
  style: BoardStyle;
  /** Its name. */
  wordList: string;
  serverStreak: number;
  /** The answer to the day before, if the server had a puzzle then. */
  yesterday?: ScoredPlay & { tileSet: TileSet };
}

/** The puzzle with one member's own tries. */
export interface DailyView extends DailyBoard {
  tries: (ScoredPlay & { percent: number })[];
  /** None once the best play has been found. */
  triesLeft: number;
  streak: number;
}

/** A result that spoils nothing. */
export interface SharedResult {
  date: string;
  percents: number[];
  streak: number;
}

export interface DailyPost extends DailyBoard {
  /** How many answered yesterday, and the first of them. Their `score` is a percentage. */
  answered: number;
  standings: { place: number; name: string; score: number }[];
}

export interface DailyDependencies extends Platform {
  serverSettings: ServerSettingsRepository;
  puzzles: Puzzles;
  dailies: ServerDailies;
  answers: Answers;
  answerStats: AnswerStats;
  banned: Bans;
  tries: TriesLeft;
}

type DailyPuzzle = StoredPuzzle & BoardAndRack;

interface Today {
  guildId: string;
  day: Day;
  puzzle: DailyPuzzle;
  words: WordList;
  server: ServerDaily;
}

/**
 * All that a member can do with the daily puzzle. A `day` is the one that a button
 * or a board was made for, and is refused once it is over.
 */
export class DailyService {
  readonly #members = new Queues();
  readonly #changes = new EventEmitter<Record<string, [DailyView]>>().setMaxListeners(0);

  constructor(private readonly dependencies: DailyDependencies) {}

  /** Counts the member's answer again, in case a crash kept it out of their totals and they have no try left. */
  view(caller: Caller, day?: Day): Result<DailyView> {
    return this.#asMember(caller, day, async (today, answer) => {
      if (answer) return this.#count(today, caller, answer);
      // With a record here, they are known to have seen this server's puzzle wherever they look words up.
      await this.dependencies.answerStats.enrol(today.guildId, caller.user);
      return this.#viewOf(today, caller);
    });
  }

  /** Today's puzzles on the user's servers, where they have tries left. */
  async openPositions(member: MemberRef): Promise<BoardAndRack[]> {
    const { collections, dailies, puzzles, answers, time } = this.dependencies;
    const day = dayOf(time.now());
    const positions = (await serversOf(collections, member)).map(async (guildId) => {
      const opened = puzzleOn(await dailies.get(guildId), day);
      const puzzle = opened && (await puzzles.find(opened));
      if (!opened || !puzzle) return [];
      const answer = await answers.get(roundOf({ guildId, day }), member.userId);
      const left = await this.#triesLeft({ guildId, day, puzzle }, member.userId, answer);
      return left > 0 ? [{ tileSet: tileSetOf(opened), board: puzzle.board, rack: puzzle.rack }] : [];
    });
    return (await Promise.all(positions)).flat();
  }

  /** Calls `listener` after each of the member's tries. Returns a way to stop. */
  subscribe(member: Pick<Caller, 'channel' | 'user'>, listener: (view: DailyView) => void): () => void {
    this.#changes.on(keyOf(member), listener);
    return () => this.#changes.off(keyOf(member), listener);
  }

  /** Scores a try. One that is refused costs none, and nor does the same play again. */
  answer(caller: Caller, attempt: Attempt, day?: Day): Result<DailyView> {
    const { serverSettings } = this.dependencies;
    return this.#asMember<DailyView>(caller, day, async (today, before) => {
      const { puzzle, words, guildId } = today;
      const { familyFriendly } = await serverSettings.get(guildId);
      const play = judge(puzzle, attempt, words, familyFriendly);
      // A double tap. Counting it again also mends a crash between the answer and the totals.
      if (before && isDeepStrictEqual(play, before.plays.at(-1))) return this.#count(today, caller, before);
      if ((await this.#triesLeft(today, caller.user.id, before)) === 0) {
        // Where they live it may be a new day, so this keeps their streak up.
        if (before) await this.#count(today, caller, before);
        return { refused: 'no-tries-left' };
      }
      if (isRefusal(play)) return withRack(play, puzzle);
      if (before?.plays.some((tried) => isDeepStrictEqual(tried, play))) return { refused: 'already-tried' };
      const view = await this.#count(today, caller, await this.#save(today, caller, before, play));
      this.#changes.emit(keyOf(caller), view);
      return view;
    });
  }

  /** Where a word that is being typed fits, without scores. */
  suggest(caller: Caller, text: MoveText): Result<string[]> {
    const look = ({ puzzle, words }: Today): Result<string[]> =>
      Promise.resolve(placesOf(puzzle, text, words));
    return this.#asMember(caller, undefined, look, SUGGESTIONS);
  }

  /** Has the member's result posted, once for each try. It counts as shared only if `post` says that it is. */
  share(
    caller: Caller,
    day: Day,
    post: (result: SharedResult) => Promise<boolean>,
  ): Result<SharedResult & { isPosted: boolean }> {
    return this.#asMember<SharedResult & { isPosted: boolean }>(caller, day, async (today, answer) => {
      if (!answer) return { refused: 'nothing-to-share' };
      if (answer.shared === answer.plays.length) return { refused: 'already-shared' };
      const { date, tries, streak } = await this.#viewOf(today, caller, answer);
      const result = { date, percents: tries.map(({ percent }) => percent), streak };
      const isPosted = await post(result);
      if (isPosted)
        await this.dependencies.answers.save(roundOf(today), caller.user.id, {
          ...answer,
          shared: tries.length,
        });
      return { ...result, isPosted };
    });
  }

  /** What the server's daily channel is told. */
  async post(guildId: string, day: Day): Promise<DailyPost | Refusal> {
    const today = await this.#open(guildId, day);
    if (isRefusal(today)) return today;
    const board = await this.#boardOf(today);
    const banned = await this.dependencies.banned.of(guildId);
    const all = await this.dependencies.answers.all(roundOf({ guildId, day: day - 1 }));
    const answers = all.filter(({ userId }) => !banned.has(userId));
    const best = board.yesterday?.score ?? 0;
    const rows = answers.map(({ name, plays }) => ({ name, score: percentOf(topScore(plays), best) }));
    const standings = withPlaces(rows.sort((a, b) => b.score - a.score).slice(0, PLACES_SHOWN));
    return { ...board, answered: answers.length, standings };
  }

  /** A member's requests take turns, so that two at once cannot share a try. */
  async #asMember<T>(
    caller: Caller,
    day: Day | undefined,
    work: (today: Today, answer?: Answer) => Result<T>,
    limit?: RateLimit,
  ): Result<T> {
    const { checkRateLimit, answers, time } = this.dependencies;
    const { channel, user } = caller;
    const refusal =
      (await checkRateLimit(caller, limit)) ?? (await requireNotBanned(this.dependencies, memberOf(caller)));
    if (refusal) return refusal;
    return this.#members.acquire(keyOf(caller), async (): Result<T> => {
      if (day !== undefined && day !== dayOf(time.now())) return { refused: 'puzzle-over' };
      const today = await this.#open(channel.guildId ?? '', dayOf(time.now()));
      return isRefusal(today) ? today : work(today, await answers.get(roundOf(today), user.id));
    });
  }

  async #open(guildId: string, day: Day): Promise<Today | Refusal> {
    const { serverSettings, dailies, puzzles, wordLists } = this.dependencies;
    const before = puzzleOn(await dailies.get(guildId), day);
    const words = await (before
      ? wordLists.of(before)
      : wordLists.resolve({}, await serverSettings.get(guildId)));
    if (isRefusal(words)) return words;
    const opened = before ?? withCustomaryBoard({ day, ...storedList(words) });
    const tileSet = tileSetOf(opened);
    const puzzle = await puzzles.get(opened, words.lexicon);
    if (!puzzle) return { refused: 'no-puzzle' };
    const server = await dailies.open(guildId, opened);
    // Another request may have opened the day first, with the settings that the server had then.
    if (puzzleOn(server, day)?.wordListId !== opened.wordListId) return this.#open(guildId, day);
    return { guildId, day, puzzle: { ...puzzle, tileSet }, words, server };
  }

  async #save(today: Today, { user }: Caller, before: Answer | undefined, play: ScoredPlay): Promise<Answer> {
    const { answerStats, answers, time } = this.dependencies;
    const at = before && topScore(before.plays) >= play.score ? before.at : time.now();
    const allowed = before ? before.allowed : await this.#triesLeft(today, user.id);
    const answer = { ...before, allowed, name: user.name, plays: [...(before?.plays ?? []), play], at };
    await answerStats.enrol(today.guildId, user);
    await answers.save(roundOf(today), user.id, answer);
    return answer;
  }

  async #count(today: Today, caller: Caller, answer: Answer): Promise<DailyView> {
    const { answerStats, dailies, tries } = this.dependencies;
    const { guildId, day, puzzle } = today;
    await tries.set(roundOf(today), caller.user.id, await this.#triesLeft(today, caller.user.id, answer));
    const points = percentOf(topScore(answer.plays), puzzle.best.score);
    const result = { id: dateOf(day), userId: caller.user.id, points, won: points === 100, day };
    // A request from just before midnight may yet count yesterday's again.
    await answerStats.count(
      { guildId, kind: 'daily', month: monthOf(startOf(day)) },
      [result],
      (date) => date >= dateOf(day - 1),
    );
    const server = await dailies.recordAnswer(guildId, day);
    return this.#viewOf({ ...today, server }, caller, answer);
  }

  async #viewOf(today: Today, { user }: Caller, answer?: Answer): Promise<DailyView> {
    const { guildId, puzzle } = today;
    const [board, totals] = await Promise.all([
      this.#boardOf(today),
      this.dependencies.answerStats.get(guildId, user.id),
    ]);
    return {
      ...board,
      tries:
        answer?.plays.map((play) => ({ ...play, percent: percentOf(play.score, puzzle.best.score) })) ?? [],
      triesLeft: await this.#triesLeft(today, user.id, answer),
      streak: lengthOf(totals?.streak, this.dependencies),
    };
  }

  async #triesLeft(
    today: Pick<Today, 'guildId' | 'day'> & { puzzle: StoredPuzzle },
    userId: string,
    answer?: Answer,
  ): Promise<number> {
    if (!answer) return this.dependencies.tries.get(roundOf(today), userId);
    const { plays, allowed = TRIES } = answer;
    return topScore(plays) >= today.puzzle.best.score ? 0 : allowed - plays.length;
  }

  async #boardOf({
    guildId,
    day,
    server,
    words,
    puzzle: { board, rack, tileSet },
  }: Today): Promise<DailyBoard> {
    const { puzzles, serverSettings } = this.dependencies;
    const dayBefore = puzzleOn(server, day - 1);
    const last = dayBefore && (await puzzles.find(dayBefore));
    return {
      ...{ board, rack, tileSet, day },
      date: dateOf(day),
      endsAt: startOf(day + 1),
      style: (await serverSettings.get(guildId)).board,
      wordList: words.name,
      serverStreak: lengthOf(server.streak, this.dependencies),
      yesterday: dayBefore && last && { ...last.best, tileSet: tileSetOf(dayBefore) },
    };
  }
}

const keyOf = (caller: Pick<Caller, 'channel' | 'user'>): string => memberKey(memberOf(caller));

const roundOf = ({ guildId, day }: Pick<Today, 'guildId' | 'day'>): string => `${guildId}/${day}`;

const topScore = (plays: ScoredPlay[]): number => bestOf(plays)?.score ?? 0;
