import { ActionRowBuilder, ButtonBuilder } from '@discordjs/builders';
import type { MessageActionRowComponentBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord.js';
import type { Row } from './message.js';

/** What a button does. Old messages keep their ids for good, so an action is never renamed. */
export type ComponentAction =
  'join' | 'leave' | 'start' | 'rematch' | 'rack' | 'play' | 'cancel' | 'resign' | 'endgame';

/** An id carries all that its handler needs, so buttons outlive a restart. */
export type ComponentId = [action: ComponentAction, ...args: (string | number)[]];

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

export function row(...components: MessageActionRowComponentBuilder[]): Row {
  return new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(components).toJSON();
}

export const cancelButton = (): ButtonBuilder => button('Cancel', ['cancel']);
