import { BOARD_STYLES } from '../src/core/rules/choices.js';
import type { Command } from '../src/features/index.js';
import { choices, chosen, anywhereCommand, named } from '../src/platform/discord/slash.js';
import { withActivityAllowed } from '../src/platform/discord/web-link.js';
import { occupantOf } from './channel-occupant.js';

export const board = {
  data: anywhereCommand('board', 'See the board, the scores and the unseen tiles, privately').addStringOption(
    (option) =>
      named(option, 'style', 'As a picture, as text, or on the web with tiles to drag').addChoices(
        choices([...BOARD_STYLES, 'web']),
      ),
  ),

  execute: (context, interaction) =>
    interaction.options.getString('style') === 'web'
      ? occupantOf(withActivityAllowed(context, interaction)).link()
      : occupantOf(context).board(chosen(interaction, 'style', BOARD_STYLES)),
} satisfies Command;
