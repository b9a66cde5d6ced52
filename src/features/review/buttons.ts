import {
  answer,
  type Components,
  type Context as PlatformContext,
  type Reply,
} from '../../platform/discord/command.js';
import { offerLink } from '../../platform/discord/web-link.js';
import { ACTIVITY_SCREEN } from '../../platform/web/grant.js';
import type { Messages } from './messages/index.js';
import type { ReviewService } from './review-service.js';
import type { Review } from './review.js';
import { summaryMessage, summaryText, turnsMessage } from './views.js';

export type ReviewServices = { reviews: ReviewService };
export type Context = PlatformContext<Messages> & ReviewServices;

export const components: Components<Context> = {
  review: ({ reviews, caller, text, mayAttach }, [id, page, apart]) =>
    answer(reviews.open(caller, id), async (found) => ({
      ...(await turnsMessage(text, found, Number(page), mayAttach)),
      delivery: apart ? 'apart' : undefined,
    })),
  'review-summary': (context, [id]) =>
    answer(context.reviews.open(context.caller, id), (found) => summarise(context, found)),
  'review-web': (context, [review = '']) =>
    offerLink(context, ACTIVITY_SCREEN, () => context.checkRateLimit(context.caller), { review }),
};

/** A first look is replaced by the deep review, or else says why it is not. */
export async function summarise(context: Context, found: Review): Promise<Reply> {
  const { reviews, caller, text, mayAttach, web } = context;
  const show = (shown: Review, status?: string): Promise<Reply> =>
    summaryMessage(context, shown, { status, mayAttach, hasWeb: !!web });
  if (found.isDeep) return show(found);
  return {
    ...(await show(found, text.review.waiting)),
    async replacement(showProgress) {
      const deep = await reviews.deepen(caller, found.id, (done) =>
        showProgress(summaryText(text, found, text.review.progress(done, found.turns.length))),
      );
      return typeof deep === 'string' ? show(found, text.review[deep]) : show(deep);
    },
  };
}
