import { fetchAttachment } from '../src/discord/attachments.js';
import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context, Reply } from '../src/discord/command.js';
import { gameCommand, named } from '../src/discord/slash.js';
import { linkReply } from '../src/discord/views/link.js';
import { summaryMessage, summaryText, turnsMessage } from '../src/discord/views/review.js';
import type { Review } from '../src/games/review/review.js';
import { gameOption, suggestGames } from './history.js';

export const review = {
  data: gameCommand('review')
    .addStringOption(gameOption('review'))
    .addAttachmentOption((option) => named(option, 'review', 'file')),

  execute(context, { options }) {
    const { reviews, rest, caller } = context;
    const [gameId, file] = [options.getString('game') ?? undefined, options.getAttachment('file')];
    if (gameId && file) return { refused: 'game-or-file' };
    const opened = file
      ? reviews.openFile(caller, () => fetchAttachment(file, rest.options.api))
      : reviews.open(caller, gameId);
    return answer(opened, (found) => summarise(context, found));
  },

  autocomplete: suggestGames,

  components: {
    review: ({ reviews, caller, text, mayAttach }, [id, page, apart]) =>
      answer(reviews.open(caller, id), async (found) => ({
        ...(await turnsMessage(text, found, Number(page), mayAttach)),
        delivery: apart ? 'apart' : undefined,
      })),
    'review-summary': (context, [id]) =>
      answer(context.reviews.open(context.caller, id), (found) => summarise(context, found)),
    'review-web': (context, [id = ''], { locale }) => offerLink(context, id, locale),
  },
} satisfies Command;

/** A first look is replaced by the deep review, or else says why it is not. */
async function summarise(context: Context, found: Review): Promise<Reply> {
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

function offerLink(
  { games, caller, text, web }: Context,
  id: string,
  locale: string,
): Answer | Promise<Answer> {
  if (!web) return { content: text.link.notSetUp, delivery: 'apart' };
  const { user, channel } = caller;
  return answer(games.admit(caller), async () => {
    const ticket = await web.access.issueTicket({ user, channel, locale, purpose: 'game' });
    return linkReply(text, { ...web, hasActivity: false }, ticket, { review: id });
  });
}
