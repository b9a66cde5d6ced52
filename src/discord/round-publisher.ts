import { RESTJSONErrorCodes } from 'discord.js';
import type { ChannelRef, PostedMessage } from '../games/table.js';
import type { DailyPost } from '../rounds/daily-service.js';
import { describeResult } from '../rounds/describe.js';
import type { DuplicateView, ResultView } from '../rounds/duplicate-view.js';
import type { RoundPublisher } from '../rounds/services.js';
import type { Messages } from '../languages/messages.js';
import type { PublicText } from './command.js';
import { failedWith } from './failures.js';
import type { Sent } from './follow-ups.js';
import type { Message } from './message.js';
import type { Pacer } from './pacer.js';
import { nonceFor } from './publisher.js';
import type { ChannelPublisher } from './publisher.js';
import { dailyMessage } from './views/daily.js';
import { duplicateMessage } from './views/duplicate.js';
import { lines } from './views/markdown.js';

/** Posts the daily puzzle and the rounds of duplicate games. */
export class ChannelRoundPublisher implements RoundPublisher {
  constructor(
    private readonly channels: ChannelPublisher,
    private readonly pacer: Pacer,
    private readonly hasWeb: boolean,
    private readonly publicText: PublicText,
  ) {}

  async showDaily(channel: ChannelRef, post: DailyPost): Promise<boolean> {
    if (!(await this.pacer.acquireSpare())) throw new Error('The bot is stopping, or has too much to post.');
    const text = await this.publicText(channel, post.tileSet.language);
    const message = await dailyMessage(text, post, this.hasWeb);
    return (await this.#post(text, channel, message, [channel, post.day])) !== undefined;
  }

  async showRound(channel: ChannelRef, view: DuplicateView): Promise<Sent | undefined> {
    const text = await this.publicText(channel, view.tileSet.language);
    return this.#post(text, channel, await duplicateMessage(text, view, this.hasWeb), [
      view.stamp,
      view.ending,
    ]);
  }

  async updateRound(
    channel: ChannelRef,
    { messageId, isPlain }: Pick<PostedMessage, keyof Sent>,
    view: DuplicateView,
  ): Promise<void> {
    const text = await this.publicText(channel, view.tileSet.language);
    const message = await duplicateMessage(text, view, this.hasWeb, 'text');
    await this.channels.reword(channel, messageId, message, view.style === 'image' && !isPlain);
  }

  async shrinkRound(
    channel: ChannelRef,
    messageId: string,
    view: DuplicateView,
    told?: ResultView,
  ): Promise<void> {
    const text = await this.publicText(channel, view.tileSet.language);
    const line = told ? lines(...describeResult(text, view.tileSet, told)) : text.duplicate.earlier;
    return this.channels.shrink(channel, { messageId, line });
  }

  /** The same `subject` posted twice makes one message. Gives nothing if the channel is gone. */
  #post(
    text: Messages,
    channel: ChannelRef,
    message: Message,
    subject: unknown[],
  ): Promise<Sent | undefined> {
    return this.channels.post(text, channel, message, nonceFor(subject)).catch((error: unknown) => {
      if (failedWith(error, RESTJSONErrorCodes.UnknownChannel)) return undefined;
      throw error;
    });
  }
}
