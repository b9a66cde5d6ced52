import { scoreSheet } from '../../rules/score-sheet.js';
import type { SheetLine } from '../../rules/score-sheet.js';
import { describeEvent, formatCoordinate } from './events.js';
import { squareOf } from '../../images/score-chart.js';
import { escape, lines, plural, signed, spaced } from './text.js';
import { nameOf } from '../../rules/game.js';
import type { Via } from '../../rules/game.js';
import type { View } from '../../rules/view.js';
import { ACCENT, truncate } from '../message.js';
import type { Message } from '../message.js';
import { paginate } from './pages.js';

/** For all of a message's embeds together. */
const MAX_EMBED_TEXT = 6000;
const MAX_NAME = 22;
const NEEDS_PERMISSION = 'I need the Attach Files permission here';

export const VIA_TAGS: Record<Via, string> = {
  hint: 'with a hint',
  'stand-in': 'while away',
  timer: 'out of time',
};

/** The moves so far. `record` is the GCG file of a game that is over. */
export function historyMessage(seen: View, record: Message['file'], mayAttach: boolean): Message {
  const sheet = scoreSheet(seen);
  const written = (safely: (name: string) => string): string[] =>
    sheet.map((entry) => lineFor(entry, safely(truncate(nameOf(seen, entry.seat), MAX_NAME))));
  const shown = latestThatFit(written(escape));
  const overflow = sheet.length - shown.length;
  const whole = { name: 'moves.txt', text: `${written((name) => name.replace(/\s+/g, ' ')).join('\n')}\n` };
  const last = seen.events.at(-1);
  return {
    content: lines(
      last?.type === 'end'
        ? describeEvent(seen, last)
        : sheet.length > 0
          ? '**The moves so far**'
          : 'Nobody has moved yet.',
      overflow > 0 &&
        `There is no room for the first ${plural(overflow, 'line')}. ${mayAttach ? 'The file has every move' : `To send every move, ${NEEDS_PERMISSION}`}.`,
      record &&
        (mayAttach
          ? 'The `.gcg` file is the full record, racks included, for Quackle or Macondo.'
          : `To send the \`.gcg\` record, ${NEEDS_PERMISSION}.`),
    ),
    embeds: paginate(shown, '\n').map((description) => ({ description, color: ACCENT })),
    file: mayAttach ? (record ?? (overflow > 0 ? whole : undefined)) : undefined,
  };
}

function latestThatFit(all: string[]): string[] {
  let length = 0;
  return all.slice(all.findLastIndex((line) => (length += line.length + 1) > MAX_EMBED_TEXT) + 1);
}

function lineFor(entry: SheetLine, name: string): string {
  const { seat, points, total, via } = entry;
  const change = points === 0 ? '' : ` ${signed(points)}`;
  return `${squareOf(seat)} ${name}: ${whatHappened(entry)}${via ? ` (${VIA_TAGS[via]})` : ''}${change} → ${total}`;
}

function whatHappened(entry: SheetLine): string {
  switch (entry.type) {
    case 'play':
      return `${entry.words[0]}, ${formatCoordinate(entry.placement)}`;
    case 'exchange':
      return `exchanged ${plural(entry.count, 'tile')}`;
    case 'pass':
      return 'passed';
    case 'lost-turn':
      return 'challenged, and lost the turn';
    case 'withdrawal':
      return 'challenged off';
    case 'bonus':
      return 'survived a challenge';
    case 'resign':
      return 'resigned';
    case 'out':
      return `went out against ${spaced(entry.tiles)}`;
    case 'left':
      return `left with ${spaced(entry.tiles)}`;
    case 'overtime':
      return 'overtime';
  }
}
