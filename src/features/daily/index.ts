import { EMPTY_BOARD } from '../../core/rules/board.js';
import { DAY } from '../../core/rules/durations.js';
import { TILE_SETS } from '../../core/tilesets/index.js';
import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { Answers } from '../shared-rack/answers.js';
import { dayOf } from '../stats/days.js';
import type { StatsFeature } from '../stats/index.js';
import { components, type Context, type DailyServices } from './buttons.js';
import { postDailyPuzzles } from './daily-post.js';
import { DailyService } from './daily-service.js';
import { commandTranslations } from './messages/commands.js';
import { Puzzles } from './puzzles.js';
import { ServerDailies } from './server-dailies.js';
import { dailyCalls, dailyScreen } from './web.js';

export function createDaily(
  platform: Platform,
  play: PlayFeature,
  { answerStats }: StatsFeature,
): Feature<Context> {
  const puzzles = new Puzzles(platform);
  const dailies = new ServerDailies(platform.collections);
  // Yesterday's answers are kept for today's post.
  const answers = new Answers(platform.collections, {
    name: 'daily-answers',
    scope: 'server/day/user',
    keepFor: 2 * DAY,
  });
  const daily = new DailyService({
    ...platform,
    serverSettings: play.serverSettings,
    puzzles,
    dailies,
    answers,
    answerStats,
  });
  postDailyPuzzles(platform, play, daily, dailies);
  return {
    services: { daily } satisfies DailyServices,
    commandTranslations,
    components,
    calls: dailyCalls(daily),
    screens: { daily: dailyScreen(daily, platform.time) },
    openPositions: async () =>
      (await puzzles.racksOn(dayOf(platform.time.now()))).map((rack) => ({
        tileSet: TILE_SETS.en,
        board: EMPTY_BOARD,
        rack,
      })),
  };
}
