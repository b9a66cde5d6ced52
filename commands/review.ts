import type { Answer, Command, Context } from '../src/discord/command.js';
import { reviewMessage, reviewPicture } from '../src/discord/views/review.js';
import { gameCommand } from '../src/discord/slash.js';
import { view } from '../src/rules/view.js';
import { isUnderTournamentRules } from '../src/games/playing.js';

const REPLACED: Answer = {
  content: 'A newer game has finished here since. `/review` shows that one.',
  delivery: 'apart',
};

export const review = {
  data: gameCommand('review', 'Go over the last finished game, turn by turn against the best play'),
  execute: (context) => showPage(context, 0),
  components: { review: (context, [gameId, page]) => showPage(context, Number(page), gameId) },
} satisfies Command;

async function showPage(context: Context, page: number, gameId?: string): Promise<Answer> {
  const { tables, channel, engines, words, mayAttach } = context;
  if (isUnderTournamentRules(await tables.find(channel))) return { refused: 'no-peeking' };
  const game = (await tables.finished(channel))?.game;
  if (!game) return { refused: 'nothing-finished' };
  if (gameId !== undefined && gameId !== game.id) return REPLACED;

  const seen = view(game);
  const [turns, picture] = await Promise.all([
    engines.review(game),
    mayAttach ? reviewPicture(seen) : undefined,
  ]);
  return { ...reviewMessage(seen, turns, page, (word) => words.has(word)), picture };
}
