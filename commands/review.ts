import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { gameCommand } from '../src/discord/slash.js';
import { reviewMessage, reviewPicture } from '../src/discord/views/review.js';

export const review = {
  data: gameCommand('review'),
  execute: (context) => showPage(context, 0),
  components: { review: (context, [gameId, page]) => showPage(context, Number(page), gameId) },
} satisfies Command;

function showPage(
  { games, caller, text, mayAttach }: Context,
  page: number,
  gameId?: string,
): Promise<Answer> {
  return answer(games.review(caller, gameId), async (judged) => ({
    ...reviewMessage(text, judged, page),
    picture: mayAttach ? await reviewPicture(text, judged.view) : undefined,
  }));
}
