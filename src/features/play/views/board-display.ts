import type { BoardStyle } from '../../../core/rules/choices.js';
import { clockLeft, formatClock } from '../../../core/rules/deadlines.js';
import { STALEMATE_ROUNDS } from '../../../core/rules/ending.js';
import { type Ending, nameOf, type Seat, usesChallengeRules } from '../../../core/rules/game.js';
import { laidSquares, place, type Placement, spell } from '../../../core/rules/placement.js';
import { signed } from '../../../core/rules/score-sheet.js';
import { awaitsVerdict, roundsOf } from '../../../core/rules/state.js';
import { spaced, spellWord } from '../../../core/rules/tiles.js';
import { lastPlayed, standingPlays, type View } from '../../../core/rules/view.js';
import { bold, escape, lines } from '../../../platform/discord/markdown.js';
import type { Message } from '../../../platform/discord/message.js';
import { boardImage } from '../../../platform/images/board-image.js';
import { sentences } from '../../../platform/locales/markup.js';
import { coordinateOf, howLeft, withLocalNames } from '../describe.js';
import type { Messages } from '../messages/index.js';
import { boardText } from './board-text.js';

type BoardMessages = Messages['board'];

/** What only a private picture shows. */
interface Extras {
  /** A play to draw, and to mark in place of the last one. */
  tried?: Placement;
  rack?: string;
}

/** The board in either style, and the scores. A picture has its grid too, in case Discord refuses the upload. */
export async function boardDisplay(
  messages: Messages,
  game: View,
  style: BoardStyle,
  { tried, rack }: Extras = {},
): Promise<Pick<Message, 'grid' | 'picture' | 'footer'>> {
  const [text, view] = [messages.board, withLocalNames(messages, game)];
  const board = tried ? place(view.board, tried) : view.board;
  const marked = tried ? laidSquares(tried) : lastPlayed(view);
  return {
    grid: `\`\`\`\n${boardText(view.tileSet, board, marked, text.legend)}\n\`\`\``,
    footer: scoreboard(text, view),
    picture:
      style === 'text'
        ? undefined
        : {
            png: await boardImage(view.tileSet, board, marked, rack, messages.locale),
            alt: altText(text, view, tried, rack),
          },
  };
}

function altText(text: BoardMessages, view: View, tried?: Placement, rack?: string): string {
  const plays = standingPlays(view).map(({ words: [word = ''], placement }) => ({
    word: spellWord(view.tileSet, word),
    ...coordinateOf(placement, view.tileSet),
  }));
  return sentences(
    tried &&
      text.altTrying(spellWord(view.tileSet, spell(view.board, tried)), coordinateOf(tried, view.tileSet)),
    rack && text.altRack(spaced(view.tileSet, rack)),
    plays.length > 0 ? text.altPlays(plays.reverse()) : text.altEmpty,
  );
}

/** Each player's score, with the state of the bag or the final tally. */
function scoreboard(text: BoardMessages, view: View): string {
  const { ending } = view;
  if (ending) return lines(...view.players.map((_, seat) => finalLine(text, view, ending, seat)));
  return lines(...view.players.map((_, seat) => scoreLine(text, view, seat)), bagLine(text, view));
}

function scoreLine(text: BoardMessages, view: View, seat: Seat): string {
  const name = nameOf(view, seat);
  const score = view.scores[seat] ?? 0;
  if (!view.active.includes(seat)) return `${escape(name)}: ${score} (${howLeft(text, view, seat)})`;
  const notes = [
    view.away[seat] && text.away,
    view.bagCount === 0 && text.tilesLeft(view.rackSizes[seat] ?? 0),
    clockNote(text, view, seat),
  ].filter(Boolean);
  const line = seat === view.toMove ? `▸ ${bold(name)}: **${score}**` : `${escape(name)}: ${score}`;
  return notes.length > 0 ? `${line} (${notes.join(', ')})` : line;
}

/** The time on a seat's clock. One that is running would be out of date at once: its deadline is shown instead. */
function clockNote(text: BoardMessages, view: View, seat: Seat): string | undefined {
  const left = clockLeft(view, seat);
  if (left === undefined) return undefined;
  if (seat === view.toMove && !awaitsVerdict(view)) return text.clockRunning;
  return left < 0 ? text.clockOver(formatClock(-left)) : text.clockLeft(formatClock(left));
}

function bagLine(text: BoardMessages, view: View): string {
  if (view.bagCount === 0 && !usesChallengeRules(view)) return text.bagEmpty;
  return lines(
    text.bag(view.bagCount),
    roundsOf(view, view.scoreless) === STALEMATE_ROUNDS - 1 && text.stalemateNear,
  );
}

function finalLine(
  text: BoardMessages,
  view: View,
  { racks, adjustments, overtime = [], winners }: Ending,
  seat: Seat,
): string {
  const [score, adjustment, penalty] = [view.scores[seat] ?? 0, adjustments[seat] ?? 0, overtime[seat] ?? 0];
  const changes = sentences(
    adjustment !== 0 && signed(adjustment),
    penalty !== 0 && text.overtimePenalty(signed(penalty)),
  );
  const sum = changes && `${score - adjustment - penalty} ${changes}, `;
  const rack = racks[seat] ? text.leftWith(spaced(view.tileSet, racks[seat])) : text.wentOut;
  const detail = view.active.includes(seat) ? sum + rack : howLeft(text, view, seat);
  const trophy = winners.includes(seat) && view.players.length > 1 ? '🏆 ' : '';
  return `${trophy}${escape(nameOf(view, seat))}: **${score}** (${detail})`;
}
