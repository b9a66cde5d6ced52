import { ActionRowBuilder, ButtonBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import type { MessageActionRowComponentBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord.js';
import type { APISelectMenuOption, BaseInteraction } from 'discord.js';
import type { Messages } from '../languages/messages.js';
import { makeStart } from '../rules/placement.js';
import type { Placement } from '../rules/placement.js';
import { isOpenToChallenge, stampOf } from '../rules/view.js';
import type { View } from '../rules/view.js';
import type { Row } from './message.js';

/** What a button does. Old messages keep their ids for good, so an action is never renamed. */
export type ComponentAction =
  | 'join'
  | 'leave'
  | 'start'
  | 'computer'
  | 'thread'
  | 'rematch'
  | 'rack'
  | 'shuffle'
  | 'form'
  | 'typed'
  | 'place'
  | 'play'
  | 'hint'
  | 'pick'
  | 'exchange'
  | 'ask-pass'
  | 'pass'
  | 'challenge'
  | 'nudge'
  | 'ping'
  | 'away'
  | 'back'
  | 'seat'
  | 'claim'
  | 'reset'
  | 'resign'
  | 'endgame'
  | 'review'
  | 'review-summary'
  | 'review-web'
  | 'forget'
  | 'web'
  | 'launch'
  | 'daily-form'
  | 'daily-typed'
  | 'daily-share'
  | 'daily-web'
  | 'round-form'
  | 'round-typed'
  | 'round-web'
  | 'cancel';

/** A component's id. It carries all that its handler needs, so buttons outlive a restart. */
export type ComponentId = [action: ComponentAction, ...args: (string | number)[]];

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

/** Plays a placement in the position that it was chosen for. */
export function playButton(label: string, seen: View, placement: Placement): ButtonBuilder {
  return button(label, ['play', stampOf(seen), makeStart(placement), placement.letters], 'Success');
}

/** A row of those components that are there. */
export function row(...components: (MessageActionRowComponentBuilder | false)[]): Row {
  const present = components.filter((component) => component !== false);
  return new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(present).toJSON();
}

/** Dismisses a question, or goes back to the rack panel. */
export const cancelButton = ({ buttons }: Messages, then: 'cancel' | 'rack'): ButtonBuilder =>
  button(buttons.cancel, [then]);

export const acceptButton = ({ buttons }: Messages, seen: View): ButtonBuilder =>
  button(buttons.accept, ['pass', stampOf(seen)], 'Success');

/** The button to challenge with, if a play is open to that. */
export function challengeButton({ buttons }: Messages, seen: View): ButtonBuilder | false {
  return isOpenToChallenge(seen) && button(buttons.challenge, ['challenge', stampOf(seen)], 'Danger');
}
