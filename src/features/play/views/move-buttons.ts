import type { ButtonBuilder } from '@discordjs/builders';
import { makeStart, type Placement } from '../../../core/rules/placement.js';
import { isOpenToChallenge, positionIdOf, type View } from '../../../core/rules/view.js';
import { button } from '../../../platform/discord/components.js';
import type { Messages } from '../messages/index.js';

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
