import type { Command } from '../src/features/index.js';
import { askedReply } from '../src/features/takeback/buttons.js';
import { answer } from '../src/platform/discord/command.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';

export const takeback = {
  data: anywhereCommand('takeback', 'Ask the others to let you undo your last turn'),

  execute: (context) =>
    answer(context.takebacks.takeBack(context.caller), (view) => askedReply(context, view)),
} satisfies Command;
