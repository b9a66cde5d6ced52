// Names that are stored in English, in the reader's language.
import { LEVELS } from '../core/rules/choices.js';
import { computerAt } from '../core/rules/lobby.js';
import type { Messages } from './messages/index.js';

/** For a name that comes without its player, as in a review or a refusal. */
export function translateName(text: Messages, name: string): string {
  const level = LEVELS.find((each) => computerAt(each).name === name.replace(/ \d/, ''));
  return level ? text.events.playerName({ level, name }) : name;
}
