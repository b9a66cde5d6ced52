// Names that are stored in English, in the reader's language.
import { LEVELS } from '../core/rules/choices.js';
import type { Settings } from '../core/rules/game.js';
import { computerAt } from '../core/rules/lobby.js';
import type { Messages } from './messages/index.js';

const BUILT_IN_LIST = /^Tripleword \w+ \(unofficial\)$/;

export function listName(
  { page }: Messages,
  { language, wordList }: Pick<Settings, 'language' | 'wordList'>,
): string {
  return BUILT_IN_LIST.test(wordList) ? page.builtInList(language) : wordList;
}

/** For a name that comes without its player, as in a review or a refusal. */
export function translateName(text: Messages, name: string): string {
  const level = LEVELS.find((each) => computerAt(each).name === name.replace(/ \d/, ''));
  return level ? text.events.playerName({ level, name }) : name;
}
