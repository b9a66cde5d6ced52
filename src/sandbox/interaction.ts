import { randomUUID } from 'node:crypto';
import {
  InteractionResponseType as Callback,
  InteractionType,
  type Locale,
  MessageFlags,
} from 'discord-api-types/v10';
import { z } from 'zod';
import type { Activities, Instance } from './activities.js';
import { ApiError, validate } from './api-error.js';
import type { Request } from './http.js';
import { REPLY_MENTIONS } from './mentions.js';
import { type Draft, draftOf, isLoading, type Messages } from './messages.js';
import type { Account, Channel, Message, Modal } from './model.js';
import { type Choice, choicesSchema } from './schemas/command.js';
import { modalSchema } from './schemas/components.js';

const ACKNOWLEDGE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
/** How long a user waits on a deferred answer. Discord sets no such limit. */
const PATIENCE_MS = 30_000;
const USER_INSTALL_FOLLOW_UPS = 5;

const callbackSchema = z.object({ type: z.enum(Callback), data: z.looseObject({}).default({}) });

/** What a user did. */
export interface Action {
  type: InteractionType;
  user: Account & { locale: Locale };
  channel: Channel;
  data: object;
  /** The message whose component was used, directly or to open a modal. */
  source?: Message;
}

/** What the user got back. */
export interface Answer {
  interactionId: string;
  acknowledgedMs: number;
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
  activity?: Instance;
  /** It grows as they arrive. */
  followUps: Message[];
}

function allowedCallbacks({ type, source }: Action): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete)
    return [Callback.ApplicationCommandAutocompleteResult];
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    Callback.LaunchActivity,
    ...(source ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

/** The life of one interaction: one callback within 3 seconds, then 15 minutes of edits and follow-ups. */
export class Interaction {
  readonly token = randomUUID();
  readonly answer: Promise<Answer>;
  /** The message that `@original` names. */
  original?: Message;
  readonly #followUps: Message[] = [];
  readonly #createdAt: number;
  readonly #startedMs = performance.now();
  #state: 'waiting' | 'acknowledged' | 'missed' = 'waiting';
  #acknowledgedMs = 0;
  #timer?: NodeJS.Timeout;
  #resolve!: (answer: Answer) => void;
  #reject!: (error: Error) => void;

  constructor(
    readonly id: string,
    readonly action: Action,
    private readonly messages: Messages,
    private readonly activities: Activities,
    private readonly now: () => number,
  ) {
    this.#createdAt = now();
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.#timer = setTimeout(() => this.#miss(), ACKNOWLEDGE_MS);
  }

  get expired(): boolean {
    return this.#state === 'missed' || this.now() - this.#createdAt > TOKEN_LIFE_MS;
  }

  get acknowledged(): boolean {
    return this.#state === 'acknowledged';
  }

  acknowledge({ body, uploads }: Request): void {
    if (this.acknowledged) throw new ApiError('alreadyAcknowledged');
    if (this.now() - this.#createdAt > ACKNOWLEDGE_MS) this.#miss();
    if (this.expired) throw new ApiError('unknownInteraction');
    const { type, data } = validate(callbackSchema, body);
    if (!allowedCallbacks(this.action).includes(type)) {
      throw new ApiError('invalidBody', `type: ${type} cannot answer a ${InteractionType[this.action.type]}`);
    }
    const outcome = this.#perform(type, data, () => draftOf(data, uploads));
    this.#state = 'acknowledged';
    this.#acknowledgedMs = performance.now() - this.#startedMs;
    clearTimeout(this.#timer);
    if (outcome) this.#settle(outcome);
    else
      this.#timer = setTimeout(
        () => this.fail('The bot deferred its answer and never gave it.'),
        PATIENCE_MS,
      );
  }

  followUp(draft: Draft): Message {
    // The first follow-up after a defer fills the loading message, which stays as public as it was.
    if (this.original && isLoading(this.original) && !this.original.deleted)
      return this.edit(this.original, draft);
    const { channel } = this.action;
    if (channel.locked && !this.#audience(draft)) throw new ApiError('threadLocked');
    if (!channel.hasCommands && this.#followUps.length >= USER_INSTALL_FOLLOW_UPS) {
      throw new ApiError('tooManyFollowUps');
    }
    // Discord does not promise that a follow-up can be public in a DM between people.
    const message = this.#post(channel.people ? { ...draft, flags: MessageFlags.Ephemeral } : draft);
    this.#followUps.push(message);
    this.#settle({ message });
    return message;
  }

  /** A message that this interaction's token reaches. */
  message(id: string): Message {
    const message =
      id === '@original' ? this.original : [this.original, ...this.#followUps].find((m) => m?.id === id);
    if (!message || message.deleted) throw new ApiError('unknownMessage');
    return message;
  }

  edit(message: Message, draft: Draft): Message {
    this.#settle({ message: this.messages.update(message, draft) });
    return message;
  }

  delete(id: string): void {
    this.messages.delete(this.message(id));
  }

  /** Ends the user's wait, if it has not ended already. */
  fail(reason: string): void {
    clearTimeout(this.#timer);
    this.#reject(new Error(reason));
  }

  /** Returns what the user gets, or nothing if that is deferred. */
  #perform(type: Callback, data: Record<string, unknown>, draft: () => Draft): Partial<Answer> | undefined {
    const { user, channel, source } = this.action;
    switch (type) {
      case Callback.ApplicationCommandAutocompleteResult:
        return { choices: validate(choicesSchema, data.choices) };
      case Callback.Modal:
        return { modal: { ...validate(modalSchema, data), channelId: channel.id, messageId: source?.id } };
      case Callback.LaunchActivity:
        return { activity: this.activities.launch(user, channel) };
      case Callback.ChannelMessageWithSource:
        this.original = this.#post(draft());
        return { message: this.original };
      case Callback.UpdateMessage:
        this.original = source && this.messages.update(source, draft());
        return { message: this.original };
      case Callback.DeferredChannelMessageWithSource:
        this.original = this.messages.postLoading(channel, this.#audience(draft()));
        return undefined;
      default:
        this.original = source;
        return undefined;
    }
  }

  #post(draft: Draft): Message {
    return this.messages.post(this.action.channel, draft, REPLY_MENTIONS, this.#audience(draft));
  }

  #audience({ flags }: Draft): string | undefined {
    return (flags ?? 0) & MessageFlags.Ephemeral ? this.action.user.id : undefined;
  }

  #settle(outcome: Partial<Answer>): void {
    clearTimeout(this.#timer);
    this.#resolve({
      ...outcome,
      followUps: this.#followUps,
      interactionId: this.id,
      acknowledgedMs: this.#acknowledgedMs,
    });
  }

  #miss(): void {
    this.#state = 'missed';
    this.fail('The bot did not acknowledge the interaction within 3 seconds.');
  }
}
