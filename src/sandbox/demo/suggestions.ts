// What Discord's command picker would offer for a line that is being typed.
import { ApplicationCommandOptionType as OptionType, type Locale } from 'discord-api-types/v10';
import type { Room } from '../room.js';
import type { Channel, User } from '../sandbox.js';
import type { Choice, Option, Runnable } from '../schemas/command.js';
import { mayUse, suitsOption } from '../slash-commands.js';
import { parseCommand } from '../typing.js';
import type { Suggestion } from './protocol.js';

export function nameIn(locale: Locale, { name, name_localizations }: Runnable | Option | Choice): string {
  return name_localizations?.[locale] ?? name;
}

function descriptionIn(
  locale: Locale,
  { description, description_localizations }: Runnable | Option,
): string {
  return description_localizations?.[locale] ?? description;
}

function begins(name: string, typed: string): boolean {
  return name.toLowerCase().startsWith(typed.toLowerCase());
}

/** Commands, then their options, then an option's values, each in the member's language. */
export async function suggest(
  room: Room,
  member: User,
  channel: Channel,
  line: string,
): Promise<Suggestion[]> {
  const { locale } = member;
  const matching = <T extends Runnable | Option>(all: T[], typed: string): T[] =>
    all.filter((each) => begins(each.name, typed) || begins(nameIn(locale, each), typed));

  const lastWord = line.slice(line.lastIndexOf(' ') + 1);
  const commands = matching(
    room.commands.filter((command) => mayUse(member, command)),
    line.slice(1),
  );
  if (lastWord === line || commands.length > 0) {
    return commands.map((command) => {
      const label = `/${nameIn(locale, command)}`;
      return { label, detail: descriptionIn(locale, command), line: `${label} ` };
    });
  }

  // The last word may be the start of an option's name, or part of a value.
  const before = line.slice(0, line.length - lastWord.length);
  const { command, values: earlier } = parseCommand(before, room);
  const { options = [] } = command;
  const unused = options.filter(({ name }) => !Object.hasOwn(earlier, name));
  const needed = unused.find(({ required }) => required);
  const names = matching(needed ? [needed] : unused, lastWord).map((option) => {
    const label = nameIn(locale, option);
    return { label, detail: descriptionIn(locale, option), line: `${before}${label}:` };
  });

  const { values } = parseCommand(line, room);
  const option = options.find(({ name }) => name === Object.keys(values).at(-1));
  if (!option || (!lastWord && values[option.name] !== '')) return names;

  const isBare = !line.includes(':');
  const nameTyped = `${line.split(' ', command.name.split(' ').length).join(' ')} `;
  const start = isBare ? nameTyped : line.slice(0, line.lastIndexOf(':') + 1);
  const typed = line.slice(start.length).trim();
  const offer = (label: string, text = label): Suggestion => ({ label, line: `${start}${text} ` });
  if (option.type === OptionType.Attachment)
    return [{ label: 'Choose a file…', line: start, needsFile: true }];
  if (option.autocomplete) {
    const choices = await member.autocomplete(channel, command.name, values, option.name);
    return [...choices.map((choice) => offer(nameIn(locale, choice), String(choice.value))), ...names];
  }
  const fitting = knownValues(room, option, locale).filter(
    (text) => begins(text, typed) || begins(text.replace(/^[@#]/, ''), typed),
  );
  return [...fitting.map((text) => offer(text)), ...names];
}

function knownValues(room: Room, option: Option, locale: Locale): string[] {
  switch (option.type) {
    case OptionType.Boolean:
      return ['True', 'False'];
    case OptionType.User:
      return room.accounts.map(({ name }) => `@${name}`);
    case OptionType.Channel:
      return room.channels.filter((each) => suitsOption(each, option)).map(({ name }) => `#${name}`);
    default:
      return option.choices?.map((choice) => nameIn(locale, choice)) ?? [];
  }
}
