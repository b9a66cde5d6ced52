import { DAY, HOUR } from '../../core/rules/durations.js';
import { answer, type Components, type Context as PlatformContext } from '../../platform/discord/command.js';
import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import { Departures } from './departures.js';
import { commandTranslations } from './messages/commands.js';
import type { Messages } from './messages/index.js';
import { PrivacyService } from './privacy-service.js';

export type PrivacyServices = { privacy: PrivacyService; departures: Departures };

const components: Components<PlatformContext<Messages> & PrivacyServices> = {
  forget: ({ privacy, caller, text }) =>
    answer(privacy.forget(caller), () => ({ content: text.privacy.forgotten })),
};

export function createPrivacy(platform: Platform): Feature<PlatformContext<Messages> & PrivacyServices> {
  platform.jobs.repeat('delete old records', () => platform.collections.expire(), {
    first: HOUR,
    every: DAY,
  });
  const services: PrivacyServices = {
    privacy: new PrivacyService(platform),
    departures: new Departures(platform),
  };
  return { services, commandTranslations, components };
}
