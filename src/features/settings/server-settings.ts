import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { BOARD_STYLES, RULE_SETS } from '../../core/rules/choices.js';
import { LANGUAGES } from '../../core/rules/game.js';
import type { Collection } from '../../platform/store/collection.js';
import type { Collections } from '../../platform/store/collections.js';

/** Only what a moderator has chosen is stored. */
const chosen = z
  .object({
    board: z.enum(BOARD_STYLES),
    rules: z.enum(RULE_SETS),
    thread: z.boolean(),
    language: z.enum(LANGUAGES),
    /** The name of a word list in that language. Without it, the language's default. */
    list: z.string(),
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
export class ServerSettingsRepository extends EventEmitter<{ changed: [guildId: string] }> {
  readonly #records: Collection<SettingsChange>;
  readonly #cache = new Map<string, SettingsChange>();

  constructor(private readonly collections: Collections) {
    super();
    this.#records = collections.define({
      name: 'servers',
      scope: 'server',
      schema: chosen,
      rebuild: (guildId) => this.#cache.get(guildId),
      // If the write fails, it may still have been stored.
      beforeChange: (_, __, guildId) => void this.#cache.delete(guildId),
      afterChange: (_, after, guildId) => {
        this.#cache.set(guildId, after ?? {});
        this.emit('changed', guildId);
      },
    });
  }

  /** DMs have the defaults. */
  async get(guildId: string | null): Promise<ServerSettings> {
    if (guildId === null) return DEFAULTS;
    const stored = this.#cache.get(guildId) ?? (await this.#records.get(guildId)) ?? {};
    // A change that was saved meanwhile is the newer.
    if (!this.#cache.has(guildId)) this.#cache.set(guildId, stored);
    return { ...DEFAULTS, ...this.#cache.get(guildId) };
  }

  async change(guildId: string, change: SettingsChange): Promise<ServerSettings> {
    const apply = (before?: SettingsChange): SettingsChange =>
      Object.fromEntries(Object.entries({ ...before, ...change }).filter(([, value]) => value !== undefined));
    return { ...DEFAULTS, ...(await this.#records.change(guildId, apply)) };
  }

  /** This process's servers that have settings stored. */
  async *servers(): AsyncIterable<string> {
    for await (const guildId of this.#records.keys()) if (this.collections.isOwn(guildId)) yield guildId;
  }
}
