import { GatewayDispatchEvents as Dispatch } from 'discord-api-types/v10';
import { type Application, type Attachment, BOT, Channel, type Guild, type Place } from './model.js';
import { channelPayload, guildPayload } from './payloads.js';
import type { Command } from './schemas/command.js';

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
const TIMESTAMP_SHIFT = 22n;

/** Sends a gateway event to the shard that serves a guild. */
export type Notify = (event: Dispatch, data: object, guildId?: string) => void;

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return Number((BigInt(guildId ?? 0) >> TIMESTAMP_SHIFT) % BigInt(shardCount));
}

/** The guilds, channels, accounts and commands that exist. The bot is told of each change. */
export class World {
  readonly application: Application = { userInstall: true, logins: 0 };
  /** Only those that the bot is in, in order of id. */
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly accounts = new Map([[BOT.id, BOT]]);
  /** By guild id; the global ones are under `undefined`. */
  readonly commands = new Map<string | undefined, Command[]>();
  /** The files that users have attached to commands, by id. */
  readonly uploads = new Map<string, Attachment & { url: string }>();
  #lastId = BigInt(BOT.id);
  #lastGuildId = BigInt(BOT.id);

  constructor(
    readonly now: () => number,
    readonly notify: Notify,
  ) {}

  /** A snowflake that holds the present time, and is greater than every one before it. */
  newId(): string {
    const stamped = BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << TIMESTAMP_SHIFT;
    this.#lastId = stamped > this.#lastId ? stamped : this.#lastId + 1n;
    return String(this.#lastId);
  }

  /** The id given, which no later one will repeat, or else a new one. */
  takeId(id = this.newId()): string {
    if (BigInt(id) > this.#lastId) this.#lastId = BigInt(id);
    return id;
  }

  /** By default its id is one tick after the last, so that successive guilds fall on successive shards. */
  addGuild(
    { hasBot, hasCommands }: Pick<Guild, 'hasBot' | 'hasCommands'>,
    id = String(this.#lastGuildId + (1n << TIMESTAMP_SHIFT)),
  ): Guild {
    if (BigInt(id) > this.#lastGuildId) this.#lastGuildId = BigInt(id);
    const guild = { id, channels: new Set<Channel>(), formerMembers: new Set<string>(), hasBot, hasCommands };
    if (hasBot) {
      this.guilds.set(guild.id, guild);
      this.notify(Dispatch.GuildCreate, guildPayload(guild), guild.id);
    }
    return guild;
  }

  removeGuild(guild: Guild): void {
    guild.hasBot = guild.hasCommands = false;
    this.guilds.delete(guild.id);
    this.commands.delete(guild.id);
    this.notify(Dispatch.GuildDelete, { id: guild.id }, guild.id);
  }

  addChannel(name: string, place: Place, id?: string): Channel {
    const channel = new Channel(this.takeId(id), name, place);
    this.channels.set(channel.id, channel);
    channel.guild?.channels.add(channel);
    channel.parent?.threads.push(channel);
    this.#notifyOf(channel, channel.parent ? Dispatch.ThreadCreate : Dispatch.ChannelCreate);
    return channel;
  }

  deleteChannel(channel: Channel): void {
    if (!this.channels.delete(channel.id)) return;
    for (const thread of [...channel.threads]) this.deleteChannel(thread);
    channel.guild?.channels.delete(channel);
    channel.parent?.threads.splice(channel.parent.threads.indexOf(channel), 1);
    this.#notifyOf(channel, channel.parent ? Dispatch.ThreadDelete : Dispatch.ChannelDelete);
  }

  #notifyOf(channel: Channel, event: Dispatch): void {
    if (channel.guild?.hasBot) this.notify(event, channelPayload(channel), channel.guildId);
  }
}
