import type { Command } from '../src/features/index.js';
import { REMINDER_TIMES } from '../src/features/my-games/reminder-service.js';
import { answer } from '../src/platform/discord/command.js';
import { anywhereCommand, choices, chosen, named } from '../src/platform/discord/slash.js';

export const reminders = {
  data: anywhereCommand('reminders', 'Get a DM when it is your turn').addStringOption((option) =>
    named(option, 'when', 'Never, at each turn, or once a day').addChoices(choices(REMINDER_TIMES)),
  ),

  execute: ({ reminders, caller, locale, text }, interaction) =>
    answer(reminders.choose(caller, chosen(interaction, 'when', REMINDER_TIMES), locale), ({ when }) => ({
      content: text.reminders.chosen[when],
    })),
} satisfies Command;
