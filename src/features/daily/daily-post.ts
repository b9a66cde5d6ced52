import { DAY, HOUR } from '../../core/rules/durations.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { ChannelRef } from '../../platform/caller.js';
import { MARKDOWN } from '../../platform/discord/markdown.js';
import { type Platform, removeChannel } from '../../platform/platform.js';
import { sweep } from '../../platform/store/sweep.js';
import type { PlayFeature } from '../play/index.js';
import { type Day, dayOf, startOf } from '../stats/days.js';
import { monthOf } from '../stats/game-totals.js';
import { statsCatalogue } from '../stats/messages/index.js';
import type { StatsService } from '../stats/stats-service.js';
import { winnersMessage } from '../stats/views.js';
import type { DailyPost, DailyService } from './daily-service.js';
import { dailyCatalogue } from './messages/index.js';
import type { ServerDailies } from './server-dailies.js';
import { dailyMessage } from './views.js';

/** Many servers choose the same hour, and each post reads a day's answers. */
const POSTS_AT_A_TIME = 4;

/** Posts the puzzle in each server's daily channel at its hour, or as soon after that as it can. */
export function postDailyPuzzles(
  platform: Platform,
  { serverSettings, services }: PlayFeature,
  daily: DailyService,
  dailies: ServerDailies,
  stats: StatsService,
): void {
  const { jobs, publisher, time, hasWeb } = platform;

  /** False if the channel no longer exists. */
  async function send(channel: ChannelRef, post: DailyPost): Promise<boolean> {
    const text = await dailyCatalogue.load(
      await services.games.publicLocale(channel, post.tileSet.language),
      MARKDOWN,
    );
    return !!(await publisher.post(text, channel, await dailyMessage(text, post, hasWeb), {
      subject: [channel, post.day],
      canWait: true,
    }));
  }

  /** Before a month's first puzzle, tells who won the month before. */
  async function announceWinners(guildId: string, channelId: string, day: Day): Promise<void> {
    const { postedDay = day - 1, announcedMonth } = await dailies.get(guildId);
    const [channel, month] = [{ guildId, channelId }, stats.months()[1]!];
    if (monthOf(startOf(postedDay)) > month || announcedMonth === month) return;
    const winners = await stats.winners(guildId, month);
    if (winners.length === 0) return;
    const text = await statsCatalogue.load(await services.games.publicLocale(channel), MARKDOWN);
    await publisher.post(text, channel, winnersMessage(text, month, winners), {
      subject: [channel, month],
      canWait: true,
    });
    await dailies.recordWinners(guildId, month);
  }

  async function step(guildId: string): Promise<number | undefined> {
    const { dailyChannelId, dailyHour } = await serverSettings.get(guildId);
    if (!dailyChannelId) return undefined;
    const { postedDay = -1 } = await dailies.get(guildId);
    const day = Math.max(dayOf(time.now()), postedDay + 1);
    const dueAt = startOf(day) + dailyHour * HOUR;
    if (time.now() < dueAt) return dueAt;
    await announceWinners(guildId, dailyChannelId, day);
    const [channel, post] = [{ guildId, channelId: dailyChannelId }, await daily.post(guildId, day)];
    if (isRefusal(post) || (await send(channel, post))) await dailies.recordPost(guildId, day);
    else await removeChannel(platform, channel);
    return dueAt + DAY;
  }

  const job = jobs.define({
    name: 'post the daily puzzle',
    step,
    concurrency: POSTS_AT_A_TIME,
    resume: () => sweep(serverSettings.servers(), (guildId) => job.wake(guildId)),
  });
  serverSettings.on('changed', (guildId) => job.wake(guildId));
}
