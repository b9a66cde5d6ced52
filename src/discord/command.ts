import type {
  APIModalInteractionResponseCallbackData,
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Human } from '../rules/game.js';
import type { Refusal } from '../rules/refusal.js';
import type { Services } from '../games/services.js';
import type { ChannelRef } from '../games/table.js';
import type { WordList } from '../lexicon/word-list.js';
import type { ComponentAction } from './components.js';
import type { Message } from './message.js';

export interface BotServices extends Pick<
  Services,
  'tables' | 'stats' | 'announcer' | 'engines' | 'computer' | 'userDeletion'
> {
  words: WordList;
  now: () => number;
}

/** The services, and who is asking where. */
export interface Context extends BotServices {
  user: Human;
  channel: ChannelRef;
  /** Names the interaction. */
  cause: string;
  /** It came from a private message, which the reply can replace. */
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
}

export interface Form {
  form: APIModalInteractionResponseCallbackData;
}

export type Answer = Reply | Form | Refusal;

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
  ): Promise<ApplicationCommandOptionChoiceData[]>;
  components?: Components;
}
