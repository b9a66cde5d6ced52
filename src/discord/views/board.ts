import { userMention } from '@discordjs/builders';
import { publicGloss } from '../../games/glosses.js';
import { describeDeadline, describeEvent } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import type { WordLists } from '../../lexicon/word-lists.js';
import { openSeats } from '../../rules/absence.js';
import { isHuman, nameOf } from '../../rules/game.js';
import { isRefusal } from '../../rules/refusal.js';
import { awaitsVerdict } from '../../rules/state.js';
import { humanToMove, stampOf } from '../../rules/view.js';
import type { View } from '../../rules/view.js';
import { acceptButton, button, challengeButton, row } from '../components.js';
import { truncate } from '../message.js';
import type { Message, Row } from '../message.js';
import { boardDisplay } from './board-display.js';
import { openBoardRow } from './link.js';
import { lines, smallPrint } from './markdown.js';
import { describeGloss } from './words.js';

/** What is the same for all of a bot's boards. */
export interface BoardOptions {
  wordLists: WordLists;
  hasWeb: boolean;
}

/** The most events that one message tells. After an outage there may be more than would fit. */
const EVENTS_TOLD = 5;
const MAX_NAME = 32;

/** The events from `from` on, in words. */
export function news(text: Messages, view: View, from: number): string {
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
  { wordLists, hasWeb }: BoardOptions,
  style = view.settings.board,
): Promise<Message> {
  const [content, display] = await Promise.all([
    newsWithGlosses(text, view, from, wordLists),
    boardDisplay(text, view, style),
  ]);
  const mover = humanToMove(view);
  const footer = lines(!view.ending && prompt(text, view), display.footer);
  const rows = [
    buttonsFor(text, view),
    ...seatRows(text, view),
    ...(hasWeb && !view.ending ? [openBoardRow(text)] : []),
  ];
  return { content, ...display, footer, rows, pings: mover ? [mover.id] : [] };
}

async function newsWithGlosses(
  text: Messages,
  view: View,
  from: number,
  wordLists: WordLists,
): Promise<string> {
  const words = await wordLists.get(view.settings.language);
  if (isRefusal(words)) return news(text, view, from);
  const plays = view.events.slice(from).filter((event) => event.type === 'play');
  const glosses = await Promise.all(
    plays.slice(-view.players.length).map((play) => publicGloss(view, play, words)),
  );
  return lines(
    news(text, view, from),
    ...glosses.map((gloss) => gloss && smallPrint(describeGloss(text, gloss))),
  );
}

function prompt(text: Messages, view: View): string {
  const mover = humanToMove(view);
  if (!mover) return text.board.thinking(nameOf(view, view.toMove));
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
    view.players.filter(isHuman).length > 1 && button(buttons.nudge, ['nudge', stampOf(view)]),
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
