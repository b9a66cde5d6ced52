import { nameAt } from '../../core/rules/game.js';
import { scoreSheet, type SheetLine, signed } from '../../core/rules/score-sheet.js';
import type { View } from '../../core/rules/view.js';
import { spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';
import { escape, lines, smallPrint } from '../../platform/discord/markdown.js';
import { ACCENT, MAX_CHOICES, type Message, paginate, truncate } from '../../platform/discord/message.js';
import { squareOf } from '../../platform/images/score-chart.js';
import { sentences } from '../../platform/locales/markup.js';
import { describeEvent, withLocalNames } from '../play/describe.js';
import { describeSheetLine } from './describe.js';
import type { Messages } from './messages/index.js';

/** The most text that all of a message's embeds may hold together. */
const MAX_EMBED_TEXT = 6000;
const MAX_NAME = 22;
const MAX_CHOICE_NAME = 100;

/** The moves so far, with the GCG record of a game that is over. */
export function historyMessage(
  text: Messages,
  game: View,
  gcg: string | undefined,
  mayAttach: boolean,
): Message {
  const [{ history }, view] = [text, withLocalNames(text, game)];
  const sheet = scoreSheet(view);
  const written = (safely: (name: string) => string): string[] =>
    sheet.map((line) =>
      lineFor(text, view.tileSet, line, safely(truncate(nameAt(view, line.seat, line.index), MAX_NAME))),
    );
  const shown = latestThatFit(written(escape));
  const overflow = sheet.length - shown.length;
  const whole = { name: 'moves.txt', data: `${written((name) => name.replace(/\s+/g, ' ')).join('\n')}\n` };
  const file = gcg ? { name: `tripleword-${view.id}.gcg`, data: gcg } : overflow > 0 ? whole : undefined;
  const last = view.events.at(-1);
  return {
    content: lines(
      last?.type === 'end'
        ? describeEvent(text, view, last)
        : sheet.length > 0
          ? history.title
          : history.empty,
      overflow > 0 &&
        sentences(history.overflow(overflow), mayAttach ? history.fileHasAll : history.cannotSendAll),
      gcg && (mayAttach ? history.record : history.cannotSendRecord),
      smallPrint(history.wordList(view.settings.wordList)),
    ),
    embeds: paginate(shown, '\n').map((description) => ({ description, color: ACCENT })),
    files: mayAttach && file ? [file] : undefined,
  };
}

/** The finished games whose date or players hold the typed text. */
export function gameChoices(
  { history, events: { playerName } }: Messages,
  games: View[],
  typed: string,
): { name: string; value: string }[] {
  return games
    .map(({ id, players, scores, events }) => {
      const date = new Date(events.at(-1)?.at ?? 0).toISOString().slice(0, 10);
      const results = players.map(
        (player, seat) => `${truncate(playerName(player), MAX_NAME)} ${scores[seat]}`,
      );
      return { name: truncate(history.choice(date, results), MAX_CHOICE_NAME), value: id };
    })
    .filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()))
    .slice(0, MAX_CHOICES);
}

function latestThatFit(all: string[]): string[] {
  let length = 0;
  return all.slice(all.findLastIndex((line) => (length += line.length + 1) > MAX_EMBED_TEXT) + 1);
}

function lineFor(text: Messages, tileSet: TileSet, line: SheetLine, name: string): string {
  const [{ history }, { seat, points, total, via, allowed, isRetaken }] = [text, line];
  const notes = [
    via && history.via[via],
    isRetaken && history.retaken,
    allowed && history.allowed(allowed.map((word) => spellTiles(tileSet, word))),
  ].filter(Boolean);
  const note = notes.length > 0 ? ` (${notes.join('; ')})` : '';
  const change = points === 0 ? '' : ` ${signed(points)}`;
  return `${squareOf(seat)} ${name}: ${describeSheetLine(text, tileSet, line)}${note}${change} → ${total}`;
}
