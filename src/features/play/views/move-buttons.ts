import type { ButtonBuilder } from '@discordjs/builders';
import { makeStart, type Placement } from '../../../core/rules/placement.js';
import { isOpenToChallenge, positionIdOf, type View } from '../../../core/rules/view.js';
import { button, type ComponentId, makeId, MAX_ID, row } from '../../../platform/discord/components.js';
import type { Row } from '../../../platform/discord/message.js';
import type { Messages } from '../messages/index.js';
import type { Allowable } from '../turn-service.js';

/** Plays a placement in the position that it was chosen for. */
export function playButton(label: string, view: View, placement: Placement): ButtonBuilder {
  return button(label, ['play', positionIdOf(view), makeStart(placement), placement.letters], 'Success');
}

export const acceptButton = ({ buttons }: Messages, view: View): ButtonBuilder =>
  button(buttons.accept, ['pass', positionIdOf(view)], 'Success');

/** The button to challenge with, if a play is open to that. */
export function challengeButton({ buttons }: Messages, view: View): ButtonBuilder | false {
  return isOpenToChallenge(view) && button(buttons.challenge, ['challenge', positionIdOf(view)], 'Danger');
}

/** The button under refused words, if they can be asked for and its id can hold them. */
export function allowRows({ buttons }: Messages, { allowable }: Allowable): Row[] {
  if (!allowable) return [];
  const id: ComponentId = ['allow', allowable.positionId, ...allowable.words];
  return makeId(id).length <= MAX_ID ? [row(button(buttons.askToAllow, id))] : [];
}

/** The buttons that answer an open request. */
export function answerRows({ buttons }: Messages, { id, request }: View): Row[] {
  if (!request) return [];
  return [
    row(
      button(buttons.agree, ['agree', id, request.index], 'Success'),
      button(buttons.refuse, ['refuse', id, request.index], 'Danger'),
    ),
  ];
}
