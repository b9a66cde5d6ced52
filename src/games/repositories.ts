import type { Logger } from 'pino';
import type { Shards } from '../store/shards.js';
import type { Store } from '../store/store.js';
import type { AccessService } from './access-service.js';
import type { Archive } from './archive.js';
import type { MemberIndex } from './member-index.js';
import type { ServerSettingsRepository } from './server-settings.js';
import type { StatsRepository } from './stats-repository.js';
import type { TableRepository } from './table-repository.js';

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
  log: Logger;
}
