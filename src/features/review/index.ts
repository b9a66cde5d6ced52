import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { HistoryFeature } from '../history/index.js';
import type { PlayFeature } from '../play/index.js';
import { components, type Context, type ReviewServices } from './buttons.js';
import { commandTranslations } from './messages/commands.js';
import { ReviewService } from './review-service.js';
import { reviewCalls } from './web.js';

export interface ReviewFeature extends Feature<Context> {
  services: ReviewServices;
}

/** `rollouts` is the work that a deep review does for each turn. */
export function createReview(
  platform: Platform,
  { tables, serverSettings }: PlayFeature,
  { services: { history } }: HistoryFeature,
  rollouts?: number,
): ReviewFeature {
  const reviews = new ReviewService({ ...platform, tables, serverSettings, history, rollouts });
  return { services: { reviews }, commandTranslations, components, calls: reviewCalls(reviews) };
}
