import type {
  APIModalInteractionResponseCallbackData,
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  REST,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { Language } from '../../core/tilesets/tile-set.js';
import type { Caller } from '../caller.js';
import type { Messages } from '../locales/index.js';
import type { RefusalWithRack } from '../locales/refusals.js';
import type { CheckRateLimit } from '../rate-limits.js';
import type { AccessService } from '../web/access-service.js';
import type { Message } from './message.js';
import type { Pacer } from './pacer.js';

export interface WebBoard {
  url: URL;
  access: AccessService;
  hasActivity: boolean;
}

/** What every handler has to work with. A feature adds its services, and `Text` is its catalogue. */
export interface Context<Text extends Messages = Messages> {
  caller: Caller;
  /** Discord's tag for the user's language, such as `en-GB`. */
  locale: string;
  /** In the user's language, for what only they see. */
  text: Text;
  /** The same without markdown, for autocomplete. */
  plainText: Text;
  /** For what everyone here sees. `language` is that of a game other than the channel's. */
  publicText: (language?: Language) => Promise<Text>;
  /** Services count their own requests. This is for an answer that needs none. */
  checkRateLimit: CheckRateLimit;
  /** For requests with the bot's token, each of which first takes a turn from the pacer. */
  rest: REST;
  pacer: Pacer;
  /** Absent unless the operator has set it up. */
  web?: WebBoard;
  /** Whether the interaction came from a private message, which the reply can replace. */
  inPlace: boolean;
  mayAttach: boolean;
  /** The permissions that the bot would need to post a board here, and does not have. */
  missingPermissions: string[];
}

/**
 * A reply is private, and takes the place of the private message whose button was pressed, unless it is
 * `apart` or `public`. A refusal is always private and apart.
 */
export interface Reply extends Message {
  delivery?: 'apart' | 'public';
  /** Opens the Activity. The message is sent only if that fails. */
  launch?: true;
  replacement?: Replacement;
  /** It confirms a move. */
  isMove?: true;
  /** It refuses a button that was made for an earlier board or lobby. */
  isStale?: boolean;
}

/** A public message that waits for an interaction to answer. */
export interface Unposted {
  message: Message;
  /** Must be called once it has been sent, or with no id if that failed. Absent if the channel already has it. */
  settle?: (messageId?: string) => Promise<void>;
}

/** Slow work that starts once a reply has been sent, and gives the message to take its place. */
export type Replacement = (showProgress: (content: string) => void) => Promise<Message>;

export interface Form {
  form: APIModalInteractionResponseCallbackData;
}

/** What a handler gives. */
export type Outcome = Reply | Form | RefusalWithRack;

export type ComponentHandler<C> = (
  context: C,
  args: string[],
  interaction: MessageComponentInteraction | ModalSubmitInteraction,
) => Outcome | Promise<Outcome>;

export type Components<C> = Record<string, ComponentHandler<C>>;

export type Choices = ApplicationCommandOptionChoiceData[] | RefusalWithRack;

export interface SlashCommand<C> {
  data: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** Its `language` option offers every tile set, and not only those with a word list. */
  needsNoWordList?: true;
  execute: (context: C, interaction: ChatInputCommandInteraction) => Outcome | Promise<Outcome>;
  autocomplete?: (context: C, interaction: AutocompleteInteraction) => Promise<Choices>;
}

/** Builds a reply from what a service gives, and passes a refusal on as it is. */
export async function answer<T>(
  result: Promise<T>,
  build: (value: Exclude<T, { refused: string }>) => Outcome | Promise<Outcome>,
): Promise<Outcome> {
  const value = await result;
  return isRefusal(value) ? value : build(value as Exclude<T, { refused: string }>);
}
