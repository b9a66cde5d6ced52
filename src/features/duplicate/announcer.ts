import { channelAt, channelKey, type ChannelRef } from '../../platform/caller.js';
import { lines, MARKDOWN } from '../../platform/discord/markdown.js';
import { BlockedError, type Job } from '../../platform/jobs/job.js';
import { type Platform, removeChannel } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import type { AnswerStats } from '../stats/answer-stats.js';
import { monthOf } from '../stats/game-totals.js';
import { describeResult } from './describe.js';
import type { DuplicateRepository } from './duplicate-repository.js';
import { duplicateView, resultView } from './duplicate-view.js';
import { currentRound, type Duplicate } from './duplicate.js';
import { duplicateCatalogue } from './messages/index.js';
import { duplicateMessage } from './views.js';

interface Dependencies extends Platform {
  play: PlayFeature;
  duplicates: DuplicateRepository;
  answerStats: AnswerStats;
}

/** Brings each channel up to date with its duplicate game. A game that is over is then counted and closed. */
export class DuplicateAnnouncer {
  readonly #job: Job;

  constructor(private readonly dependencies: Dependencies) {
    const { jobs, duplicates } = dependencies;
    const wake = ({ channel }: Duplicate): void => this.#job.wake(channelKey(channel));
    this.#job = jobs.define({
      name: 'post a duplicate game',
      step: (key) => this.#catchUp(channelAt(key)),
      resume: () => duplicates.all().forEach(wake),
    });
    duplicates.on('changed', wake);
  }

  /** The result of a channel's last game is counted before another replaces it, and posted if it can be. */
  async finishLast(channel: ChannelRef): Promise<void> {
    await this.#job.run(channelKey(channel)).catch((error: unknown) => {
      if (!(error instanceof BlockedError)) throw error;
    });
  }

  async #catchUp(channel: ChannelRef): Promise<void> {
    const { duplicates } = this.dependencies;
    const game = duplicates.find(channel);
    if (!game || game.isClosed) return;
    if (currentRound(game)) return this.#announce(game);
    // A result counts even where it cannot be posted.
    await this.#announce(game).finally(() => this.#count(game));
    await duplicates.change(channel, (latest) =>
      latest?.id === game.id ? { ...latest, isClosed: true } : latest,
    );
  }

  async #announce(game: Duplicate): Promise<void> {
    const { duplicates, publisher, background, play, hasWeb } = this.dependencies;
    const { channel, posted: previous } = game;
    const view = duplicateView(game);
    const [results, { deadline, positionId, ending, tileSet }] = [game.results.length, view];
    if (previous?.results === results && previous.deadline === deadline) return;
    const text = await duplicateCatalogue.load(
      await play.services.games.publicLocale(channel, tileSet.language),
      MARKDOWN,
    );
    const isOnlyDowntime = previous?.results === results && deadline !== undefined;
    const message = await duplicateMessage(text, view, hasWeb, isOnlyDowntime ? 'text' : view.style);
    const sent = isOnlyDowntime
      ? previous
      : await publisher.post(text, channel, message, { subject: [positionId, ending] });
    if (!sent) return removeChannel(this.dependencies, channel);
    await duplicates.change(channel, (latest) =>
      latest?.id === game.id ? { ...latest, posted: { ...sent, results, deadline } } : latest,
    );
    if (isOnlyDowntime) {
      background.run(
        'correct a deadline',
        publisher.reword(channel, sent.messageId, message, view.style === 'image' && !sent.isPlain),
      );
    } else if (previous) {
      const result = resultView(game, previous.results);
      const line = result ? lines(...describeResult(text, tileSet, result)) : text.duplicate.earlier;
      background.run('shrink the last round', publisher.shrink(channel, previous.messageId, line));
    }
  }

  /** Nobody wins alone, or wins a game that was stopped. A game can be counted again until it is closed. */
  async #count({ id, channel, standings, stage }: Duplicate): Promise<void> {
    const { answerStats, duplicates } = this.dependencies;
    if (!stage.ending) return;
    const winning = standings.length > 1 && stage.ending !== 'stopped' ? standings[0]?.score : undefined;
    const results = standings.map(({ userId, score }) => ({
      id,
      userId,
      points: score,
      won: score === winning,
    }));
    const stored = new Set(duplicates.all().flatMap((game) => (game.isClosed ? [] : game.id)));
    await answerStats.count(
      { guildId: channel.guildId, kind: 'duplicate', month: monthOf(stage.at) },
      results,
      (earlier) => stored.has(earlier),
    );
  }
}
