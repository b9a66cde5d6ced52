import { ButtonStyle, ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, between, text } from './basics.js';

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle),
    label: text(80).optional(),
    emoji: z.looseObject({ name: z.string().optional() }).optional(),
    custom_id: text(100).optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label ?? emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button has only a url, and any other only a custom_id',
  );

const menuOption = z.object({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  default: z.boolean().optional(),
});

const menu = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: text(100),
    placeholder: z.string().max(150).optional(),
    options: z.array(menuOption).min(1).max(25),
    min_values: between(0, 25).default(1),
    max_values: between(1, 25).default(1),
    disabled: z.boolean().optional(),
  })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'option values must differ')
  .refine(
    ({ min_values, max_values, options }) => min_values <= max_values && max_values <= options.length,
    'max_values must lie between min_values and the number of options',
  );

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, menu]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === ComponentType.Button),
      'a select menu needs a row to itself',
    ),
});

export const rowsSchema = z
  .array(row)
  .max(5)
  .refine(
    (rows) => allDifferent(rows.flatMap((each) => each.components.flatMap((one) => one.custom_id ?? []))),
    'custom_ids must differ',
  );

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: text(100),
    style: z.enum(TextInputStyle),
    min_length: between(0, 4000).default(0),
    max_length: between(1, 4000).default(4000),
    required: z.boolean().default(true),
    placeholder: z.string().max(100).optional(),
    value: z.string().optional(),
    label: z.never('an input inside a label has no label of its own').optional(),
    disabled: z.literal(false).optional(),
  })
  .refine(({ value = '', max_length }) => value.length <= max_length, 'value is longer than max_length');

const field = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).optional(),
  component: textInput,
});

const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(4000) });

export const modalSchema = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [field, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (parts) => allDifferent(parts.flatMap((part) => ('component' in part ? part.component.custom_id : []))),
      'custom_ids must differ',
    ),
});

export type Button = z.output<typeof button>;
export type Menu = z.output<typeof menu>;
export type Row = z.output<typeof row>;
export type Field = z.output<typeof field>;
export type ModalBody = z.output<typeof modalSchema>;
