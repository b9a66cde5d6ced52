import {
  ActionRowBuilder,
  ButtonBuilder,
  type MessageActionRowComponentBuilder,
  StringSelectMenuBuilder,
} from '@discordjs/builders';
import { type APISelectMenuOption, type BaseInteraction, ButtonStyle } from 'discord.js';
import type { Messages } from '../locales/index.js';
import type { Row } from './message.js';

/** A component's id. It carries all that its handler needs, so buttons outlive a restart. */
export type ComponentId = [action: string, ...args: (string | number)[]];

export const MAX_ID = 100;

export const makeId = (id: ComponentId): string => id.join(':');

export function parseId(text: string): { action: string; args: string[] } {
  const [action = '', ...args] = text.split(':');
  return { action, args };
}

export function button(
  label: string,
  id: ComponentId,
  style: keyof typeof ButtonStyle = 'Secondary',
): ButtonBuilder {
  return new ButtonBuilder().setLabel(label).setCustomId(makeId(id)).setStyle(ButtonStyle[style]);
}

export const linkButton = (label: string, url: string): ButtonBuilder =>
  new ButtonBuilder().setLabel(label).setURL(url).setStyle(ButtonStyle.Link);

export function menu(
  placeholder: string,
  id: ComponentId,
  options: APISelectMenuOption[],
): StringSelectMenuBuilder {
  return new StringSelectMenuBuilder()
    .setPlaceholder(placeholder)
    .setCustomId(makeId(id))
    .addOptions(options);
}

/** What was chosen, if the component is a menu. */
export const picked = (interaction: BaseInteraction): string[] =>
  interaction.isStringSelectMenu() ? interaction.values : [];

/** A row of those components that are there. */
export function row(...components: (MessageActionRowComponentBuilder | false)[]): Row {
  const present = components.filter((component) => component !== false);
  return new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(present).toJSON();
}

/** Dismisses a question, unless another action is to follow. */
export const cancelButton = ({ buttons }: Messages, action = 'cancel'): ButtonBuilder =>
  button(buttons.cancel, [action]);
