import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  ApplicationCommandType,
  ChannelType,
  EntryPointCommandHandlerType,
  GatewayDispatchEvents,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { Activities } from './activities.js';
import { Faults } from './faults.js';
import { Gateway } from './gateway.js';
import { API_ROOT, type Exchange, serve } from './http.js';
import type { Answer } from './interaction.js';
import { Interactions } from './interactions.js';
import { type MessageEvents, Messages } from './messages.js';
import { type Application, BOT, type Channel, type Guild, type Message, USUAL_PERMISSIONS } from './model.js';
import { applicationRoutes } from './routes/application.js';
import { channelRoutes } from './routes/channels.js';
import { interactionRoutes } from './routes/interactions.js';
import { memberRoutes } from './routes/members.js';
import type { Command } from './schemas/command.js';
import { User } from './user.js';
import { World } from './world.js';

export type { Answer, Channel, Guild, Message, User };
export type { Modal } from './model.js';

const LOOPBACK = '127.0.0.1';
const UPLOADS_ROOT = '/attachments/';
const MODERATION = PermissionFlagsBits.ManageMessages | PermissionFlagsBits.ManageGuild;

interface Events extends MessageEvents {
  /** Every REST request, once it has been answered. */
  request: [exchange: Exchange];
}

interface Options {
  /** The clock for deadlines, token expiry and ids. */
  now?: () => number;
  /** If false, a file's bytes last only for its `message` event, so that thousands of boards fit in memory. */
  keepsFiles?: boolean;
}

/** For rebuilding a server that stored games refer to. */
interface FixedId {
  id?: string;
}

/** A stand-in for Discord on loopback: it refuses what Discord refuses, and its users act as people would. */
export class Sandbox extends EventEmitter<Events> {
  /** For discord.js's `rest: { api }`. */
  readonly apiUrl: string;
  readonly token = `sandbox.${randomUUID()}`;
  readonly bot = BOT;
  readonly application: Application;
  readonly activities: Activities;
  readonly refusals: Exchange[] = [];
  readonly faults = new Faults();
  readonly #server: Server;
  readonly #world: World;
  readonly #gateway: Gateway;
  readonly #messages: Messages;
  readonly #interactions: Interactions;

  static async start(options: Options = {}): Promise<Sandbox> {
    // Idle connections are the client's to close, or a request could race the server's closing one.
    const server = createServer({ keepAliveTimeout: 0 }).listen(0, LOOPBACK);
    await once(server, 'listening');
    return new Sandbox(server, options);
  }

