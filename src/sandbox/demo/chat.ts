import { EventEmitter } from 'node:events';
import { Locale, PermissionFlagsBits } from 'discord-api-types/v10';
import { isLoading } from '../messages.js';
import type { Attachment, Change } from '../model.js';
import { Room } from '../room.js';
import type { Answer, Channel, Message, Modal, Sandbox, User } from '../sandbox.js';
import { parseCommand } from '../typing.js';
import type { Action, ChatView, MessageView, Outcome } from './protocol.js';
import { nameIn, suggest } from './suggestions.js';

/** How far back a channel scrolls. */
const MESSAGES_SHOWN = 100;

/** A message, with what only a client keeps about it. */
interface Entry extends Pick<MessageView, 'postedAt' | 'answers' | 'isEdited'> {
  message: Message;
  wasLoading: boolean;
}

/** Resolves when the bot has no work left, so that a command that follows another never runs ahead of it. */
export type Settled = () => Promise<void> | undefined;

/** The member whom a page plays, and the channel that it shows. */
export interface Viewer {
  member: User;
  channel: Channel;
}

export function isPicture({ filename }: Attachment): boolean {
  return filename.endsWith('.png');
}

/** The demo's stand-in for Discord's client: what each member sees, and what their actions send to the bot. */
export class Chat extends EventEmitter<{ change: [] }> {
  readonly #room: Room;
  /** By message id, oldest first. */
  readonly #entries = new Map<string, Entry>();
  /** By member id and custom id. */
  readonly #openForms = new Map<string, Modal>();

  constructor(
    sandbox: Sandbox,
    private readonly settled: Settled,
  ) {
    super();
    this.setMaxListeners(0);
    this.#room = new Room(sandbox, ['games']);
    // A thread's new name comes with no message.
    sandbox.on(
      'request',
      ({ method, path }) => method === 'PATCH' && /^\/channels\/\d+$/.test(path) && this.emit('change'),
    );
    sandbox.on('message', (message, change) => this.#record(message, change));
  }

  /** An id from an earlier run of the demo, or none, gives the first member or channel. */
  viewer(memberId?: string, channelId?: string): Viewer {
    const { members, channels, groupDm, home } = this.#room;
    return {
      member: members.find(({ id }) => id === memberId) ?? members[0],
      channel: [...channels, groupDm].find(({ id }) => id === channelId) ?? home,
    };
  }

  view({ member, channel }: Viewer): ChatView {
    const { sandbox, members, channels, groupDm, commands } = this.#room;
    const translated = commands.flatMap((command) => Object.keys(command.description_localizations ?? {}));
    return {
      bot: { id: sandbox.bot.id, name: sandbox.bot.name },
      members: members.map(({ id, name, permissions }) => ({
        id,
        name,
        isModerator: (permissions & PermissionFlagsBits.ManageGuild) !== 0n,
      })),
      channels: [...channels, groupDm].map(({ id, name, parent, people }) => ({
        id,
        name,
        isThread: parent !== undefined,
        isDm: people !== undefined,
      })),
      locales: [...new Set([Locale.EnglishUS, ...(translated as Locale[])])],
      memberId: member.id,
      channelId: channel.id,
      locale: member.locale,
      messages: [...this.#entries.values()]
        .filter(({ message }) => message.channelId === channel.id && member.maySee(message))
        .slice(-MESSAGES_SHOWN)
        .map((entry) => messageView(entry, member)),
    };
  }

  file(messageId: string, fileId: string): Attachment | undefined {
    return this.#entries.get(messageId)?.message.attachments.find(({ id }) => id === fileId);
  }

  /** Keeps a member's file, for an attachment option to name. */
  upload(name: string, data: Buffer): void {
    this.#room.uploads.set(name, this.#room.sandbox.upload(name, data));
  }

  /** Throws what Discord's client would refuse, in words for the member. */
  async act({ member, channel }: Viewer, action: Action): Promise<Outcome> {
    switch (action.type) {
      case 'suggest':
        return { suggestions: await suggest(this.#room, member, channel, action.line) };
      case 'command':
        return this.#receive(member, await this.#command({ member, channel }, action.line.trim()));
      case 'press':
        return this.#receive(member, await member.press(this.#message(action.messageId), action.customId));
      case 'select': {
        const { messageId, customId, values } = action;
        return this.#receive(member, await member.select(this.#message(messageId), customId, values));
      }
      case 'submit': {
        const form = this.#openForms.get(`${member.id} ${action.customId}`);
        if (!form) throw new Error('That form is not open.');
        return this.#receive(member, await member.submit(form, action.texts));
      }
      case 'locale':
        member.locale = action.locale;
        this.emit('change');
        return {};
    }
  }

  async #command({ member, channel }: Viewer, line: string): Promise<Answer> {
    if (!line.startsWith('/')) throw new Error('The bot reads only slash commands. Type / to see them.');
    const { command, values } = parseCommand(line, this.#room);
    const answer = await member.command(channel, command.name, values);
    const entry = answer.message && this.#entries.get(answer.message.id);
    if (entry) entry.answers = { member: member.name, command: nameIn(member.locale, command) };
    this.emit('change');
    if (!answer.modal) await this.settled();
    return answer;
  }

  #receive(member: User, { modal }: Answer): Outcome {
    if (modal) this.#openForms.set(`${member.id} ${modal.custom_id}`, modal);
    return { form: modal };
  }

  #message(id: string): Message {
    const entry = this.#entries.get(id);
    if (!entry) throw new Error('That message has been deleted.');
    return entry.message;
  }

  #record(message: Message, change: Change): void {
    const old = this.#entries.get(message.id);
    // Filling in a deferred answer is no edit.
    const state = { message, isEdited: old?.wasLoading === false, wasLoading: isLoading(message) };
    if (change === 'deleted') this.#entries.delete(message.id);
    else this.#entries.set(message.id, { postedAt: Date.now(), ...old, ...state });
    this.emit('change');
  }
}

function messageView({ message, postedAt, answers, isEdited }: Entry, member: User): MessageView {
  const { id, content, embeds, components, attachments, ephemeral, mentioned } = message;
  return {
    id,
    postedAt,
    answers,
    content,
    embeds,
    files: attachments.map((file) => ({
      url: `files/${id}/${file.id}`,
      name: file.filename,
      description: file.description,
      isPicture: isPicture(file),
    })),
    rows: components,
    isPrivate: ephemeral,
    isLoading: isLoading(message),
    isEdited,
    mentionsMe: mentioned.includes(member.id),
  };
}
