import { answer } from '../src/discord/command.js';
import type { Command, Context, Reply } from '../src/discord/command.js';
import { cancelButton, menu, picked, row } from '../src/discord/components.js';
import { gameCommand, named } from '../src/discord/slash.js';
import { movedReply, panel } from '../src/discord/views/panel.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { spellTiles } from '../src/rules/tile-set.js';
import { BLANK } from '../src/rules/tiles.js';
import { stampOf } from '../src/rules/view.js';
import type { SeatView } from '../src/rules/view.js';

export const exchange = {
  data: gameCommand('exchange').addStringOption((option) =>
    named(option, 'exchange', 'tiles').setRequired(true).setMaxLength(MAX_TYPED_LENGTH),
  ),

  execute: (context, { options }) =>
    answer(context.games.exchange(context.caller, options.getString('tiles', true)), (moved) =>
      movedReply(context, moved),
    ),

  components: {
    pick: (context) =>
      answer(context.games.prepare(context.caller, 'exchange'), (seen) => picker(context, seen)),

    exchange(context, [stamp = ''], interaction) {
      const { games, caller, inPlace } = context;
      const tiles = picked(interaction)
        .map((value) => value.charAt(0))
        .join('');
      return answer(games.act(caller, { type: 'exchange', tiles }, { stamp, awaitReply: inPlace }), (moved) =>
        movedReply(context, moved),
      );
    },
  },
} satisfies Command;

async function picker(context: Context, seen: SeatView): Promise<Reply> {
  const { text } = context;
  // The index tells repeated letters apart.
  const options = Array.from(seen.rack, (tile, index) => ({
    label: tile === BLANK ? text.turn.blankTile : spellTiles(seen.tileSet, tile),
    value: tile + index,
  }));
  return {
    ...(await panel(context, seen, text.turn.askExchange)),
    rows: [
      row(menu(text.turn.tilesToExchange, ['exchange', stampOf(seen)], options).setMaxValues(options.length)),
      row(cancelButton(text, 'rack')),
    ],
  };
}
