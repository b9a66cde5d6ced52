import { userMention } from '@discordjs/builders';
import { describeDeadline } from './clocks.js';
import { describeEvent } from './events.js';
import { bold, lines } from './text.js';
import { humanToMove } from '../../rules/absence.js';
import { isHuman, isTournament, nameOf } from '../../rules/game.js';
import { awaitsVerdict } from '../../rules/state.js';
import { stampOf } from '../../rules/view.js';
import type { View } from '../../rules/view.js';
import type { WordList } from '../../lexicon/word-list.js';
import { boardDisplay } from './board-display.js';
import { acceptButton, button, challengeButton, row } from '../components.js';
import { publicGloss } from './glosses.js';
import type { Message, Row } from '../message.js';

/** After an outage, only so much is retold: more might not fit one message. */
const EVENTS_TOLD = 5;

/** The events from `from` on, in words. */
export function news(view: View, from: number): string {
  const events = view.events
    .slice(from)
    .filter(({ type }) => type !== 'pause')
    .slice(-EVENTS_TOLD);
  return lines(...events.map((event) => describeEvent(view, event)));
}

/** The channel's message for a turn. It takes an onlooker's view. */
export async function boardMessage(view: View, from: number, words: WordList): Promise<Message> {
  const [content, display] = await Promise.all([
    boardContent(view, from, words),
    boardDisplay(view, view.settings.board),
  ]);
  const mover = humanToMove(view);
  return { content, ...display, rows: [buttonsFor(view)], pings: mover ? [mover.id] : [] };
}

export async function boardContent(view: View, from: number, words: WordList): Promise<string> {
  const plays = view.events.slice(from).filter((event) => event.type === 'play');
  // Under tournament rules a definition would tell that the word is valid.
  const glossed = isTournament(view) ? [] : plays.slice(-view.players.length);
  const glosses = await Promise.all(
    glossed.map((play) => publicGloss(play.words[0]?.toUpperCase() ?? '', words)),
  );
  return lines(news(view, from), ...glosses, !view.ending && prompt(view));
}

function prompt(view: View): string {
  const mover = humanToMove(view);
  if (!mover) return `${bold(nameOf(view, view.toMove))} is thinking…`;
  const request = awaitsVerdict(view) ? 'that went out: challenge or accept it.' : 'it is your turn.';
  return lines(`${userMention(mover.id)}, ${request}`, describeDeadline(view));
}

function buttonsFor(view: View): Row {
  if (view.ending) return row(button('Rematch', ['rematch', view.id], 'Primary'));
  return row(
    button('Rack', ['rack'], 'Primary'),
    awaitsVerdict(view) ? acceptButton(view) : button('Play', ['form'], 'Success'),
    challengeButton(view),
    view.players.filter(isHuman).length > 1 && button('Nudge', ['nudge', stampOf(view)]),
    view.active.some((seat) => view.away[seat]) && button("I'm back", ['back']),
  );
}
