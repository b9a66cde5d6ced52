import { gameCommand } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { asPlayer, takeTurn } from '../src/discord/turns.js';
import { isRefusal } from '../src/rules/refusal.js';
import { MAX_TYPED_LENGTH, parseTiles } from '../src/rules/typing.js';

export const exchange = {
  data: gameCommand('exchange', 'Swap tiles with the bag, instead of playing').addStringOption((option) =>
    option
      .setName('tiles')
      .setDescription('The tiles to give back: QVV, ? for a blank, or all')
      .setRequired(true)
      .setMaxLength(MAX_TYPED_LENGTH),
  ),

  execute: (context, { options }) =>
    asPlayer(context, (seen) => {
      const tiles = parseTiles(options.getString('tiles', true), seen.rack);
      return isRefusal(tiles) ? tiles : takeTurn(context, seen, { type: 'exchange', tiles });
    }),
} satisfies Command;
