import type { EventEmitter } from 'node:events';
import { MessageFlags } from 'discord-api-types/v10';
import { ApiError, validate } from './api-error.js';
import type { Upload } from './http.js';
import { pingedBy, REPLY_MENTIONS } from './mentions.js';
import type { Attachment, Change, Channel, Message } from './model.js';
import { type AllowedMentions, type MessageBody, messageSchema } from './schemas/message.js';
import type { World } from './world.js';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_FILES = 10;

export type Draft = MessageBody & { uploads: Upload[] };
type Contents = Pick<Message, 'content' | 'embeds' | 'components' | 'attachments'>;

export interface MessageEvents {
  /** Every version of every message, public or ephemeral. The object is live: clone it to keep the version. */
  message: [message: Message, change: Change];
  /** An edit made in answer to an interaction, and not through a channel route. Follows its `message` event. */
  update: [message: Message];
}

const NOTHING: Contents = { content: '', embeds: [], components: [], attachments: [] };

export function draftOf(body: unknown, uploads: Upload[]): Draft {
  if (uploads.some(({ data }) => data.length > MAX_FILE_BYTES)) throw new ApiError('tooLarge');
  return { ...validate(messageSchema, body), uploads };
}

export function isLoading(message: Message): boolean {
  return (message.flags & MessageFlags.Loading) !== 0;
}

/** Every message, public or ephemeral, and the rules that hold whichever route writes it. */
export class Messages {
  readonly #byId = new Map<string, Message>();

  constructor(
    private readonly world: World,
    private readonly events: Pick<EventEmitter<MessageEvents>, 'emit'>,
    private readonly keepsFiles: boolean,
  ) {}

  find(id: string | undefined): Message | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  post(channel: Channel, draft: Draft, mentions: AllowedMentions, visibleTo?: string): Message {
    const contents = this.#revise(NOTHING, draft);
    const flags = (draft.flags ?? 0) & (MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications);
    const pinged = visibleTo ? [] : pingedBy(contents.content, draft.allowed_mentions ?? mentions, channel);
    return this.#add(channel, { ...contents, flags, pinged, visibleTo });
  }

  /** Puts back a message as it once was. It notifies nobody. */
  restore(channel: Channel, { id, visibleTo, flags = 0, ...contents }: Partial<Message>): Message {
    const { content, embeds, components, attachments } = structuredClone({ ...NOTHING, ...contents });
    const files = attachments.map((file) => ({ ...file, data: Buffer.alloc(0) }));
    const parts = { content, embeds, components, attachments: files, flags, pinged: [], visibleTo };
    return this.#add(channel, parts, id);
  }

  /** The "thinking…" message of a deferred reply. */
  postLoading(channel: Channel, visibleTo?: string): Message {
    return this.#add(channel, {
      ...structuredClone(NOTHING),
      flags: MessageFlags.Loading,
      pinged: [],
      visibleTo,
    });
  }

  edit(message: Message, draft: Draft, mentions: AllowedMentions): Message {
    if (message.deleted) throw new ApiError('unknownMessage');
    const channel = message.ephemeral ? undefined : this.world.channels.get(message.channelId);
    if (channel?.archived) throw new ApiError('threadArchived');
    if (channel?.locked) throw new ApiError('threadLocked');
    Object.assign(message, this.#revise(message, draft));
    if (channel && draft.content !== undefined)
      message.mentioned = pingedBy(message.content, draft.allowed_mentions ?? mentions, channel);
    message.flags &= ~MessageFlags.Loading;
    this.#publish(message, 'edited');
    return message;
  }

  /** An edit through an interaction's token. */
  update(message: Message, draft: Draft): Message {
    this.events.emit('update', this.edit(message, draft, REPLY_MENTIONS));
    return message;
  }

  delete(message: Message): void {
    if (!this.#byId.delete(message.id)) return;
    const siblings = this.world.channels.get(message.channelId)?.messages;
    if (!message.ephemeral) siblings?.splice(siblings.lastIndexOf(message), 1);
    message.deleted = true;
    this.events.emit('message', message, 'deleted');
  }

  #add(
    channel: Channel,
    parts: Contents & Pick<Message, 'flags' | 'pinged' | 'visibleTo'>,
    id?: string,
  ): Message {
    if (!this.world.channels.has(channel.id)) throw new ApiError('unknownChannel');
    const ephemeral = parts.visibleTo !== undefined;
    const message: Message = {
      ...parts,
      id: this.world.takeId(id),
      channelId: channel.id,
      flags: parts.flags | (ephemeral ? MessageFlags.Ephemeral : 0),
      ephemeral,
      mentioned: [...parts.pinged],
      silent: (parts.flags & MessageFlags.SuppressNotifications) !== 0,
      deleted: false,
    };
    this.#byId.set(message.id, message);
    if (!ephemeral) {
      channel.messages.push(message);
      channel.archived = false;
    }
    this.#publish(message, 'posted');
    return message;
  }

  #publish(message: Message, change: Change): void {
    this.events.emit('message', message, change);
    if (!this.keepsFiles) for (const file of message.attachments) file.data = Buffer.alloc(0);
  }

  #revise(old: Contents, draft: Draft): Contents {
    const { content = old.content, embeds = old.embeds, components = old.components } = draft;
    const revised = {
      content: content?.trim() ?? '',
      embeds: [...(embeds ?? [])],
      components: [...(components ?? [])],
      attachments: this.#attachments(old.attachments, draft),
    };
    if (Object.values(revised).every(({ length }) => length === 0)) throw new ApiError('emptyMessage');
    if (revised.attachments.length > MAX_FILES) throw new ApiError('tooManyFiles');
    checkPictures(draft, revised.attachments);
    return revised;
  }

  /** With no list, uploads join the old files. With one, only the files that it names remain. */
  #attachments(old: Attachment[], { attachments, uploads }: Draft): Attachment[] {
    const listed: NonNullable<Draft['attachments']> =
      attachments === undefined ? [...old, ...uploads] : (attachments ?? []);
    return listed.map(({ id, filename, description }) => {
      const kept = old.find((file) => file.id === id);
      if (kept) return kept;
      const upload = uploads.find((file) => file.id === id);
      if (!upload) throw new ApiError('invalidBody', `attachments: no file has the id ${id}`);
      return {
        id: this.world.newId(),
        filename: filename ?? upload.filename,
        description: description ?? undefined,
        data: upload.data,
      };
    });
  }
}

/** Refuses an embed whose picture nobody would see. */
function checkPictures({ embeds }: Draft, attachments: Attachment[]): void {
  const showable = attachments
    .filter(({ filename }) => /\.(jpe?g|png|webp|gif)$/i.test(filename))
    .map(({ filename }) => `attachment://${filename}`);
  for (const picture of embeds?.flatMap(({ image, thumbnail }) => [image, thumbnail]) ?? []) {
    if (picture?.url.startsWith('attachment:') && !showable.includes(picture.url)) {
      throw new ApiError('invalidBody', `embeds: ${picture.url} is not an attached picture`);
    }
  }
}
