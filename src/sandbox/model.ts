import { ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import type { ModalBody, Row } from './schemas/components.js';
import type { Embed } from './schemas/message.js';

/** What everyone in a new server may do, the bot included. */
export const USUAL_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.ReadMessageHistory |
  Permission.MentionEveryone |
  Permission.CreatePublicThreads |
  Permission.SendMessagesInThreads;

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
  readonly bot?: boolean;
}

/** Its id is also the application's. */
export const BOT: Account = {
  id: '100000000000000000',
  name: 'Tripleword',
  permissions: USUAL_PERMISSIONS,
  bot: true,
};

export interface Guild {
  readonly id: string;
  readonly channels: Set<Channel>;
  hasBot: boolean;
}

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  data: Buffer;
}

/** Plain data, so that `structuredClone` takes a snapshot of it. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  flags: number;
  readonly ephemeral: boolean;
  readonly visibleTo?: string;
  /** Who was notified when it was posted: user ids, `&` and a role id, or `everyone`. Edits add nobody. */
  readonly pinged: string[];
  /** Those pinged got a badge but no push. */
  readonly silent: boolean;
  deleted: boolean;
}

export type Change = 'posted' | 'edited' | 'deleted';

/** A form, with the channel and any message from which it was opened. */
export interface Modal extends ModalBody {
  channelId: string;
  messageId?: string;
}

/** A server's text channel, a thread (it has a parent) or a DM with the bot (it has a recipient). */
export class Channel {
  /** The public messages, oldest first. */
  readonly messages: Message[] = [];
  readonly threads: Channel[] = [];
  /** The ids of the users added to a thread. */
  readonly members = new Set<string>();
  readonly guild?: Guild;
  readonly parent?: Channel;
  readonly recipient?: Account;
  archived = false;
  autoArchiveMinutes = 1440;
  #permissions = USUAL_PERMISSIONS;

  constructor(
    readonly id: string,
    readonly name: string,
    place: Pick<Channel, 'guild' | 'parent' | 'recipient'>,
  ) {
    this.guild = place.guild;
    this.parent = place.parent;
    this.recipient = place.recipient;
  }

  get guildId(): string | undefined {
    return this.guild?.id;
  }

  get type(): ChannelType {
    if (this.parent) return ChannelType.PublicThread;
    return this.guild ? ChannelType.GuildText : ChannelType.DM;
  }

  /** False where only the user has installed the app. */
  get hasBot(): boolean {
    return this.guild?.hasBot ?? true;
  }

  /** The bot's permissions. A thread shares its parent's. */
  get permissions(): bigint {
    return (this.parent ?? this).#permissions;
  }

  set permissions(permissions: bigint) {
    (this.parent ?? this).#permissions = permissions;
  }

  allows(permissions: bigint): boolean {
    return (this.permissions & permissions) === permissions;
  }
}
