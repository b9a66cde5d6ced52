import type { ButtonBuilder } from '@discordjs/builders';
import { describePlay, formatCoordinate } from './events.js';
import { bold, lines, plural } from './text.js';
import { rackLine } from './tiles.js';
import { working } from './working.js';
import { nameOf } from '../../rules/game.js';
import { makeMove } from '../../notation/move.js';
import { laidLetters } from '../../rules/placement.js';
import type { Reading } from '../../notation/reading.js';
import { tilesOf, without } from '../../rules/tiles.js';
import type { SeatView } from '../../rules/view.js';
import { boardDisplay } from './board-display.js';
import type { Context, Reply } from '../command.js';
import { cancelButton, menu, playButton, row } from '../components.js';
import type { Row } from '../message.js';
import { styleFor } from './panel.js';

/** Of a menu, and of autocomplete. */
export const MAX_CHOICES = 25;

/** A play on the board with its working, to be confirmed. */
export async function preview(
  context: Context,
  seen: SeatView,
  reading: Reading,
  heading: string,
  ...more: Row[]
): Promise<Reply> {
  const { placement, scoring } = reading;
  const kept = without(seen.rack, tilesOf(laidLetters(placement)));
  return {
    content: lines(
      heading,
      offer(reading),
      working(scoring),
      seen.seat !== seen.toMove &&
        `${bold(nameOf(seen, seen.toMove))} is to move, so you can only confirm this later.`,
      rackLine(seen.rack),
    ),
    ...(await boardDisplay(seen, styleFor(context, seen), { tried: placement, rack: kept })),
    rows: [...more, row(playButton('Confirm', seen, placement), cancelButton('rack'))],
  };
}

/** The places where a typed word fits. */
export function placesMenu(seen: SeatView, typed: string, fits: Reading[]): Row {
  const options = fits.slice(0, MAX_CHOICES).map(({ placement, scoring }) => ({
    label: `${formatCoordinate(placement)}: ${plural(scoring.score, 'point')}`,
    description: scoring.words
      .map(({ letters }) => letters.toUpperCase())
      .join(', ')
      .slice(0, 100),
    value: makeMove(seen.board, placement),
  }));
  return row(menu('Try another place', ['place', typed], options));
}

export function whichWay(seen: SeatView, across: Reading, down: Reading): Reply {
  const choose = (label: string, { placement }: Reading): ButtonBuilder => playButton(label, seen, placement);
  return {
    content: lines(
      'That fits both ways. Which did you mean?',
      offer(across),
      offer(down),
      rackLine(seen.rack),
    ),
    rows: [row(choose('Across', across), choose('Down', down), cancelButton('rack'))],
  };
}

function offer({ placement, scoring: { words, score } }: Reading): string {
  return describePlay({ placement, words: words.map(({ letters }) => letters), score });
}
