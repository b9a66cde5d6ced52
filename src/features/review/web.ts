import { z } from 'zod';
import { WEB_ARGS, webCall } from '../../platform/web/calls.js';
import type { ReviewService } from './review-service.js';

const { id, placement } = WEB_ARGS;

export const reviewCalls = (reviews: ReviewService) => ({
  review: webCall({ reviewId: id }, (caller, { reviewId }) => reviews.open(caller, reviewId)),
  /** Judges a play in place of the one made in a turn of a review, counted from 1. */
  try: webCall({ reviewId: id, turn: z.int().min(1), placement }, (caller, { reviewId, turn, placement }) =>
    reviews.tryPlay(caller, reviewId, turn, placement),
  ),
});
