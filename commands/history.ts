import type { Command } from '../src/discord/command.js';
import { historyMessage } from '../src/discord/views/history.js';
import { gameCommand } from '../src/discord/slash.js';
import { makeGcg } from '../src/notation/make-gcg.js';
import { view } from '../src/rules/view.js';
import { isOver } from '../src/games/table.js';

export const history = {
  data: gameCommand('history', 'See the moves so far, and get the .gcg record once the game is over'),

  async execute({ tables, channel, mayAttach }) {
    const latest = await tables.latest(channel);
    const game = latest?.game ?? (await tables.finished(channel))?.game;
    if (!game) return { refused: latest && !isOver(latest) ? 'not-started' : 'no-game' };
    const seen = view(game);
    const record = seen.ending && { name: `tripleword-${game.id}.gcg`, text: makeGcg(game) };
    return historyMessage(seen, record, mayAttach);
  },
} satisfies Command;
