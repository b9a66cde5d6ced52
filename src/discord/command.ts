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
import type { AccessService } from '../games/access-service.js';
import type { Caller, GameService, Refused, Result } from '../games/game-service.js';
import type { ReviewService } from '../games/review/review-service.js';
import type { WordFinder } from '../games/word-finder.js';
import type { SettingsService } from '../games/settings-service.js';
import type { ChannelRef } from '../games/table.js';
import type { Messages } from '../languages/messages.js';
import type { RoundServices } from '../rounds/services.js';
import type { Language } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import type { ComponentAction } from './components.js';
import type { Message } from './message.js';
import type { Pacer } from './pacer.js';

/** The catalogue for what everyone in a channel sees of a game in this language. */
export type PublicText = (channel: ChannelRef, language: Language) => Promise<Messages>;

export interface WebBoard {
  url: URL;
  access: AccessService;
  hasActivity: boolean;
}

/** What a handler has to work with. */
export interface Context extends RoundServices {
  games: GameService;
  reviews: ReviewService;
  wordFinder: WordFinder;
  settings: SettingsService;
  /** For requests with the bot's token, each of which first takes a turn from the pacer. */
  rest: REST;
  pacer: Pacer;
  /** Absent unless the operator has set it up. */
  web?: WebBoard;
  caller: Caller;
  /** In the user's language, for what only they see. */
  text: Messages;
  /** The same without markdown, for autocomplete. */
  plainText: Messages;
  /** For what everyone here sees. `language` is that of a game other than the channel's. */
  publicText: (language?: Language) => Promise<Messages>;
  /** Whether the interaction came from a private message, which the reply can replace. */
  inPlace: boolean;
  mayAttach: boolean;
  /** The permissions, if any, for want of which no board can be posted here. */
  lacking: string[];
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
}

/** Slow work that starts once a reply has been sent, and gives the message to take its place. */
export type Replacement = (showProgress: (content: string) => void) => Promise<Message>;

export interface Form {
  form: APIModalInteractionResponseCallbackData;
}

export type Answer = Reply | Form | Refused;

export type Components = Partial<Record<ComponentAction, ComponentHandler>>;

export type ComponentHandler = (
  context: Context,
  args: string[],
  interaction: MessageComponentInteraction | ModalSubmitInteraction,
) => Answer | Promise<Answer>;

export interface Command {
  data: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  execute(context: Context, interaction: ChatInputCommandInteraction): Answer | Promise<Answer>;
  autocomplete?(
    context: Context,
    interaction: AutocompleteInteraction,
  ): Result<ApplicationCommandOptionChoiceData[]>;
  components?: Components;
}

/** Builds an answer from what the service gives, and passes a refusal on as it is. */
export async function answer<T>(
  result: Result<T>,
  build: (value: T) => Answer | Promise<Answer>,
): Promise<Answer> {
  const value = await result;
  return isRefusal(value) ? value : build(value);
}
