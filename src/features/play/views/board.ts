import { userMention } from '@discordjs/builders';
import type { WordLists } from '../../../core/lexicon/word-lists.js';
import { openSeats } from '../../../core/rules/absence.js';
import { isHuman, nameOf } from '../../../core/rules/game.js';
import { isRefusal } from '../../../core/rules/refusal.js';
import { yetToAnswer } from '../../../core/rules/requests.js';
import { awaitsVerdict } from '../../../core/rules/state.js';
import { humanToMove, positionIdOf, standingPlays, type View } from '../../../core/rules/view.js';
import { button, row } from '../../../platform/discord/components.js';
import { lines, smallPrint } from '../../../platform/discord/markdown.js';
import { type Message, type Row, truncate } from '../../../platform/discord/message.js';
import { openBoardRow } from '../../../platform/discord/web-link.js';
import type { Platform } from '../../../platform/platform.js';
import { describeDeadline, describeEvent, withLocalNames } from '../describe.js';
import { publicGloss } from '../glosses.js';
import type { Messages } from '../messages/index.js';
import { boardDisplay } from './board-display.js';
import { acceptButton, answerRows, challengeButton } from './move-buttons.js';
import { describeGloss } from './words.js';

/** The most events that one message tells. After an outage there may be more than would fit. */
const EVENTS_TOLD = 5;
const MAX_NAME = 32;
const MAX_MEANING = 90;

/** The events from `from` on, in words. */
export function describeEventsSince(text: Messages, view: View, from: number): string {
  const events = view.events
    .slice(from)
    .filter(({ type }) => type !== 'pause')
    .slice(-EVENTS_TOLD);
  return lines(...events.map((event) => describeEvent(text, view, event)));
}

/** The channel's message for a turn. It takes an onlooker's view. */
export async function boardMessage(
  text: Messages,
  view: View,
  from: number,
  { wordLists, hasWeb }: Pick<Platform, 'wordLists' | 'hasWeb'>,
  style = view.settings.board,
): Promise<Message> {
  const [content, display] = await Promise.all([
    describeEventsWithGlosses(text, view, from, wordLists),
    boardDisplay(text, view, style),
  ]);
  const mover = humanToMove(view);
  const asked = yetToAnswer(view).map(({ id }) => id);
  const footer = lines(
    asked.length > 0 && text.board.yourAnswer(asked.map(userMention)),
    !view.ending && prompt(text, view),
    display.footer,
  );
  const rows = [
    buttonsFor(text, view),
    ...answerRows(text, view),
    ...seatRows(text, view),
    ...(hasWeb && !view.ending ? [openBoardRow(text)] : []),
  ];
  return { content, ...display, footer, rows, pings: asked.length > 0 ? asked : mover ? [mover.id] : [] };
}

async function describeEventsWithGlosses(
  text: Messages,
  view: View,
  from: number,
  wordLists: WordLists,
): Promise<string> {
  const words = await wordLists.of(view.settings);
  if (isRefusal(words)) return describeEventsSince(text, view, from);
  const plays = standingPlays(view).filter((play) => view.events.indexOf(play) >= from);
  const glosses = plays.slice(-view.players.length).map((play) => publicGloss(view, play, words));
  return lines(
    describeEventsSince(text, view, from),
    ...glosses.map(
      (gloss) =>
        gloss && smallPrint(describeGloss(text, { ...gloss, text: truncate(gloss.text, MAX_MEANING) })),
    ),
  );
}

function prompt(text: Messages, view: View): string {
  const mover = humanToMove(view);
  if (!mover) return text.board.thinking(nameOf(withLocalNames(text, view), view.toMove));
  const request = awaitsVerdict(view) ? text.board.yourVerdict : text.board.yourTurn;
  return lines(request(userMention(mover.id)), describeDeadline(text, view));
}

function buttonsFor(text: Messages, view: View): Row {
  const { buttons } = text;
  if (view.ending) return row(button(buttons.rematch, ['rematch', view.id], 'Primary'));
  return row(
    button(buttons.rack, ['rack'], 'Primary'),
    awaitsVerdict(view) ? acceptButton(text, view) : button(buttons.play, ['form'], 'Success'),
    challengeButton(text, view),
    view.players.filter(isHuman).length > 1 && button(buttons.nudge, ['nudge', positionIdOf(view)]),
    view.active.some((seat) => view.away[seat]) && button(buttons.back, ['back']),
  );
}

/** A button for each seat that can be taken, in a row of their own. */
function seatRows({ buttons }: Messages, view: View): Row[] {
  const seats = view.ending ? [] : openSeats(view);
  const labelOf = (seat: number): string =>
    seats.length > 1 ? buttons.takeSeatOf(truncate(nameOf(view, seat), MAX_NAME)) : buttons.takeSeat;
  const offers = seats.map((seat) => button(labelOf(seat), ['seat', view.id, seat]));
  return offers.length > 0 ? [row(...offers)] : [];
}
