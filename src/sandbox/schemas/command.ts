import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  EntryPointCommandHandlerType,
  InteractionContextType,
  Locale,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, between, text, totalLength } from './basics.js';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((each) => each === each.toLowerCase(), 'names are lower case');

// Discord leaves out a false flag when it lists commands, so what comes back differs from what was sent.
const flag = z
  .boolean()
  .transform((value) => value || undefined)
  .optional();

export type Translations = Partial<Record<Locale, string>>;

const translations = (each: z.ZodString): z.ZodOptional<z.ZodType<Translations | null>> =>
  z.partialRecord(z.enum(Locale), each).nullable().optional();

const described = {
  name,
  name_localizations: translations(name),
  description: text(100),
  description_localizations: translations(text(100)),
};

const choice = z.object({
  name: text(100),
  name_localizations: translations(text(100)),
  value: z.union([z.string().max(100), z.number()]),
});
export const choicesSchema = z.array(choice).max(25);

const option = z
  .object({
    type: z.literal([
      OptionType.String,
      OptionType.Integer,
      OptionType.Number,
      OptionType.Boolean,
      OptionType.User,
      OptionType.Channel,
      OptionType.Attachment,
    ]),
    ...described,
    required: flag,
    autocomplete: flag,
    choices: choicesSchema.optional(),
    channel_types: z.array(z.enum(ChannelType)).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: between(0, 6000).optional(),
    max_length: between(1, 6000).optional(),
  })
  .refine(({ autocomplete, choices }) => !(autocomplete && choices?.length), 'choices exclude autocomplete')
  .refine(
    ({ type, choices = [] }) =>
      choices.every(({ value }) => typeof value === (type === OptionType.String ? 'string' : 'number')),
    "choices must be of the option's type",
  );

export type Choice = z.output<typeof choice>;
export type Option = z.output<typeof option>;

const listOf = <T extends { name: string; type: OptionType; required?: true }>(
  each: z.ZodType<T>,
): z.ZodOptional<z.ZodType<T[] | undefined>> =>
  z
    .array(each)
    .max(25)
    .refine((all) => allDifferent(all.map(({ name }) => name)), 'option names must differ')
    .refine(
      (all) => all.every(({ required }, index) => index === 0 || !required || all[index - 1]?.required),
      'required options come first',
    )
    .refine(
      (all) => new Set(all.map(({ type }) => type === OptionType.Subcommand)).size < 2,
      'subcommands exclude other options',
    )
    .transform((all) => (all.length > 0 ? all : undefined))
    .optional();

const subcommand = z.object({
  type: z.literal(OptionType.Subcommand),
  ...described,
  options: listOf(option),
});

function textsOf(each: Option | z.output<typeof subcommand>): string[] {
  const inside =
    each.type === OptionType.Subcommand
      ? each.options?.flatMap(textsOf)
      : each.choices?.flatMap(({ name, value }) => [name, String(value)]);
  return [each.name, each.description, ...(inside ?? [])];
}

const command = z
  .object({
    type: z.literal(ApplicationCommandType.ChatInput).default(ApplicationCommandType.ChatInput),
    ...described,
    options: listOf(z.discriminatedUnion('type', [option, subcommand])),
    contexts: z.array(z.enum(InteractionContextType)).min(1).nullable().default(null),
    integration_types: z
      .array(z.enum(ApplicationIntegrationType))
      .min(1)
      .default([ApplicationIntegrationType.GuildInstall]),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    nsfw: z.boolean().default(false),
  })
  .refine(
    ({ name, description, options = [] }) =>
      totalLength([name, description, ...options.flatMap(textsOf)]) <= 8000,
    'a command holds at most 8000 characters',
  );

const entryPoint = z.looseObject({
  type: z.literal(ApplicationCommandType.PrimaryEntryPoint),
  ...described,
  handler: z.enum(EntryPointCommandHandlerType),
});

export type EntryPoint = z.output<typeof entryPoint>;

export const commandsSchema = z
  .array(z.discriminatedUnion('type', [command, entryPoint], { unionFallback: true }))
  .max(100)
  .refine((all) => allDifferent(all.map((each) => `${each.type} ${each.name}`)), 'command names must differ');

export type Command = z.output<typeof command> & { id: string; application_id: string; guild_id?: string };

/** What a user can run. A subcommand's name follows its command's, after a space. */
export type Runnable = Omit<Command, 'options'> & { options?: Option[] };
