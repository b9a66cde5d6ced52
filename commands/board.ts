import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { choices, chosen, gameCommand, named } from '../src/discord/slash.js';
import { boardDisplay } from '../src/discord/views/board-display.js';
import { launchReply, offerLink } from '../src/discord/views/link.js';
import { lobbyMessage } from '../src/discord/views/lobby.js';
import { lines } from '../src/discord/views/markdown.js';
import { rackLine } from '../src/discord/views/panel.js';
import { describeDeadline } from '../src/languages/describe.js';
import { BOARD_STYLES } from '../src/rules/game.js';
import type { BoardStyle } from '../src/rules/game.js';
import { offerRoundLink, showRound } from './duplicate.js';

export const board = {
  data: gameCommand('board').addStringOption((option) =>
    named(option, 'board', 'style').addChoices(choices([...BOARD_STYLES, 'web'])),
  ),

  execute: (context, interaction) =>
    interaction.options.getString('style') === 'web'
      ? offerBoard(context, interaction.locale)
      : show(context, chosen(interaction, 'style', BOARD_STYLES)),

  components: {
    web: (context, _, { locale }) => offerBoard(context, locale),
    launch: (context, _, { locale }) =>
      context.web?.hasActivity ? launchReply(context.text) : offerBoard(context, locale),
  },
} satisfies Command;

function offerBoard(context: Context, locale: string): Promise<Answer> {
  const { games, duplicate, caller } = context;
  return duplicate.isRunning(caller.channel)
    ? offerRoundLink(context, locale)
    : offerLink(context, locale, 'game', () => games.view(caller));
}

function show(context: Context, asked?: BoardStyle): Promise<Answer> {
  const { games, duplicate, caller, text, mayAttach } = context;
  if (duplicate.isRunning(caller.channel)) return showRound(context, asked);
  return answer(games.view(caller), async ({ lobby, game }) => {
    if (lobby) return { ...lobbyMessage(text, lobby, lobby.settings.wordList), pings: [] };
    const style = mayAttach ? (asked ?? game.settings.board) : 'text';
    const tracking = lines(
      describeDeadline(text, game),
      text.board.unseen(game.unseen.length, grouped(game.unseen)),
      game.seat !== undefined && rackLine(text, game),
    );
    return {
      content: game.ending ? text.board.over : tracking,
      ...(await boardDisplay(text, game, style)),
    };
  });
}

/** Sorted tiles in groups: `AAA B ??`. */
const grouped = (tiles: string): string => (tiles.match(/(.)\1*/g) ?? []).join(' ');
