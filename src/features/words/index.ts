import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { commandTranslations } from './messages/commands.js';
import { WordFinder } from './word-finder.js';
import { WordService } from './word-service.js';

export type WordServices = { words: WordService; wordFinder: WordFinder };

export const createWords = (platform: Platform, play: PlayFeature): Feature<unknown> => ({
  services: {
    words: new WordService(platform, play),
    wordFinder: new WordFinder(platform, play),
  } satisfies WordServices,
  commandTranslations,
});
