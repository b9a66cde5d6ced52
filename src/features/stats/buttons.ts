import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import {
  answer,
  type Components,
  type Context as PlatformContext,
  type Outcome,
} from '../../platform/discord/command.js';
import { ANSWER_KINDS, type AnswerKind } from './answer-stats.js';
import type { Messages } from './messages/index.js';
import type { LeaderboardQuery, StatsService } from './stats-service.js';
import { pointsMessage, ratingsMessage } from './views.js';

export type StatsServices = { stats: StatsService };
export type Context = PlatformContext<Messages> & StatsServices;

export const components: Components<Context> = {
  // Each reader turns the pages privately, and sees their own place.
  'leaderboard-page': (context, [of, month, page]) =>
    showLeaderboard(
      context,
      ANSWER_KINDS.find((kind) => kind === of),
      { language: LANGUAGES.find((code) => code === of), month: month || undefined, page: Number(page) || 0 },
    ),
};

/** Without a `kind`, it shows the ratings. */
export async function showLeaderboard(
  context: Context,
  kind: AnswerKind | undefined,
  query: LeaderboardQuery,
  delivery?: 'public',
): Promise<Outcome> {
  const { stats, caller } = context;
  const text = delivery ? await context.publicText() : context.text;
  return kind
    ? answer(stats.points(caller, kind, query), (board) => ({
        ...pointsMessage(text, board, kind),
        delivery,
      }))
    : answer(stats.ratings(caller, query), (board) => ({ ...ratingsMessage(text, board), delivery }));
}
