// Reads what a person types in place of using Discord's pickers.
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Room } from './room.js';
import type { Choice, Option, Runnable } from './schemas/command.js';
import type { Menu } from './schemas/components.js';
import type { Value, Values } from './slash-commands.js';

const OPTION_NAME = /(?:^|\s)(\p{L}[\p{L}\p{N}_-]*):/u;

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

/** Finds a command, an option or a choice by its name in any language, its own name first. */
export function findTranslated<T extends Choice | Option | Runnable>(all: T[], text: string): T | undefined {
  return (
    all.find(({ name }) => sameText(name, text)) ??
    all.find((each) => Object.values(each.name_localizations ?? {}).some((name) => sameText(name, text)))
  );
}

/** The command or subcommand that a line begins with, and the rest of the line. */
function commandIn(line: string, { commands }: Room): [Runnable, rest: string] {
  const [word, rest] = firstWord(line);
  const command = findTranslated(commands, word.slice(1));
  if (command) return [command, rest];
  const [second, afterIt] = firstWord(rest);
  const subcommand = findTranslated(commands, `${word.slice(1)} ${second}`);
  if (subcommand) return [subcommand, afterIt];
  const offered = commands
    .flatMap(({ name, name_localizations }) => [name, ...Object.values(name_localizations ?? {})])
    .flatMap((name) => (sameText(firstWord(name)[0], word.slice(1)) ? firstWord(name)[1] : []));
  if (offered.length > 0) throw new Error(`Follow ${word} with one of: ${[...new Set(offered)].join(', ')}`);
  throw new Error(`There is no ${word} command. Type /help for the list.`);
}

/** Reads `/name bare text option:value…`. The values keep the order in which they were typed. */
export function parseCommand(line: string, room: Room): { command: Runnable; values: Values } {
  const [command, rest] = commandIn(line, room);
  const { name, options = [] } = command;
  if (rest && options.length === 0) throw new Error(`/${name} takes no options.`);

  const [bare = '', ...named] = rest.split(OPTION_NAME);
  const words = bare ? [options[0]?.name, bare, ...named] : named;
  const values: Values = {};
  while (words.length > 0) {
    const [key = '', text = ''] = words.splice(0, 2);
    const option = findTranslated(options, key);
    if (!option)
      throw new Error(
        `/${name} has no option "${key}". It takes ${options.map((each) => each.name).join(', ')}.`,
      );
    if (Object.hasOwn(values, option.name)) throw new Error(`"${option.name}" is given twice.`);
    values[option.name] = parseValue(option, text.trim(), room);
  }
  return { command, values };
}

/** Text that does not suit the option is left as it is, for the client's own checks to refuse. */
function parseValue({ type, choices = [] }: Option, text: string, room: Room): Value {
  const choice = findTranslated(choices, text) ?? choices.find(({ value }) => sameText(String(value), text));
  if (choice) return choice.value;
  switch (type) {
    case OptionType.String:
      return text;
    case OptionType.User:
      return findNamed(room.accounts, text)?.id ?? text;
    case OptionType.Channel:
      return findNamed(room.channels, text)?.id ?? text;
    case OptionType.Attachment:
      return room.uploads.get(text) ?? text;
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
