import { CannotPostError } from '../games/announcer.js';
import type { Background } from '../games/background.js';
import type { OutageTracker } from '../games/outages.js';
import { monthOf } from '../games/statistics.js';
import { keyOf } from '../games/table.js';
import type { ChannelRef, PostedMessage } from '../games/table.js';
import { REAL_TIME, Timers } from '../games/timers.js';
import type { Time } from '../games/timers.js';
import type { WordLists } from '../lexicon/word-lists.js';
import { Queues } from '../queues.js';
import { HOUR, SECOND } from '../rules/durations.js';
import { laidLetters } from '../rules/placement.js';
import { isRefusal } from '../rules/refusal.js';
import { tilesOf, without } from '../rules/tiles.js';
import type { AnswerRepository } from './answer-repository.js';
import type { Dealer } from './dealer.js';
import type { DuplicateRepository } from './duplicate-repository.js';
import { duplicateView, resultView } from './duplicate-view.js';
import type { DuplicateView, ResultView } from './duplicate-view.js';
import { boardOf, endingOf, excused, opened, openRound, roundOf, withAnswers } from './duplicate.js';
import type { Deal, Duplicate, DuplicateEnding } from './duplicate.js';
import type { TotalsRepository } from './totals-repository.js';

const FIRST_RETRY = SECOND / 2;
/** Where the bot may not post, only a person can mend that. */
const FIRST_POST_RETRY = 30 * SECOND;
const LAST_RETRY = HOUR;

type Sent = Pick<PostedMessage, 'messageId' | 'isPlain'>;

export interface DuplicatePublisher {
  /** Posts a round or the game's end, never twice, and gives nothing if the channel is gone. */
  showRound(channel: ChannelRef, view: DuplicateView): Promise<Sent | undefined>;
  /** Corrects the deadline on the round that stands. */
  updateRound(channel: ChannelRef, sent: Sent, view: DuplicateView): Promise<void>;
  /** Leaves an earlier message only the result that it told, if it told one. */
  shrinkRound(channel: ChannelRef, messageId: string, view: DuplicateView, told?: ResultView): Promise<void>;
}

interface Parts {
  duplicates: DuplicateRepository;
  answers: AnswerRepository;
  totals: TotalsRepository;
  dealer: Dealer;
  wordLists: WordLists;
  publisher: DuplicatePublisher;
  outages: OutageTracker;
  background: Background;
  time: Time;
}

/** Sees to whatever a stored duplicate game is waiting for: its deadline, its post, or the count of its result. */
export class DuplicateScheduler {
  readonly #deadlines: Timers;
  readonly #retries = new Timers(REAL_TIME);
  readonly #posts = new Queues();
  #stopped = false;

  constructor(private readonly parts: Parts) {
    this.#deadlines = new Timers(parts.time);
    parts.duplicates.on('changed', ({ channel }) => this.#follow(channel));
  }

  /** Gives every game its downtime back. It fails if that was not stored, so that the outage is not forgotten. */
  async resumeAll(): Promise<void> {
    const { duplicates, outages, time } = this.parts;
    for (const { channel } of duplicates.all()) {
      await duplicates.change(channel, (game) => game && excused(game, outages.outage(), time.now()));
      this.#follow(channel);
    }
  }

  /** Brings the channel up to date. A game that is over is then counted and deleted. */
  catchUp(channel: ChannelRef): Promise<void> {
    const { duplicates } = this.parts;
    return this.#posts.run(keyOf(channel), async () => {
      const game = duplicates.find(channel);
      if (!game) return;
      if (openRound(game)) return this.#announce(game);
      // A result counts even where it cannot be posted.
      await this.#announce(game).finally(() => this.#count(game));
      await this.#delete(game);
    });
  }

  stop(): void {
    this.#stopped = true;
    this.#deadlines.clearAll();
    this.#retries.clearAll();
  }

  #follow(channel: ChannelRef, delayMs = FIRST_RETRY): void {
    if (this.#stopped) return;
    const work = this.#process(channel).catch((error: unknown) => {
      const least = error instanceof CannotPostError ? FIRST_POST_RETRY : 0;
      const wait = Math.min(Math.max(delayMs, least), LAST_RETRY);
      if (!this.#stopped)
        this.#retries.set(keyOf(channel), Date.now() + wait, () => this.#follow(channel, 2 * wait));
      throw error;
    });
    this.parts.background.run(`process the duplicate game ${keyOf(channel)}`, work);
  }

  /** A timer only asks for a check. One missed in an outage is made up when the outage ends. */
  async #process(channel: ChannelRef): Promise<void> {
    const { duplicates, outages, time } = this.parts;
    const round = openRound(duplicates.find(channel));
    if (!round) this.#deadlines.clear(keyOf(channel));
    else if (time.now() < round.deadline)
      this.#deadlines.set(keyOf(channel), round.deadline, () => this.#follow(channel));
    else if (!outages.isDown) await duplicates.change(channel, (game) => game && this.#closeIfDue(game));
    await this.catchUp(channel);
  }

  async #closeIfDue(stored: Duplicate): Promise<Duplicate> {
    const { answers, outages, time } = this.parts;
    const game = excused(stored, outages.outage(), time.now());
    const round = openRound(game);
    if (!round || time.now() < round.deadline) return game;

    const after = withAnswers(game, round, await answers.all(roundOf(game)));
    const kept = without(round.rack, tilesOf(laidLetters(after.results.at(-1)!.played.placement)));
    const next = endingOf(after) ?? (await this.#deal(after, kept));
    const now = time.now();
    return {
      ...after,
      stage: typeof next === 'string' ? { ending: next, at: now } : opened(next, game.settings.seconds, now),
    };
  }

  async #deal(game: Duplicate, kept: string): Promise<Deal | DuplicateEnding> {
    const words = await this.parts.wordLists.get(game.settings.language);
    if (isRefusal(words)) return 'words';
    return (await this.parts.dealer.deal(words.lexicon, boardOf(game), kept)) ?? 'tiles';
  }

  async #announce(game: Duplicate): Promise<void> {
    const { duplicates, publisher, background } = this.parts;
    const { channel, posted: previous } = game;
    const view = duplicateView(game);
    const [results, { deadline }] = [game.results.length, view];
    if (previous?.results === results && previous.deadline === deadline) return;

    const isOnlyDowntime = previous?.results === results && deadline !== undefined;
    const sent = isOnlyDowntime ? previous : await publisher.showRound(channel, view);
    if (!sent) return this.#delete(game);
    await duplicates.change(channel, (latest) =>
      latest?.id === game.id ? { ...latest, posted: { ...sent, results, deadline } } : latest,
    );
    if (isOnlyDowntime) background.run('correct a deadline', publisher.updateRound(channel, sent, view));
    else if (previous) {
      const told = resultView(game, previous.results);
      background.run('shrink the last round', publisher.shrinkRound(channel, previous.messageId, view, told));
    }
  }

  /** Nobody wins a game alone. */
  async #count({ id, channel, standings, stage }: Duplicate): Promise<void> {
    if (!stage.ending) return;
    const winning = standings.length > 1 ? standings[0]?.score : undefined;
    const results = standings.map(({ userId, score }) => ({
      id,
      userId,
      points: score,
      won: score === winning,
    }));
    await this.parts.totals.count(channel.guildId, 'duplicate', monthOf(stage.at), results);
  }

  async #delete({ id, channel }: Duplicate): Promise<void> {
    await this.parts.duplicates.change(channel, (latest) => (latest?.id === id ? undefined : latest));
  }
}
