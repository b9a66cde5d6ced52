import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import type { StatsFeature } from '../stats/index.js';

export type ModerationServices = object;

export function createModeration(
  platform: Platform,
  play: PlayFeature,
  stats: StatsFeature,
): Feature<unknown> {
  void [platform, play, stats];
  return { services: {} };
}
