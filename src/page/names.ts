// Names that are stored in English, in the reader's language.
import { LEVELS } from '../core/rules/choices.js';
import { isHuman, type Player, type Settings } from '../core/rules/game.js';
import { computerAt } from '../core/rules/lobby.js';
import type { Messages } from './messages/index.js';

const BUILT_IN_LIST = /^Tripleword \w+ \(unofficial\)$/;

export function listName(
  { page }: Messages,
  { language, wordList }: Pick<Settings, 'language' | 'wordList'>,
): string {
  return BUILT_IN_LIST.test(wordList) ? page.builtInList(language) : wordList;
}

/** A second computer of one level keeps its number. */
function playerName({ page }: Messages, player: Player): string {
  if (isHuman(player)) return player.name;
  const number = /\d/.exec(player.name)?.[0];
  return `${page.computer}${number ? ` ${number}` : ''} (${page.lobby.levels[player.level].toLowerCase()})`;
}

/** For a name that comes without its player, as in a review or a refusal. */
export function translateName(text: Messages, name: string): string {
  const level = LEVELS.find((each) => computerAt(each).name === name.replace(/ \d/, ''));
  return level ? playerName(text, { level, name }) : name;
}

/** A lobby or a game, with its computers named. */
export const withNames = <T extends { players: Player[] }>(text: Messages, table: T): T => ({
  ...table,
  players: table.players.map((player) => ({ ...player, name: playerName(text, player) })),
});
