import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { choices, chosen, gameCommand, named } from '../src/discord/slash.js';
import { boardDisplay } from '../src/discord/views/board-display.js';
import { lobbyMessage } from '../src/discord/views/lobby.js';
import { lines } from '../src/discord/views/markdown.js';
import { rackLine } from '../src/discord/views/panel.js';
import { describeDeadline } from '../src/languages/describe.js';
import { BOARD_STYLES } from '../src/rules/game.js';

export const board = {
  data: gameCommand('board').addStringOption((option) =>
    named(option, 'board', 'style').addChoices(choices(BOARD_STYLES)),
  ),

  execute: ({ games, caller, text, mayAttach }, interaction) =>
    answer(games.view(caller), async ({ lobby, game }) => {
      if (lobby) return { ...lobbyMessage(text, lobby, games.wordListName), pings: [] };
      const style = mayAttach ? (chosen(interaction, 'style', BOARD_STYLES) ?? game.settings.board) : 'text';
      const tracking = lines(
        describeDeadline(text, game),
        text.board.unseen(game.unseen.length, grouped(game.unseen)),
        game.seat !== undefined && rackLine(text, game.rack),
      );
      return {
        content: game.ending ? text.board.over : tracking,
        ...(await boardDisplay(text, game, style)),
      };
    }),
} satisfies Command;

/** Sorted tiles in groups: `AAA B ??`. */
const grouped = (tiles: string): string => (tiles.match(/(.)\1*/g) ?? []).join(' ');
