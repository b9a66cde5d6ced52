import {
  ChannelType,
  InteractionContextType as Context,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import type { EntryPoint } from './schemas/command.js';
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
  Permission.Connect |
  Permission.CreatePublicThreads |
  Permission.SendMessagesInThreads;

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
  readonly bot?: boolean;
  /** They have added the app to their own account. */
  readonly hasApp?: boolean;
  /** They take no DMs from the bot. */
  readonly refusesDms?: boolean;
}

/** Its id is also the application's. */
export const BOT: Account = {
  id: '100000000000000000',
  name: 'Tripleword',
  permissions: USUAL_PERMISSIONS,
  bot: true,
};

/** What the Developer Portal holds. */
export interface Application {
  userInstall: boolean;
  /** The command that launches its Activity, if Activities are on. */
  entryPoint?: EntryPoint;
  /** Those of the last day. */
  logins: number;
}

export interface Guild {
  readonly id: string;
  readonly channels: Set<Channel>;
  /** The ids of the users who have left it or been banned. Every other user is a member. */
  readonly formerMembers: Set<string>;
  hasBot: boolean;
  /** The app can be added for its commands alone, without its bot. */
  hasCommands: boolean;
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
  /** Who sees it highlighted. An edit of its text works this out anew. */
  mentioned: string[];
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

/** Where a channel is. Its type follows from that, unless it is given. */
export type Place = Pick<Channel, 'guild' | 'parent' | 'recipient' | 'people'> & { type?: ChannelType };

/** A server's channel, a thread (it has a parent), a DM with the bot (it has a recipient) or one without it (it has people). */
export class Channel {
  /** The public messages, oldest first. */
  readonly messages: Message[] = [];
  readonly threads: Channel[] = [];
  /** The ids of the users added to a thread. */
  readonly members = new Set<string>();
  readonly guild?: Guild;
  readonly parent?: Channel;
  readonly recipient?: Account;
  readonly people?: Account[];
  readonly type: ChannelType;
  archived = false;
  locked = false;
  /** Its recipient takes no DMs from the bot. */
  closed = false;
  autoArchiveMinutes = 1440;
  #permissions = USUAL_PERMISSIONS;

  constructor(
    readonly id: string,
    public name: string,
    place: Place,
  ) {
    this.guild = place.guild;
    this.parent = place.parent;
    this.recipient = place.recipient;
    this.people = place.people;
    const usual = place.guild ? ChannelType.GuildText : ChannelType.DM;
    this.type = place.type ?? (place.parent ? ChannelType.PublicThread : usual);
  }

  get context(): Context {
    if (this.guild) return Context.Guild;
    return this.people ? Context.PrivateChannel : Context.BotDM;
  }

  get guildId(): string | undefined {
    return this.guild?.id;
  }

  /** False where only the user has installed the app. */
  get hasCommands(): boolean {
    return this.guild?.hasCommands ?? !this.people;
  }

  get hasBot(): boolean {
    return this.guild?.hasBot ?? !this.people;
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
