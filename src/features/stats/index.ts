import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { AnswerStats } from './answer-stats.js';
import { Bans } from './bans.js';
import { components, type Context, type StatsServices } from './buttons.js';
import { GameStats } from './game-stats.js';
import { commandTranslations } from './messages/commands.js';
import { Rankings } from './rankings.js';
import { StatsService } from './stats-service.js';

export type { StatsServices };

export interface StatsFeature extends Feature<Context> {
  services: StatsServices;
  gameStats: GameStats;
  answerStats: AnswerStats;
  rankings: Rankings;
  banned: Bans;
}

export function createStats(platform: Platform, { serverSettings }: PlayFeature): StatsFeature {
  const rank: Rankings['update'] = (...update) => rankings.update(...update);
  const gameStats = new GameStats(platform, rank);
  const answerStats = new AnswerStats(platform, rank);
  const rankings = new Rankings(platform, { games: gameStats, daily: answerStats, duplicate: answerStats });
  const parts = { gameStats, answerStats, rankings, banned: new Bans(platform.collections) };
  return {
    services: { stats: new StatsService({ ...platform, ...parts, serverSettings }) },
    ...parts,
    commandTranslations,
    components,
    onGameFinished: (finished) => gameStats.count(finished),
  };
}
