import type { Answer, Command, Context } from '../src/discord/command.js';
import { cancelButton, menu, picked, row } from '../src/discord/components.js';
import { panel } from '../src/discord/views/panel.js';
import { gameCommand } from '../src/discord/slash.js';
import { asPlayer, asPlayerAt, takeTurn, unlessOnTurn } from '../src/discord/turns.js';
import { requireBagForExchange } from '../src/rules/legality.js';
import { isRefusal } from '../src/rules/refusal.js';
import { BLANK } from '../src/rules/tiles.js';
import { MAX_TYPED_LENGTH, parseTiles } from '../src/notation/typing.js';
import { stampOf } from '../src/rules/view.js';
import type { SeatView } from '../src/rules/view.js';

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

  components: {
    pick: (context) =>
      asPlayer(
        context,
        (seen) => unlessOnTurn(seen) ?? requireBagForExchange(seen.bagCount) ?? picker(context, seen),
      ),

    exchange: (context, [stamp], interaction) =>
      asPlayerAt(context, stamp, (seen) => {
        const tiles = picked(interaction)
          .map((value) => value.charAt(0))
          .join('');
        return takeTurn(context, seen, { type: 'exchange', tiles });
      }),
  },
} satisfies Command;

async function picker(context: Context, seen: SeatView): Promise<Answer> {
  // The index tells repeated letters apart.
  const options = Array.from(seen.rack, (tile, index) => ({
    label: tile === BLANK ? '? (blank)' : tile,
    value: tile + index,
  }));
  return {
    ...(await panel(context, seen, 'Pick the tiles to swap. That takes your turn.')),
    rows: [
      row(menu('Tiles to exchange', ['exchange', stampOf(seen)], options).setMaxValues(options.length)),
      row(cancelButton('rack')),
    ],
  };
}
