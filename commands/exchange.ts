import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import type { Command } from '../src/features/index.js';
import { movedReply } from '../src/features/play/views/panel.js';
import { answer } from '../src/platform/discord/command.js';
import { anywhereCommand, named } from '../src/platform/discord/slash.js';

export const exchange = {
  data: anywhereCommand('exchange', 'Swap tiles with the bag, instead of playing').addStringOption((option) =>
    named(option, 'tiles', 'The tiles to give back: QVV, ? for a blank, or all')
      .setRequired(true)
      .setMaxLength(MAX_TYPED_LENGTH),
  ),

  execute: (context, { options }) =>
    answer(context.turns.exchange(context.caller, options.getString('tiles', true)), (moved) =>
      movedReply(context, moved),
    ),
} satisfies Command;
