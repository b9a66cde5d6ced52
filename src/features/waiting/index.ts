import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { components, type Context, type WaitingServices } from './buttons.js';
import { commandTranslations } from './messages/commands.js';
import { WaitingService } from './waiting-service.js';
import { waitingCalls } from './web.js';

export function createWaiting(platform: Platform, play: PlayFeature): Feature<Context> {
  const waiting = new WaitingService(platform, play);
  return {
    services: { waiting } satisfies WaitingServices,
    commandTranslations,
    components,
    calls: waitingCalls(waiting),
  };
}
