import { z } from 'zod';
import { DAY, HOUR, MINUTE } from '../../core/rules/durations.js';
import { humanToMove, positionIdOf, type View, viewOf } from '../../core/rules/view.js';
import { channelAt, channelKey, memberKey } from '../../platform/caller.js';
import { MARKDOWN } from '../../platform/discord/markdown.js';
import type { Job } from '../../platform/jobs/job.js';
import { localeOf } from '../../platform/locales/locale.js';
import type { Platform } from '../../platform/platform.js';
import type { Collection } from '../../platform/store/collection.js';
import { owns } from '../../platform/store/shards.js';
import { GAMES_KEPT_FOR, type TableRepository } from '../play/tables/table-repository.js';
import { isOver, type Table } from '../play/tables/table.js';
import { myGamesCatalogue } from './messages/index.js';
import { type MyGame, myGameAt, type MyGamesService } from './my-games-service.js';
import type { Choice, ReminderService } from './reminder-service.js';
import { type Occasion, reminderMessage } from './views.js';

/** A player who moves sooner than this is at the board, and needs no reminder. */
const TURN_WAIT = 5 * MINUTE;
const LONG_TIMER = HOUR;

/** The last reminder: what it was about, and when it was sent. */
const sent = z.object({ subject: z.string(), at: z.number() });
type Sent = z.infer<typeof sent>;

/** Sends reminders. A turn's comes from the process of its server, and the daily one from the process that serves DMs. */
export class ReminderSender {
  readonly #turnsSent: Collection<Sent>;
  readonly #dailySent: Collection<Sent>;
  readonly #turns: Job;

  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
    private readonly myGames: MyGamesService,
    private readonly reminders: ReminderService,
  ) {
    const { collections, jobs, shards } = platform;
    const define = (name: string, scope: string, keptFor: number): Collection<Sent> =>
      collections.define({
        name,
        scope,
        schema: sent,
        expire: (last, now) => (now - last.at < keptFor ? last : undefined),
      });
    this.#turnsSent = define('turn-reminders', 'server/user/channel', GAMES_KEPT_FOR);
    this.#dailySent = define('daily-reminders', 'user', DAY);

    // One at a time, as Discord may block a bot that opens many DMs at once.
    this.#turns = jobs.define({
      name: 'remind a player',
      step: (key) => this.#remindOfTurn(key),
      concurrency: 1,
    });
    const follow = (table: Table): void => this.#follow(table);
    tables.on('changed', follow).on('resumed', follow);

    if (!owns(shards, null)) return;
    const daily = jobs.define({
      name: 'send a daily reminder',
      step: (userId) => this.#remindDaily(userId),
      concurrency: 1,
    });
    const wakeAll = async (): Promise<void> => {
      for await (const userId of reminders.choices.keys()) daily.wake(userId);
    };
    jobs.repeat('look for daily reminders', wakeAll, { first: TURN_WAIT, every: HOUR });
  }

  #follow(table: Table): void {
    if (!table.game || isOver(table)) return;
    const view = viewOf(table.game);
    const mover = humanToMove(view);
    if (mover) this.#turns.wake(`${channelKey(table.channel)}/${mover.id}`, this.#dueAt(view));
  }

  #dueAt(view: View): number {
    return isRunningOut(view) ? this.platform.time.now() : view.since + TURN_WAIT;
  }

  async #remindOfTurn(key: string): Promise<number | void> {
    const [channel, userId = ''] = [channelAt(key), key.split('/')[2]];
    const choice = await this.reminders.choices.get(userId);
    if (choice?.when !== 'each-turn') return;
    const table = await this.tables.find(channel);
    const mine = table && myGameAt(table, userId);
    if (!mine?.game || mine.status !== 'your-turn') return;
    const dueAt = this.#dueAt(mine.game);
    if (dueAt > this.platform.time.now()) return dueAt;
    // A restart looks at every turn again, also at those from before the user asked.
    if (!isRunningOut(mine.game) && mine.lastActiveAt + TURN_WAIT < choice.chosenAt) return;

    const occasion = isRunningOut(mine.game) ? 'timer' : 'turn';
    const subject = `${positionIdOf(mine.game)}/${occasion}`;
    const sentKey = `${memberKey({ ...channel, userId })}/${channel.channelId}`;
    if ((await this.#turnsSent.get(sentKey))?.subject === subject) return;
    await this.#recording(userId, this.#turnsSent, sentKey, subject, () =>
      this.#send(userId, choice, occasion, [mine], subject),
    );
  }

  async #remindDaily(userId: string): Promise<void> {
    const choice = await this.reminders.choices.get(userId);
    if (choice?.when !== 'daily') return;
    const [last, now] = [await this.#dailySent.get(userId), this.platform.time.now()];
    if (last && now - last.at < DAY) return;
    const waiting = (await this.myGames.of(userId)).filter(({ status }) => status === 'your-turn');
    if (!waiting.some(({ lastActiveAt }) => now - lastActiveAt >= TURN_WAIT)) return;
    const subject = `daily/${Math.floor(now / DAY)}`;
    await this.#recording(userId, this.#dailySent, userId, subject, () =>
      this.#send(userId, choice, 'daily', waiting, subject),
    );
  }

  /** The record comes first, so that a crash can lose a reminder but never repeat one. */
  async #recording(
    userId: string,
    records: Collection<Sent>,
    key: string,
    subject: string,
    send: () => Promise<void>,
  ): Promise<void> {
    await records.change(key, () => ({ subject, at: this.platform.time.now() }));
    try {
      // The user may have been forgotten, or have stopped reminders, while their games were being read.
      await ((await this.reminders.choices.get(userId)) ? send() : records.delete(key));
    } catch (error) {
      await records.delete(key);
      throw error;
    }
  }

  async #send(
    userId: string,
    { locale }: Choice,
    occasion: Occasion,
    games: MyGame[],
    subject: string,
  ): Promise<void> {
    const text = await myGamesCatalogue.load(localeOf(locale), MARKDOWN);
    const message = reminderMessage(text, occasion, games);
    if (!(await this.platform.publisher.postToUser(userId, message, [userId, subject])))
      await this.reminders.stopForClosedDms(userId);
  }
}

/** Whether a long timer has given its warning. */
const isRunningOut = ({ warned, settings: { timer } }: View): boolean =>
  !!warned && !!timer && timer.minutes * MINUTE >= LONG_TIMER;
