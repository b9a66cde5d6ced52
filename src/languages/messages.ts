import type { Direction } from '../rules/board.js';
import type { BoardStyle, Language, Level, RuleSet, Timer } from '../rules/game.js';
import type { Refusal } from '../rules/refusal.js';
import type { commands } from './en/messages/commands.js';
import type { english } from './en/messages/index.js';

/** All the text that players read, in one language. English sets the shape, so the compiler finds a missing message. */
export type Messages = ReturnType<typeof english>;

type Descriptions = typeof commands;

export type CommandName = keyof Descriptions;

export type OptionName<Name extends CommandName = CommandName> = {
  [Each in Name]: Descriptions[Each] extends { options: infer Options } ? keyof Options & string : never;
}[Name];

/** The value of an option's choice, which is also its English name. */
export type ChoiceValue =
  | BoardStyle
  | Direction
  | Language
  | Level
  | RuleSet
  | Timer['kind']
  | 'web'
  | 'off'
  | 'full'
  | 'short'
  | 'tile'
  | 'blank'
  | 'ratings'
  | 'daily'
  | 'duplicate'
  | 'all-time'
  | 'month';

/** The slash commands in a language other than English. */
export interface CommandTranslations {
  commandNames: Record<CommandName, string>;
  optionNames: Record<OptionName, string>;
  choiceNames: Record<ChoiceValue, string>;
  descriptions: Descriptions;
}

/** For each refusal, its cause and its mend. */
export type RefusalMessages = { [R in Refusal as R['refused']]: string | ((refusal: R) => string) };

/** Where a word lies, such as `8H` and `across`. */
export interface Coordinate {
  start: string;
  direction: Direction;
}

/** What is told about a play. */
export interface PlayDetails extends Coordinate {
  word: string;
  score: number;
  /** The letters that blanks stand for. */
  blanks: string[];
  crossWords: string[];
}
