import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { AnswerStats } from './answer-stats.js';
import { GameStats } from './game-stats.js';
import { commandTranslations } from './messages/commands.js';
import { Rankings } from './rankings.js';
import { StatsService } from './stats-service.js';

export type StatsServices = { stats: StatsService };

export interface StatsFeature extends Feature<unknown> {
  gameStats: GameStats;
  answerStats: AnswerStats;
  rankings: Rankings;
}

export function createStats(platform: Platform, play: PlayFeature): StatsFeature {
  const rank: Rankings['update'] = (...update) => rankings.update(...update);
  const gameStats = new GameStats(platform, play.tables, rank);
  const answerStats = new AnswerStats(platform, rank);
  const rankings = new Rankings(platform, { games: gameStats, daily: answerStats, duplicate: answerStats });
  const stats = new StatsService({
    ...platform,
    gameStats,
    answerStats,
    rankings,
    serverSettings: play.serverSettings,
  });
  return {
    services: { stats } satisfies StatsServices,
    ...{ gameStats, answerStats, rankings },
    commandTranslations,
    onGameFinished: (finished) => gameStats.count(finished),
  };
}
