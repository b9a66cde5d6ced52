import { EmbedBuilder } from '@discordjs/builders';
import { boardImage } from '../../images/board-image.js';
import { boardText } from './board-text.js';
import { altText, scoreboard } from './scores.js';
import { lines } from './text.js';
import type { BoardStyle } from '../../rules/game.js';
import { laidSquares, place } from '../../rules/placement.js';
import type { Placement } from '../../rules/placement.js';
import { lastPlayed } from '../../rules/view.js';
import type { View } from '../../rules/view.js';
import { ACCENT } from '../message.js';
import type { Message } from '../message.js';

/** What only a private picture shows. */
interface Extras {
  /** Drawn and marked in place of the last play. */
  tried?: Placement;
  rack?: string;
}

/** The board in either style, above the scores. */
export async function boardDisplay(
  view: View,
  style: BoardStyle,
  { tried, rack }: Extras = {},
): Promise<Pick<Message, 'embeds' | 'picture'>> {
  const board = tried ? place(view.board, tried) : view.board;
  const marked = tried ? laidSquares(tried) : lastPlayed(view);
  const grid = style === 'text' && `\`\`\`\n${boardText(board, marked)}\n\`\`\``;
  return {
    embeds: [
      new EmbedBuilder()
        .setColor(ACCENT)
        .setDescription(lines(grid, scoreboard(view)))
        .toJSON(),
    ],
    picture: grid
      ? undefined
      : { png: await boardImage(board, marked, rack), alt: altText(view, tried, rack) },
  };
}
