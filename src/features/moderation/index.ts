import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import type { StatsFeature } from '../stats/index.js';
import { commandTranslations } from './messages/commands.js';
import { ModerationService } from './moderation-service.js';

export type ModerationServices = { moderation: ModerationService };

export function createModeration(platform: Platform, _: PlayFeature, stats: StatsFeature): Feature<unknown> {
  return {
    services: { moderation: new ModerationService(platform, stats) } satisfies ModerationServices,
    commandTranslations,
    bans: async ({ guildId, userId }) => !!guildId && (await stats.banned.of(guildId)).has(userId),
  };
}
