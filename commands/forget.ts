import type { Command } from '../src/discord/command.js';
import { button, cancelButton, row } from '../src/discord/components.js';
import { gameCommand } from '../src/discord/slash.js';

export const forget = {
  data: gameCommand('forget', 'Delete what is stored about you'),

  execute: () => ({
    content:
      'Delete what is stored about you, on every server? Your statistics and ratings go, you resign from any game ' +
      'that you are in, and your name is taken off stored games. This cannot be undone.',
    rows: [row(button('Confirm', ['forget'], 'Danger'), cancelButton('cancel'))],
  }),

  components: {
    async forget({ userDeletion, user }) {
      await userDeletion.request(user.id);
      return {
        content: 'You are forgotten here, and everywhere else within a minute. Messages already posted stay.',
      };
    },
  },
} satisfies Command;
