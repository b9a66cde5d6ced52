import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import { components, type Context, type SettingsServices } from './buttons.js';
import { commandTranslations } from './messages/commands.js';
import { ServerSettingsRepository } from './server-settings.js';
import { SettingsService } from './settings-service.js';

export interface SettingsFeature extends Feature<Context> {
  services: SettingsServices;
  serverSettings: ServerSettingsRepository;
}

export function createSettings(platform: Platform): SettingsFeature {
  const serverSettings = new ServerSettingsRepository(platform.collections);
  return {
    services: { settings: new SettingsService(platform, serverSettings) },
    serverSettings,
    commandTranslations,
    components,
    async onChannelDeleted({ guildId, channelId }) {
      if (guildId !== null && (await serverSettings.get(guildId)).dailyChannelId === channelId)
        await serverSettings.change(guildId, { dailyChannelId: undefined });
    },
  };
}
