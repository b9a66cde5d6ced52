import type { Logger } from 'pino';
import type { Language } from '../rules/game.js';
import type { Shards } from '../store/shards.js';
import type { Store } from '../store/store.js';
import type { AccessService } from './access-service.js';
import type { Archive } from './archive.js';
import type { MemberIndex } from './member-index.js';
import type { ServerSettingsRepository } from './server-settings.js';
import type { StatsRepository } from './stats-repository.js';
import type { TableRepository } from './table-repository.js';
import type { ChannelRef } from './table.js';

/** Another way to play, built on the games. It shares their channels and their housekeeping. */
export interface Extension {
  /** Whether it keeps a game from opening in the channel. */
  occupies(channel: ChannelRef): boolean;
  /** The racks that members of a server, or of any for a DM, can still answer for. */
  openRacks(guildId: string | null, language: Language): Promise<string[]>;
  forget(guildId: string, userId: string): Promise<void>;
  removeChannel(channel: ChannelRef): Promise<void>;
  removeServer(guildId: string): Promise<void>;
  expire(): Promise<void>;
  /** The servers that it stores anything for, each at least once. */
  servers(): AsyncIterable<string>;
}

/** Everything that one process stores, for the jobs that delete from all of it. */
export interface Repositories {
  store: Store;
  shards: Shards;
  tables: TableRepository;
  archive: Archive;
  index: MemberIndex;
  stats: StatsRepository;
  access: AccessService;
  serverSettings: ServerSettingsRepository;
  extensions: Extension[];
  log: Logger;
}
