import { DiscordAPIError, type InteractionWebhook, MessageFlags } from 'discord.js';
import { MINUTE } from '../../core/rules/durations.js';
import type { Messages } from '../locales/index.js';
import { type PostObstacle, sendWithTextFallback } from './failures.js';
import { lines, smallPrint } from './markdown.js';
import { type Message, toOptions } from './message.js';

/** An interaction's webhook works for 15 minutes. */
const WEBHOOK_LIFE = 14 * MINUTE;

/** A new message, and whether it went without its picture. */
export interface Sent {
  messageId: string;
  isPlain?: true;
}

/**
 * Posts as follow-ups to a channel's latest interaction, which need no permission. It is for a channel that refuses
 * the bot although its permissions allow it, such as a private thread that the bot is not in.
 */
export class FollowUps {
  /** By channel, oldest first. */
  readonly #latest = new Map<string, { webhook: InteractionWebhook; endsAt: number }>();
  /** By message, oldest first. Only the webhook that posted one can edit it. */
  readonly #posted = new Map<string, { webhook: InteractionWebhook; endsAt: number; note: string }>();
  readonly #waiting = new Set<string>();

  constructor(private readonly now: () => number) {}

  /** Keeps the webhook of an interaction that has been answered. Returns whether a post is waiting for one. */
  offer(channelId: string, webhook: InteractionWebhook): boolean {
    this.#forgetExpired();
    this.withdraw(channelId);
    this.#latest.set(channelId, { webhook, endsAt: this.now() + WEBHOOK_LIFE });
    return this.#waiting.delete(channelId);
  }

  /** Keeps the webhook of an interaction whose first response is a post, which only it can edit. */
  keep(messageId: string, webhook: InteractionWebhook): void {
    this.#forgetExpired();
    this.#posted.set(messageId, { webhook, endsAt: this.now() + WEBHOOK_LIFE, note: '' });
  }

  withdraw(channelId: string): void {
    this.#latest.delete(channelId);
  }

  /** Gives nothing if there is no webhook, or if it is refused too, in which case its user is told why. */
  async post(
    text: Messages,
    channelId: string,
    message: Message,
    obstacle: PostObstacle,
    silent: boolean,
  ): Promise<Sent | undefined> {
    this.#forgetExpired();
    const latest = this.#latest.get(channelId);
    if (!latest) return void this.#waiting.add(channelId);
    const { onlyOnRequest, notShown, remedies } = text.posting;
    const note = smallPrint(`${onlyOnRequest} ${remedies[obstacle]}`);
    const flags = silent ? MessageFlags.SuppressNotifications : undefined;
    try {
      return await sendWithTextFallback(text, message, async (version) => {
        const { id } = await latest.webhook.send({ ...toOptions(withNote(version, note)), flags });
        this.#posted.set(id, { ...latest, note });
        return { messageId: id, isPlain: version === message ? undefined : true };
      });
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      this.withdraw(channelId);
      this.#waiting.add(channelId);
      const content = lines(notShown, remedies[obstacle]);
      // If even this is refused, there is no way left to reach the player.
      await latest.webhook.send({ content, flags: MessageFlags.Ephemeral }).catch(() => undefined);
      return undefined;
    }
  }

  /** False if the message is not one of these, or can no longer be edited. A shrunk one has no buttons, and no note. */
  async edit(messageId: string, message: Message): Promise<boolean> {
    this.#forgetExpired();
    const posted = this.#posted.get(messageId);
    if (!posted) return false;
    try {
      await posted.webhook.editMessage(
        messageId,
        toOptions(message.rows ? withNote(message, posted.note) : message),
      );
      return true;
    } catch (error) {
      if (error instanceof DiscordAPIError) return false;
      throw error;
    }
  }

  #forgetExpired(): void {
    for (const kept of [this.#latest, this.#posted]) {
      for (const [key, { endsAt }] of kept) {
        if (endsAt > this.now()) break;
        kept.delete(key);
      }
    }
  }
}

const withNote = (message: Message, note: string): Message => ({
  ...message,
  footer: lines(message.footer, note),
});
