import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { ComponentType } from 'discord-api-types/v10';
import { type NameOf, plainText } from '../markdown.js';
import type { Attachment, Message, Modal } from '../model.js';
import type { Button, Field, Menu } from '../schemas/components.js';
import type { Embed } from '../schemas/message.js';
import { buttonsOf, menusOf } from '../user.js';

/** Control characters could drive the terminal, and zero-width spaces serve only Discord. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|\u200b/gu;

type Line = string | false | undefined;

/** Prints what Discord would draw. */
export class Display {
  #folder?: string;
  #saved = 0;

  constructor(
    private readonly write: (text: string) => void,
    private readonly nameOf: NameOf,
  ) {}

  /** Prints the lines that have something in them, as one paragraph. */
  say(...lines: Line[]): void {
    this.write(`${lines.filter(Boolean).join('\n').replace(UNPRINTABLE, '')}\n\n`);
  }

  message(message: Message, notes: string[]): void {
    const buttons = buttonsOf(message);
    this.say(
      notes.length > 0 && `(${notes.join(', ')})`,
      this.#plain(message.content),
      ...message.embeds.flatMap(embedLines).map((line) => this.#plain(line)),
      ...message.attachments.map((attachment) => this.#save(attachment)),
      ...menusOf(message).flatMap(menuLines),
      buttons.length > 0 && `Buttons: ${buttons.map(buttonText).join(' ')}`,
    );
  }

  modal({ title, components }: Modal): void {
    const texts = components.filter((part) => part.type === ComponentType.TextDisplay);
    this.say(`== ${title} ==`, ...texts.map(({ content }) => this.#plain(content)));
  }

  field({ label, description, component: { placeholder, value, required } }: Field): void {
    const ifEmpty = value ? `keeps "${value}"` : required ? 'cancels' : 'skips it';
    this.say(
      placeholder ? `${label} (${placeholder})` : label,
      description,
      `Type your answer; an empty line ${ifEmpty}.`,
    );
  }

  #plain(markup = ''): string {
    return plainText(markup, this.nameOf);
  }

  #save({ filename, description, data }: Attachment): string {
    this.#folder ??= mkdtempSync(join(tmpdir(), 'tripleword-'));
    const path = join(this.#folder, `${++this.#saved}-${basename(filename)}`);
    writeFileSync(path, data);
    return description ? `Saved ${path}\n${description}` : `Saved ${path}`;
  }
}

function embedLines({ author, title, description, fields = [], footer }: Embed): (string | undefined)[] {
  const named = fields.map(({ name, value }) => `${name}:${value.includes('\n') ? '\n' : ' '}${value}`);
  return [author?.name, title, description, ...named, footer?.text];
}

export function labelOf({ label, emoji }: Button): string {
  return label ?? emoji?.name ?? '';
}

function buttonText(button: Button): string {
  const note = button.disabled ? 'disabled' : button.url;
  return note ? `[${labelOf(button)}: ${note}]` : `[${labelOf(button)}]`;
}

function menuLines({ placeholder = 'Menu', options, max_values, disabled }: Menu): string[] {
  if (disabled) return [`${placeholder} (disabled)`];
  return [
    `${placeholder} (type "pick" and ${max_values > 1 ? `up to ${max_values} numbers or labels` : 'a number or label'})`,
    ...options.map(
      ({ label, description }, index) => `  ${index + 1}. ${label}${description ? ` - ${description}` : ''}`,
    ),
  ];
}
