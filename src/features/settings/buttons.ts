import { answer, type Components, type Context as PlatformContext } from '../../platform/discord/command.js';
import { picked } from '../../platform/discord/components.js';
import type { Messages } from './messages/index.js';
import type { SettingsService } from './settings-service.js';
import { SETTING_OPTIONS, settingsReply } from './views.js';

export type SettingsServices = { settings: SettingsService };
export type Context = PlatformContext<Messages> & SettingsServices;

export const components: Components<Context> = {
  reset(context, _, interaction) {
    const reset = SETTING_OPTIONS.filter(([name]) => picked(interaction).includes(name));
    const change = Object.fromEntries(reset.map(([, key]) => [key, undefined]));
    return answer(context.settings.change(context.caller, change), (after) =>
      settingsReply(context, after, change),
    );
  },
};
