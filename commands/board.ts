import { boardDisplay } from '../src/discord/views/board-display.js';
import type { Command } from '../src/discord/command.js';
import { lobbyMessage } from '../src/discord/views/lobby.js';
import { choices, chosen, gameCommand } from '../src/discord/slash.js';
import { describeDeadline } from '../src/discord/views/clocks.js';
import { lines } from '../src/discord/views/text.js';
import { grouped, rackLine } from '../src/discord/views/tiles.js';
import { BOARD_STYLES, seatOf } from '../src/rules/game.js';
import { view } from '../src/rules/view.js';

export const board = {
  data: gameCommand('board', 'See the board, the scores and the unseen tiles, privately').addStringOption(
    (option) =>
      option.setName('style').setDescription('As a picture or as text').addChoices(choices(BOARD_STYLES)),
  ),

  async execute({ tables, channel, user, words, mayAttach }, interaction) {
    const table = await tables.latest(channel);
    if (!table) return { refused: 'no-game' };
    if (table.lobby) return { ...lobbyMessage(table.lobby, words.name), pings: [] };

    const seen = view(table.game, seatOf(table.game, user.id));
    const style = mayAttach ? (chosen(interaction, 'style', BOARD_STYLES) ?? seen.settings.board) : 'text';
    const tracking = lines(
      describeDeadline(seen),
      `Tiles that you cannot see (${seen.unseen.length}): ${grouped(seen.unseen)}`,
      seen.seat !== undefined && rackLine(seen.rack),
    );
    return {
      content: seen.ending ? 'The last game here is over.' : tracking,
      ...(await boardDisplay(seen, style)),
    };
  },
} satisfies Command;
