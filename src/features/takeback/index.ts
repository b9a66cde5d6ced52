import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { components, type Context, type TakebackServices } from './buttons.js';
import { commandTranslations } from './messages/commands.js';
import { TakebackService } from './takeback-service.js';
import { takebackCalls } from './web.js';

export function createTakeback(platform: Platform, play: PlayFeature): Feature<Context> {
  const takebacks = new TakebackService(platform, play);
  return {
    services: { takebacks } satisfies TakebackServices,
    commandTranslations,
    components,
    calls: takebackCalls(takebacks),
  };
}
