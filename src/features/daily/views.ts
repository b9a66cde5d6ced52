import type { BoardStyle } from '../../core/rules/choices.js';
import type { Context, Reply } from '../../platform/discord/command.js';
import { button, row } from '../../platform/discord/components.js';
import { lines, smallPrint } from '../../platform/discord/markdown.js';
import type { Message, Row } from '../../platform/discord/message.js';
import { sentences } from '../../platform/locales/markup.js';
import { publicRackLine, roundDisplay } from '../shared-rack/views.js';
import { placeLine } from '../stats/views.js';
import type { DailyBoard, DailyPost, DailyView, SharedResult } from './daily-service.js';
import { describeTries, describeTriesLeft, describeYesterday } from './describe.js';
import type { Messages } from './messages/index.js';

/** The length of the bar that stands for a try in a shared result. */
const BAR = 5;

/** A member's own puzzle. */
export async function dailyReply(
  { text, web, mayAttach }: Context<Messages>,
  view: DailyView,
  style: BoardStyle = view.style,
): Promise<Reply> {
  const { daily } = text;
  const { tries, triesLeft, streak, serverStreak } = view;
  const isFresh = tries.length === 0;
  const notes = sentences(
    streak > 0 && daily.streak(streak),
    serverStreak > 0 && daily.serverStreak(serverStreak),
    describeYesterday(text, view),
    text.round.wordList(view.wordList),
  );
  return {
    content: lines(
      daily.title(view.date),
      isFresh && triesLeft > 0 && sentences(daily.task, daily.howTo),
      ...describeTries(text, view),
      sentences(
        describeTriesLeft(text, view),
        triesLeft === 0 ? daily.next(view.endsAt) : daily.ends(view.endsAt),
      ),
      publicRackLine(text, view),
    ),
    ...(await roundDisplay(text, view, mayAttach ? style : 'text')),
    footer: smallPrint(notes),
    // After `/forget` there may be neither a try left nor a result to share.
    rows:
      isFresh && triesLeft === 0
        ? []
        : [buttonsFor(text, view, { mayPlay: triesLeft > 0, mayShare: !isFresh, hasWeb: !!web })],
  };
}

/** Yesterday's answer and standings, and today's puzzle. It mentions nobody. */
export async function dailyMessage(text: Messages, post: DailyPost, hasWeb: boolean): Promise<Message> {
  const { daily } = text;
  return {
    content: lines(
      post.yesterday && sentences(describeYesterday(text, post), daily.answered(post.answered)),
      ...post.standings.map(({ place, name, score }) => placeLine(place, name, daily.percent(score))),
    ),
    ...(await roundDisplay(text, post, post.style)),
    footer: lines(
      daily.title(post.date),
      sentences(daily.task, daily.howTo, daily.ends(post.endsAt)),
      publicRackLine(text, post),
      smallPrint(
        sentences(
          post.serverStreak > 0 && daily.serverStreak(post.serverStreak),
          text.round.wordList(post.wordList),
        ),
      ),
    ),
    rows: [buttonsFor(text, post, { mayPlay: true, mayShare: false, hasWeb })],
  };
}

export function sharedMessage(
  { daily }: Messages,
  name: string,
  { date, percents, streak }: SharedResult,
): Message {
  const bars = percents.map((percent) => {
    const filled = Math.floor((percent * BAR) / 100);
    return `${'🟩'.repeat(filled)}${'⬜'.repeat(BAR - filled)} ${daily.percent(percent)}`;
  });
  return {
    content: lines(daily.shared(name, date), ...bars, smallPrint(daily.sharedStreak(streak))),
  };
}

function buttonsFor(
  { buttons }: Messages,
  { day }: DailyBoard,
  { mayPlay, mayShare, hasWeb }: Record<'mayPlay' | 'mayShare' | 'hasWeb', boolean>,
): Row {
  return row(
    mayPlay && button(buttons.play, ['daily-form', day], 'Success'),
    mayPlay && hasWeb && button(buttons.openBoard, ['daily-web', day]),
    mayShare && button(buttons.share, ['daily-share', day], 'Primary'),
  );
}
