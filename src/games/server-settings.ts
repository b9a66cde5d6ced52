import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { z } from 'zod';
import { BOARD_STYLES, LANGUAGES, RULE_SETS } from '../rules/game.js';
import { owns } from '../store/shards.js';
import type { Shards } from '../store/shards.js';
import type { Store } from '../store/store.js';
import { Records, sweep } from './records.js';

/** Only what a moderator has chosen is stored. */
const chosen = z
  .object({
    board: z.enum(BOARD_STYLES),
    rules: z.enum(RULE_SETS),
    thread: z.boolean(),
    language: z.enum(LANGUAGES),
    /** Without it, there is no daily post. */
    dailyChannelId: z.string(),
    /** In UTC. */
    dailyHour: z.int().min(0).max(23),
    /** How many lobbies and running games a member may be in. Without it, any number. */
    gamesPerMember: z.int().positive(),
    familyFriendly: z.boolean(),
  })
  .partial();

/** The settings to change. One that is present but undefined goes back to its default. */
export type SettingsChange = z.infer<typeof chosen>;

const DEFAULTS = {
  board: 'image',
  rules: 'casual',
  thread: false,
  dailyHour: 0,
  familyFriendly: false,
} as const;

/** A server's settings, with the defaults filled in. Without a `language`, games are in English. */
export type ServerSettings = SettingsChange & Required<Pick<SettingsChange, keyof typeof DEFAULTS>>;

export const isDefault = (settings: ServerSettings, key: keyof ServerSettings): boolean =>
  settings[key] === (DEFAULTS as ServerSettings)[key];

/** Each server's settings. Only a server's own process writes them, so it reads them from the store once. */
export class ServerSettingsRepository extends EventEmitter<{ changed: [string, ServerSettings] }> {
  readonly #records: Records<SettingsChange>;
  readonly #cache = new Map<string, ServerSettings>();

  constructor(
    store: Store,
    private readonly shards: Shards,
    private readonly log: Logger,
  ) {
    super();
    this.#records = new Records(store.namespace('servers'), chosen, log);
  }

  /** DMs have the defaults, and so has a server whose record is damaged. */
  async get(guildId: string | null): Promise<ServerSettings> {
    if (guildId === null) return DEFAULTS;
    const cached = this.#cache.get(guildId);
    if (cached) return cached;
    const settings = { ...DEFAULTS, ...(await this.#records.getIfReadable(guildId)) };
    // A change that was saved meanwhile is the newer.
    if (!this.#cache.has(guildId)) this.#cache.set(guildId, settings);
    return this.#cache.get(guildId) ?? settings;
  }

  /** Emits `changed` once the change is stored. A damaged record is replaced. */
  async change(guildId: string, change: SettingsChange): Promise<ServerSettings> {
    const apply = (before?: SettingsChange): SettingsChange =>
      Object.fromEntries(Object.entries({ ...before, ...change }).filter(([, value]) => value !== undefined));
    // If the write fails, it may still have been stored.
    this.#cache.delete(guildId);
    let stored = await this.#records.update(guildId, apply);
    if (!stored) {
      await this.#records.delete(guildId);
      stored = await this.#records.update(guildId, apply);
    }
    const settings = { ...DEFAULTS, ...stored };
    this.#cache.set(guildId, settings);
    this.emit('changed', guildId, settings);
    return settings;
  }

  /** This process's servers that have a daily post, with their settings. */
  async withDailyChannel(): Promise<Map<string, ServerSettings>> {
    const found = new Map<string, ServerSettings>();
    await sweep(this.servers(), this.log, async (guildId) => {
      if (!owns(this.shards, guildId)) return;
      const settings = await this.get(guildId);
      if (settings.dailyChannelId) found.set(guildId, settings);
    });
    return found;
  }

  /** The servers that have settings stored, whichever process serves them. */
  servers(): AsyncIterable<string> {
    return this.#records.keys();
  }

  /** Turns the daily post off if it went to a channel that has been deleted. */
  async removeChannel(guildId: string | null, channelId: string): Promise<void> {
    if (guildId !== null && (await this.get(guildId)).dailyChannelId === channelId)
      await this.change(guildId, { dailyChannelId: undefined });
  }

  async removeServer(guildId: string): Promise<void> {
    await this.#records.delete(guildId);
    this.#cache.delete(guildId);
    this.emit('changed', guildId, DEFAULTS);
  }
}
