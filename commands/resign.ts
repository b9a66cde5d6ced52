import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { button, cancelButton, row } from '../src/discord/components.js';
import { gameCommand } from '../src/discord/slash.js';

export const resign = {
  data: gameCommand('resign'),

  execute: ({ games, caller, text }) =>
    answer(games.rack(caller), ({ id }) => ({
      content: text.turn.askResign,
      rows: [row(button(text.buttons.confirm, ['resign', id], 'Danger'), cancelButton(text, 'cancel'))],
    })),

  components: {
    resign: ({ games, caller, text }, [gameId = '']) =>
      answer(games.resign(caller, gameId), () => ({ content: text.turn.resigned })),
  },
} satisfies Command;