  private constructor(server: Server, { now = Date.now, keepsFiles = true }: Options) {
    super();
    this.setMaxListeners(0);
    const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
    const url = `ws://${host}`;
    this.apiUrl = `http://${host}${API_ROOT}`;
    this.#server = server;
    this.#world = new World(now, (...event) => this.#gateway.dispatch(...event));
    this.application = this.#world.application;
    this.#gateway = new Gateway(server, { url, token: this.token, world: this.#world, faults: this.faults });
    this.#messages = new Messages(this.#world, this, keepsFiles);
    this.activities = new Activities(this.#world);
    this.#interactions = new Interactions(this.#world, this.#messages, this.activities);
    const routes = [
      ...interactionRoutes(this.#interactions),
      ...channelRoutes(this.#world, this.#messages, this.faults),
      ...applicationRoutes(this.#world, url),
      ...memberRoutes(this.#world),
      ...this.activities.routes(),
    ];
    const api = serve(routes, this.token, this.faults, (exchange) => {
      if (exchange.status >= 400) this.refusals.push(exchange);
      this.emit('request', exchange);
    });
    server.on('request', (request, response) => {
      const upload = this.#world.uploads.get(request.url?.replace(UPLOADS_ROOT, '') ?? '');
      return upload ? response.end(upload.data) : api(request, response);
    });
  }

  async close(): Promise<void> {
    if (!this.#server.listening) return;
    this.#interactions.failAll('The sandbox closed before the bot answered.');
    const closed = once(this.#server.close(), 'close');
    this.#gateway.drop();
    this.#server.closeAllConnections();
    await closed;
  }

  /** Hosts a user's file, and gives the value for an attachment option. */
  upload(filename: string, data: Buffer): string {
    const id = this.#world.newId();
    this.#world.uploads.set(id, { id, filename, data, url: new URL(UPLOADS_ROOT + id, this.apiUrl).href });
    return id;
  }

  /** Turns Activities on, at which Discord adds a command that launches it. */
  enableActivities(): void {
    this.application.entryPoint = {
      id: this.#world.newId(),
      type: ApplicationCommandType.PrimaryEntryPoint,
      name: 'launch',
      description: 'Launch an activity',
      handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
    };
  }

  /** Without `hasBot`, it has added the app for its commands alone. */
  addGuild({ id, hasBot = true }: FixedId & { hasBot?: boolean } = {}): Guild {
    return this.#world.addGuild({ hasBot, hasCommands: true }, id);
  }

  /** Removes the bot from the guild. */
  removeGuild(guild: Guild): void {
    this.#world.removeGuild(guild);
  }

  /** An outage of one guild, which the bot is still in. */
  makeUnavailable({ id }: Guild): void {
    this.#gateway.dispatch(GatewayDispatchEvents.GuildDelete, { id, unavailable: true }, id);
  }

  addChannel(guild: Guild, name = 'general', { id, type }: FixedId & { type?: ChannelType } = {}): Channel {
    return this.#world.addChannel(name, { guild, type }, id);
  }

  /** A thread that a member started. The bot is in a private one only once it is among its `members`. */
  addThread(parent: Channel, type = ChannelType.PublicThread): Channel {
    return this.#world.addChannel('thread', { guild: parent.guild, parent, type });
  }

  addDm(user: User, { id }: FixedId = {}): Channel {
    return this.#world.addChannel(user.name, { recipient: user }, id);
  }

  /** A DM between two people, or a group DM, which may have a name. The bot is not in it. */
  addPrivateChannel(people: User[], groupName?: string): Channel {
    const type = groupName !== undefined || people.length > 2 ? ChannelType.GroupDM : ChannelType.DM;
    return this.#world.addChannel(groupName ?? people.map(({ name }) => name).join(', '), { people, type });
  }

  /** A channel in a guild without the bot, where only user-installed commands work. */
  addForeignChannel(): Channel {
    return this.addChannel(this.#world.addGuild({ hasBot: false, hasCommands: false }));
  }

  deleteChannel(channel: Channel): void {
    for (const { messages } of [channel, ...channel.threads]) {
      for (const message of messages.toReversed()) this.#messages.delete(message);
    }
    this.#world.deleteChannel(channel);
  }

  /** A message that the bot posted some time before: its text, or a snapshot, which is private if it has `visibleTo`. */
  addMessage(channel: Channel, message: string | Partial<Message>): Message {
    return this.#messages.restore(channel, typeof message === 'string' ? { content: message } : message);
  }

  deleteMessage({ id }: Message): void {
    const message = this.#messages.find(id);
    if (message) this.#messages.delete(message);
  }

  /** A member of every guild. A moderator has Manage Messages and Manage Server. */
  addUser(name: string, { moderator = false, id }: FixedId & { moderator?: boolean } = {}): User {
    const permissions = USUAL_PERMISSIONS | (moderator ? MODERATION : 0n);
    const services = { world: this.#world, messages: this.#messages, interactions: this.#interactions };
    const user = new User(this.#world.takeId(id), name, permissions, services);
    this.#world.accounts.set(user.id, user);
    return user;
  }

  /** The commands registered globally, or in one guild. */
  commands(guildId?: string): Command[] {
    return this.#world.commands.get(guildId) ?? [];
  }

  /** Delivers an interaction again, as Discord may. */
  repeat({ interactionId }: Answer): void {
    this.#interactions.repeat(interactionId);
  }

  /** Cuts the gateway connections. A client that resumes is sent what it missed. */
  dropGateway(): void {
    this.#gateway.drop();
  }

  /** Resolves with the first truthy result of `check`, which runs now and after each request. */
  async until<T>(check: () => T, timeoutMs = 4000): Promise<NonNullable<T>> {
    const signal = AbortSignal.timeout(timeoutMs);
    for (;;) {
      const result = check();
      if (result) return result;
      if (signal.aborted) throw new Error(`Waited ${timeoutMs} ms in vain for ${check.toString()}`);
      await once(this, 'request', { signal }).catch(() => undefined);
    }
  }
}
