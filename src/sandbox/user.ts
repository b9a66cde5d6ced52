import { ComponentType, InteractionType, Locale } from 'discord-api-types/v10';
import type { Answer } from './interaction.js';
import type { Interactions } from './interactions.js';
import type { Messages } from './messages.js';
import type { Account, Channel, Message, Modal } from './model.js';
import type { Choice } from './schemas/command.js';
import type { Button, Field, Menu } from './schemas/components.js';
import { commandData, findCommand, type Values } from './slash-commands.js';
import type { World } from './world.js';

export function buttonsOf({ components }: Message): Button[] {
  return components.flatMap((row) => row.components).filter((each) => each.type === ComponentType.Button);
}

export function menusOf({ components }: Message): Menu[] {
  return components
    .flatMap((row) => row.components)
    .filter((each) => each.type === ComponentType.StringSelect);
}

export function fieldsOf({ components }: Modal): Field[] {
  return components.filter((each) => each.type === ComponentType.Label);
}

interface Services {
  world: World;
  messages: Messages;
  interactions: Interactions;
}

/** A person at Discord's client. An action that the client would not allow is rejected, and never reaches the bot. */
export class User implements Account {
  /** The language of their client. */
  locale = Locale.EnglishUS;
  hasApp = true;
  refusesDms = false;
  readonly #services: Services;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly permissions: bigint,
    services: Services,
  ) {
    this.#services = services;
  }

  maySee({ ephemeral, visibleTo }: Message): boolean {
    return !ephemeral || visibleTo === this.id;
  }

  async command(channel: Channel, name: string, values: Values = {}): Promise<Answer> {
    const { world } = this.#services;
    const data = commandData(world, channel, findCommand(world, channel, this, name), values);
    return this.#send(InteractionType.ApplicationCommand, channel, data);
  }

  async autocomplete(channel: Channel, name: string, values: Values, focused: string): Promise<Choice[]> {
    const { world } = this.#services;
    const data = commandData(world, channel, findCommand(world, channel, this, name), values, focused);
    const { choices = [] } = await this.#send(InteractionType.ApplicationCommandAutocomplete, channel, data);
    return choices;
  }

  /** `message` may be an old snapshot, as on a phone that has not refreshed. */
  async press(message: Message, labelOrId: string): Promise<Answer> {
    const button = buttonsOf(message).find(({ label, custom_id }) => [label, custom_id].includes(labelOrId));
    if (!button) throw new Error(`That message has no "${labelOrId}" button.`);
    if (button.url) throw new Error(`"${labelOrId}" is a link to ${button.url}`);
    return this.#use(message, button);
  }

  async select(message: Message, placeholderOrId: string, values: string[]): Promise<Answer> {
    const menu = menusOf(message).find((each) =>
      [each.placeholder, each.custom_id].includes(placeholderOrId),
    );
    if (!menu) throw new Error(`That message has no "${placeholderOrId}" menu.`);
    const { options, min_values: min, max_values: max } = menu;
    if (options.filter(({ value }) => values.includes(value)).length !== values.length) {
      throw new Error("Pick only the menu's own options, and each only once.");
    }
    if (values.length < min || values.length > max) {
      throw new Error(`Pick ${min === max ? min : `${min} to ${max}`} of the menu's options.`);
    }
    return this.#use(message, menu, values);
  }

  /** `texts` is keyed by each input's custom id. An input left out keeps the text that it opened with. */
  async submit(modal: Modal, texts: Record<string, string>): Promise<Answer> {
    const unknown = Object.keys(texts).find(
      (id) => !fieldsOf(modal).some((f) => f.component.custom_id === id),
    );
    if (unknown) throw new Error(`That form has no "${unknown}" input.`);
    const components = modal.components.map((part) =>
      part.type === ComponentType.Label ? filled(part, texts) : { type: part.type },
    );
    const source = modal.messageId ? this.#visible(modal.messageId) : undefined;
    const data = { custom_id: modal.custom_id, components };
    return this.#send(InteractionType.ModalSubmit, this.#channel(modal.channelId), data, source);
  }

  #use(message: Message, component: Button | Menu, values?: string[]): Promise<Answer> {
    if (component.disabled) throw new Error('That is disabled.');
    const data = { component_type: component.type, custom_id: component.custom_id, values };
    const channel = this.#channel(message.channelId);
    return this.#send(InteractionType.MessageComponent, channel, data, this.#visible(message.id));
  }

  #send(type: InteractionType, channel: Channel, data: object, source?: Message): Promise<Answer> {
    const people = channel.people ?? (channel.recipient && [channel.recipient]);
    if (people && !people.includes(this)) throw new Error(`${this.name} is not in that DM.`);
    return this.#services.interactions.send({ type, user: this, channel, data, source });
  }

  #channel(id: string): Channel {
    const channel = this.#services.world.channels.get(id);
    if (!channel) throw new Error('That channel has been deleted.');
    return channel;
  }

  #visible(id: string): Message {
    const message = this.#services.messages.find(id);
    if (!message) throw new Error('That message has been deleted.');
    if (!this.maySee(message)) throw new Error(`${this.name} cannot see that message.`);
    return message;
  }
}

function filled({ type, label, component: input }: Field, texts: Record<string, string>): object {
  const value = texts[input.custom_id] ?? input.value ?? '';
  if (!value && input.required) throw new Error(`"${label}" needs an answer.`);
  if (value && (value.length < input.min_length || value.length > input.max_length)) {
    throw new Error(`"${label}" takes ${input.min_length || 1} to ${input.max_length} characters.`);
  }
  return { type, component: { type: input.type, custom_id: input.custom_id, value } };
}
