import { EmbedBuilder, userMention } from '@discordjs/builders';
import { boardImage } from '../render/board-image.js';
import { boardText } from '../render/board-text.js';
import { describeEvent } from '../render/events.js';
import { altText, scoreboard } from '../render/scores.js';
import { lines } from '../render/text.js';
import type { BoardStyle } from '../rules/game.js';
import { lastPlayed, stampOf } from '../rules/view.js';
import type { View } from '../rules/view.js';
import { button, row } from './components.js';
import { ACCENT } from './message.js';
import type { Message, Row } from './message.js';

/** After an outage, only so much is retold: more might not fit one message. */
const EVENTS_TOLD = 6;

/** The board in either style, above the scores. */
export async function boardDisplay(
  view: View,
  style: BoardStyle,
): Promise<Pick<Message, 'embeds' | 'picture'>> {
  const marked = lastPlayed(view);
  const grid = style === 'text' && `\`\`\`\n${boardText(view.board, marked)}\n\`\`\``;
  return {
    embeds: [
      new EmbedBuilder()
        .setColor(ACCENT)
        .setDescription(lines(grid, scoreboard(view)))
        .toJSON(),
    ],
    picture: grid ? undefined : { png: await boardImage(view.board, marked), alt: altText(view) },
  };
}

/** The events from `from` on, in words. */
export function news(view: View, from: number): string {
  const events = view.events.slice(from).slice(-EVENTS_TOLD);
  return lines(...events.map((event) => describeEvent(view, event)));
}

/** The channel's message for a turn. It takes an onlooker's view. */
export async function boardMessage(view: View, from: number): Promise<Message> {
  const mover = view.ending ? undefined : view.players[view.toMove];
  return {
    content: lines(news(view, from), mover && `${userMention(mover.id)}, it is your turn.`),
    ...(await boardDisplay(view, view.settings.board)),
    rows: [buttonsFor(view)],
    pings: mover ? [mover.id] : [],
  };
}

function buttonsFor(view: View): Row {
  if (view.ending) return row(button('Rematch', ['rematch', view.id], 'Primary'));
  return row(button('Rack', ['rack', stampOf(view)], 'Primary'));
}
