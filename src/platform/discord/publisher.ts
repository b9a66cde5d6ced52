import { createHash } from 'node:crypto';
import {
  type APIChannel,
  type APIMessage,
  type ChannelType,
  DiscordAPIError,
  MessageFlags,
  type RequestData,
  type REST,
  RESTJSONErrorCodes,
  type RESTPatchAPIChannelMessageJSONBody,
  Routes,
} from 'discord.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { ChannelRef } from '../caller.js';
import { BlockedError } from '../jobs/job.js';
import type { Messages } from '../locales/index.js';
import { failedWith, obstacleOf, sendWithTextFallback } from './failures.js';
import type { FollowUps, Sent } from './follow-ups.js';
import { contentOf, embedsOf, MAX_ALT_TEXT, type Message, truncate } from './message.js';
import { multipart } from './multipart.js';
import type { Pacer } from './pacer.js';
import { startThread } from './start-thread.js';

const { UnknownChannel, UnknownMessage, InvalidActionOnArchivedThread } = RESTJSONErrorCodes;
const MAX_NONCE = 25;

export interface PublisherDependencies {
  rest: REST;
  pacer: Pacer;
  followUps: FollowUps;
  mayEmbedIn: (channel: ChannelRef) => boolean;
}

export interface PostOptions {
  /** Posts with the same subject make one message, for the few minutes that Discord remembers it. */
  subject: unknown;
  /** Notifies nobody. */
  silent?: boolean;
  /** Waits until no game needs the request. */
  canWait?: boolean;
}

/** Speaks in a channel unasked: through the channel routes, which work at any time, or else as a follow-up. */
export class Publisher {
  /** The channels whose last thread this process saw started. In any other, a crash may have left an empty one. */
  readonly #confirmed = new Set<string>();

  constructor(private readonly dependencies: PublisherDependencies) {}

  /** Gives nothing if the channel no longer exists, and throws a `BlockedError` if the bot may not post there. */
  async post(
    text: Messages,
    channel: ChannelRef,
    content: Message,
    { subject, silent = false, canWait }: PostOptions,
  ): Promise<Sent | undefined> {
    const { rest, pacer, followUps } = this.dependencies;
    if (canWait && !(await pacer.acquireSpare()))
      throw new Error('The bot is stopping, or has too much to post.');
    const message = this.#fitted(channel, content);
    const extra = { flags: silent ? MessageFlags.SuppressNotifications : 0, ...onceFor(subject) };
    try {
      return await sendWithTextFallback(text, message, async (version) => {
        await pacer.acquire();
        const body = { ...bodyOf(version), ...extra };
        const request = version.picture ? withPicture(body, version.picture.png) : { body };
        const { id } = (await rest.post(Routes.channelMessages(channel.channelId), request)) as APIMessage;
        return { messageId: id, isPlain: version === message ? undefined : true };
      });
    } catch (error) {
      if (failedWith(error, UnknownChannel)) return undefined;
      const obstacle = obstacleOf(error);
      if (!obstacle) throw error;
      const sent = await followUps.post(text, channel.channelId, message, obstacle, silent);
      if (!sent) throw new BlockedError((error as Error).message);
      return sent;
    }
  }

  /** Sends text to a user's DM with the bot, once no game needs the requests. False if they take no DMs from it. */
  async postToUser(userId: string, message: Message, subject: unknown): Promise<boolean> {
    const { rest, pacer } = this.dependencies;
    if (!(await pacer.acquireSpare())) throw new Error('The bot is stopping, or has too much to post.');
    try {
      const { id } = (await rest.post(Routes.userChannels(), {
        body: { recipient_id: userId },
      })) as APIChannel;
      await pacer.acquire();
      await rest.post(Routes.channelMessages(id), { body: { ...bodyOf(message), ...onceFor(subject) } });
      return true;
    } catch (error) {
      if (obstacleOf(error) || failedWith(error, RESTJSONErrorCodes.UnknownUser)) return false;
      throw error;
    }
  }

