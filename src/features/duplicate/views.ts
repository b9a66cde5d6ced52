import type { BoardStyle } from '../../core/rules/choices.js';
import { laidSquares } from '../../core/rules/placement.js';
import type { Context, Reply } from '../../platform/discord/command.js';
import { button, row } from '../../platform/discord/components.js';
import { lines, smallPrint } from '../../platform/discord/markdown.js';
import type { Message, Row } from '../../platform/discord/message.js';
import { describePlay } from '../play/describe.js';
import { publicRackLine, roundDisplay } from '../shared-rack/views.js';
import { placeLine } from '../stats/views.js';
import { describeResult } from './describe.js';
import type { DuplicateView, RoundView } from './duplicate-view.js';
import type { Messages } from './messages/index.js';

/** The last round's result and the standings, with the next round or the game's end. It mentions nobody. */
export async function duplicateMessage(
  text: Messages,
  view: DuplicateView,
  hasWeb: boolean,
  style: BoardStyle = view.style,
): Promise<Message> {
  const { duplicate } = text;
  const { last, ending, standings } = view;
  return {
    content: lines(
      ...(last ? describeResult(text, view.tileSet, last) : []),
      ...standings.map(({ place, name, score }) => placeLine(place, name, String(score))),
      standings.length > 0 && smallPrint(duplicate.possible(view.players, view.possible)),
    ),
    ...(await roundDisplay(text, view, style, last && laidSquares(last.played.placement))),
    footer: ending
      ? lines(duplicate.over, duplicate.ending[ending])
      : lines(
          roundLines(text, view),
          answerLine(text, view) ?? smallPrint(duplicate.howTo),
          view.wordList && smallPrint(text.round.wordList(view.wordList)),
        ),
    rows: ending ? [] : [buttonsFor(text, view, hasWeb)],
  };
}

/** Confirms an answer. It has no picture, so that hundreds can be confirmed at once. */
export function sealedReply({ text, web }: Context<Messages>, view: RoundView): Reply {
  return {
    content: lines(answerLine(text, view), text.duplicate.mayChange, roundLines(text, view)),
    rows: [buttonsFor(text, view, !!web)],
  };
}

const answerLine = (text: Messages, { answer, tileSet }: RoundView): string | undefined =>
  answer && text.duplicate.sealed(describePlay(text, tileSet, answer));

function roundLines(text: Messages, view: RoundView): string {
  const { round, rounds, deadline } = view;
  return lines(
    text.duplicate.round(round, rounds),
    publicRackLine(text, view),
    deadline !== undefined && text.duplicate.deadline(deadline),
  );
}

const buttonsFor = ({ buttons }: Messages, { positionId }: RoundView, hasWeb: boolean): Row =>
  row(
    button(buttons.play, ['round-form', positionId], 'Success'),
    hasWeb && button(buttons.openBoard, ['round-web']),
  );
