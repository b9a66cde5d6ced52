// Reads what a person types in place of using Discord's pickers.
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Account } from '../model.js';
import type { Command, Option } from '../schemas/command.js';
import type { Menu } from '../schemas/components.js';
import type { Value, Values } from '../slash-commands.js';

const OPTION_NAME = /(?:^|\s)([a-z][\w-]*):/i;

export function sameText(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function firstWord(line: string): [word: string, rest: string] {
  const [word = ''] = line.split(/\s/, 1);
  return [word, line.slice(word.length).trim()];
}

/** Finds a player or a channel by its name, with or without `@` or `#`, or by its number from 1. */
export function findNamed<T extends { name: string }>(all: T[], text: string): T | undefined {
  return all.find(
    ({ name }, index) => sameText(name, text.replace(/^[@#]/, '')) || text === String(index + 1),
  );
}

/** Reads `/name bare text option:value…`. The values keep the order in which they were typed. */
export function parseCommand(
  line: string,
  commands: Command[],
  accounts: Account[],
): { command: Command; values: Values } {
  const [word, rest] = firstWord(line);
  const command = commands.find(({ name }) => sameText(`/${name}`, word));
  if (!command) throw new Error(`There is no ${word} command. Type "help" for the list.`);
  const { name, options = [] } = command;
  if (rest && options.length === 0) throw new Error(`/${name} takes no options.`);

  const [bare = '', ...named] = rest.split(OPTION_NAME);
  const words = bare ? [options[0]?.name, bare, ...named] : named;
  const values: Values = {};
  while (words.length > 0) {
    const [key = '', text = ''] = words.splice(0, 2);
    const option = options.find((each) => sameText(each.name, key));
    if (!option)
      throw new Error(
        `/${name} has no option "${key}". It takes ${options.map((each) => each.name).join(', ')}.`,
      );
    if (Object.hasOwn(values, option.name)) throw new Error(`"${option.name}" is given twice.`);
    values[option.name] = parseValue(option, text.trim(), accounts);
  }
  return { command, values };
}

/** Text that does not suit the option is left as it is, for the client's own checks to refuse. */
function parseValue({ type, choices = [] }: Option, text: string, accounts: Account[]): Value {
  const choice = choices.find(({ name, value }) => sameText(name, text) || sameText(String(value), text));
  if (choice) return choice.value;
  switch (type) {
    case OptionType.String:
      return text;
    case OptionType.User:
      return findNamed(accounts, text)?.id ?? text;
    case OptionType.Boolean:
      return /^(true|false|yes|no)$/i.test(text) ? /^[ty]/i.test(text) : text;
    default:
      return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  }
}

/** The values that `2`, `A E E` or one whole label picks, if the menu has them all. */
export function parsePicks({ options }: Menu, text: string): string[] | undefined {
  const isOneLabel = options.some(({ label }) => sameText(label, text));
  const picked: string[] = [];
  for (const word of isOneLabel ? [text] : text.split(/[\s,]+/)) {
    const labelled = options.find(({ label, value }) => sameText(label, word) && !picked.includes(value));
    const option = options[Number(word) - 1] ?? labelled;
    if (!option) return undefined;
    picked.push(option.value);
  }
  return picked;
}
