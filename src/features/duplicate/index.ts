import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { GAMES_KEPT_FOR } from '../play/tables/table-repository.js';
import { Answers } from '../shared-rack/answers.js';
import type { StatsFeature } from '../stats/index.js';
import { DuplicateAnnouncer } from './announcer.js';
import { components, type Context, type DuplicateServices } from './buttons.js';
import { closeRounds } from './close-rounds.js';
import { Dealer } from './dealer.js';
import { DuplicateRepository } from './duplicate-repository.js';
import { DuplicateService } from './duplicate-service.js';
import { commandTranslations } from './messages/commands.js';
import { duplicateCalls, duplicateScreen } from './web.js';

export function createDuplicate(
  platform: Platform,
  play: PlayFeature,
  { answerStats }: StatsFeature,
): Feature<Context> {
  // A round's answers go with its game. This catches one that was written while its game was being deleted.
  const answers = new Answers(platform.collections, {
    name: 'duplicate-answers',
    scope: 'server/channel/game/round/user',
    expire: (answer, now) => (now - answer.at < GAMES_KEPT_FOR ? answer : undefined),
  });
  const duplicates = new DuplicateRepository(platform.collections, answers);
  const dealer = new Dealer(platform.engines, platform.random);
  const dependencies = { ...platform, play, answers, duplicates, dealer, answerStats };
  closeRounds(dependencies);
  const duplicate = new DuplicateService({
    ...dependencies,
    announcer: new DuplicateAnnouncer(dependencies),
  });
  return {
    services: { duplicate } satisfies DuplicateServices,
    commandTranslations,
    components,
    calls: duplicateCalls(duplicate),
    screens: { duplicate: duplicateScreen(duplicate) },
    load: () => duplicates.load(),
    occupies: (channel) => (duplicate.occupies(channel) ? { refused: 'duplicate-running' } : undefined),
    openPositions: (member) => duplicate.openPositions(member),
  };
}
