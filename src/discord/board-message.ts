import { userMention } from '@discordjs/builders';
import { describeDeadline } from '../render/clocks.js';
import { describeEvent } from '../render/events.js';
import { bold, lines } from '../render/text.js';
import { humanToMove } from '../rules/absence.js';
import { isHuman, isTournament, nameOf } from '../rules/game.js';
import { awaitsVerdict } from '../rules/standing.js';
import { stampOf } from '../rules/view.js';
import type { View } from '../rules/view.js';
import type { WordList } from '../words/word-list.js';
import { boardDisplay } from './board-display.js';
import { button, row } from './components.js';
import { publicGloss } from './glosses.js';
import type { Message, Row } from './message.js';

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
  // Under tournament rules a definition would tell that the word is valid.
  const plays = (isTournament(view) ? [] : view.events.slice(from))
    .filter((event) => event.type === 'play')
    .slice(-view.players.length);
  const [display, ...glosses] = await Promise.all([
    boardDisplay(view, view.settings.board),
    ...plays.map((play) => publicGloss(play.words[0]?.toUpperCase() ?? '', words)),
  ]);
  const mover = humanToMove(view);
  return {
    content: lines(news(view, from), ...glosses, !view.ending && prompt(view)),
    ...display,
    rows: [buttonsFor(view)],
    pings: mover ? [mover.id] : [],
  };
}

function prompt(view: View): string {
  const mover = humanToMove(view);
  if (!mover) return `${bold(nameOf(view, view.toMove))} is thinking…`;
  const request = awaitsVerdict(view) ? 'that went out: challenge or accept it.' : 'it is your turn.';
  return lines(`${userMention(mover.id)}, ${request}`, describeDeadline(view));
}

function buttonsFor(view: View): Row {
  if (view.ending) return row(button('Rematch', ['rematch', view.id], 'Primary'));
  const stamp = stampOf(view);
  return row(
    button('Rack', ['rack', stamp], 'Primary'),
    awaitsVerdict(view)
      ? button('Accept', ['pass', stamp], 'Success')
      : button('Play', ['form', stamp], 'Success'),
    isTournament(view) && view.fresh !== undefined && button('Challenge', ['challenge', stamp], 'Danger'),
    view.players.filter(isHuman).length > 1 && button('Nudge', ['nudge', stamp]),
    view.active.some((seat) => view.away[seat]) && button("I'm back", ['back', view.id]),
  );
}
