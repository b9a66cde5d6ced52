import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { components, type Context, type WordServices } from './buttons.js';
import { commandTranslations } from './messages/commands.js';
import { WordFinder } from './word-finder.js';
import { WordService } from './word-service.js';

export type { WordServices };

export const createWords = (platform: Platform, play: PlayFeature): Feature<Context> => ({
  services: {
    words: new WordService(platform, play),
    wordFinder: new WordFinder(platform, play),
  } satisfies WordServices,
  commandTranslations,
  components,
});