  /** Renames a thread that the bot started. If Discord refuses, as AutoMod may, the old name stays. */
  async renameThread({ channelId }: ChannelRef, name: string): Promise<void> {
    const { rest, pacer } = this.dependencies;
    if (!(await pacer.acquireSpare())) throw new Error('The bot is stopping, or has too much to post.');
    await rest.patch(Routes.channel(channelId), { body: { name } }).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
    });
  }

  /**
   * Starts a thread once no game needs the request. Gives nothing if the channel no longer exists, and throws a
   * `BlockedError` if Discord refuses.
   */
  async openThread(
    text: Messages,
    channel: ChannelRef,
    name: string,
    type: ChannelType,
  ): Promise<ChannelRef | undefined> {
    const { rest, pacer } = this.dependencies;
    if (!(await pacer.acquireSpare())) throw new Error('The bot is stopping, or has too much to post.');
    const mayExist = !this.#confirmed.delete(channel.channelId);
    const thread = await startThread({ text, rest, pacer }, channel, name, type, mayExist).catch(
      (error: unknown) => {
        if (failedWith(error, UnknownChannel)) return undefined;
        throw error;
      },
    );
    if (isRefusal(thread)) throw new BlockedError(`Discord refused a thread: ${thread.refused}.`);
    if (thread) this.#confirmed.add(channel.channelId);
    return thread;
  }

  /** Replaces a message with one that has no picture. False if it cannot be edited. */
  async edit(channel: ChannelRef, messageId: string, message: Message): Promise<boolean> {
    await this.dependencies.pacer.acquire();
    return this.#edit(channel, messageId, message);
  }

  /** Leaves a message only a line of text, when there is a request to spare. */
  async shrink(channel: ChannelRef, messageId: string, line: string): Promise<void> {
    if (await this.dependencies.pacer.acquireSpare()) await this.#edit(channel, messageId, { content: line });
  }

  /** Replaces a message's text, when there is a request to spare. */
  async reword(channel: ChannelRef, messageId: string, message: Message, hasPicture: boolean): Promise<void> {
    // The files are left out, and so kept. Discord highlights only those that the edit itself may mention.
    const { content, embeds, allowed_mentions } = bodyOf(
      this.#fitted(channel, hasPicture ? { ...message, grid: undefined } : message),
    );
    if (await this.dependencies.pacer.acquireSpare())
      await this.#patch(channel, messageId, { body: { content, embeds, allowed_mentions } });
  }

  #fitted(channel: ChannelRef, message: Message): Message {
    return { ...message, mayEmbed: this.dependencies.mayEmbedIn(channel) };
  }

  async #edit(channel: ChannelRef, messageId: string, message: Message): Promise<boolean> {
    return (
      (await this.dependencies.followUps.edit(messageId, message)) ||
      this.#patch(channel, messageId, { body: bodyOf(message) })
    );
  }

  /** False if the message has been deleted, its thread archived, or the bot's access taken away. */
  async #patch(
    { channelId, answerOnly }: ChannelRef,
    messageId: string,
    request: RequestData,
  ): Promise<boolean> {
    if (answerOnly) return false;
    try {
      await this.dependencies.rest.patch(Routes.channelMessage(channelId, messageId), request);
      return true;
    } catch (error) {
      if (
        obstacleOf(error) ||
        failedWith(error, UnknownChannel, UnknownMessage, InvalidActionOnArchivedThread)
      )
        return false;
      throw error;
    }
  }
}

/** discord.js would copy the picture into a `Blob` and out again. */
function withPicture(body: object, png: Buffer): RequestData {
  const picture = { name: 'files[0]', filename: 'board.png', type: 'image/png', data: png };
  return {
    ...multipart([{ name: 'payload_json', data: JSON.stringify(body) }, picture]),
    passThroughBody: true,
  };
}

function onceFor(subject: unknown): { nonce: string; enforce_nonce: true } {
  const digest = createHash('sha256').update(JSON.stringify(subject)).digest('base64url');
  return { nonce: digest.slice(0, MAX_NONCE), enforce_nonce: true };
}

/** Every part is stated, even if empty, so that an edit keeps nothing from before. */
function bodyOf(message: Message): RESTPatchAPIChannelMessageJSONBody {
  const { rows = [], picture, pings = [] } = message;
  return {
    content: contentOf(message),
    embeds: embedsOf(message),
    components: rows,
    attachments: picture ? [{ id: 0, description: truncate(picture.alt, MAX_ALT_TEXT) }] : [],
    allowed_mentions: { parse: [], users: pings },
  };
}
