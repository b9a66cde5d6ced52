import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { HistoryService } from './history-service.js';
import { commandTranslations } from './messages/commands.js';

export type HistoryServices = { history: HistoryService };

export interface HistoryFeature extends Feature<unknown> {
  services: HistoryServices;
}

export const createHistory = (platform: Platform, { tables }: PlayFeature): HistoryFeature => ({
  services: { history: new HistoryService(platform, tables) },
  commandTranslations,
});
