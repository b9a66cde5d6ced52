import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import type { Command } from '../src/features/index.js';
import { anywhereCommand, named } from '../src/platform/discord/slash.js';
import { occupantOf } from './channel-occupant.js';

export const rack = {
  data: anywhereCommand('rack', 'See your tiles beside the board, privately').addStringOption((option) =>
    named(option, 'order', 'Put these tiles first, in this order').setMaxLength(MAX_TYPED_LENGTH),
  ),

  execute: (context, { options }) => occupantOf(context).rack(options.getString('order') ?? undefined),
} satisfies Command;
