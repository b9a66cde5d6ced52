import { DAY } from '../../core/rules/durations.js';
import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { Answers } from '../shared-rack/answers.js';
import type { StatsFeature } from '../stats/index.js';
import { dailyComponents, type Context, type DailyServices } from './buttons.js';
import { postDailyPuzzles } from './daily-post.js';
import { DailyService } from './daily-service.js';
import { commandTranslations } from './messages/commands.js';
import { Puzzles } from './puzzles.js';
import { ServerDailies } from './server-dailies.js';
import { TriesLeft } from './tries.js';
import { dailyCalls, dailyScreen } from './web.js';

export function createDaily(
  platform: Platform,
  play: PlayFeature,
  { answerStats, banned, services: { stats } }: StatsFeature,
): Feature<Context> {
  const puzzles = new Puzzles(platform);
  const dailies = new ServerDailies(platform);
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
    banned,
    tries: new TriesLeft(platform.collections, puzzles),
  });
  postDailyPuzzles(platform, play, daily, dailies, stats);
  return {
    services: { daily } satisfies DailyServices,
    commandTranslations,
    components: dailyComponents(platform.publisher),
    calls: dailyCalls(daily),
    screens: { daily: dailyScreen(daily, platform.time) },
    openPositions: (member) => daily.openPositions(member),
  };
}
