// The one list of features. Each builds only on those before it.

import type { Context as PlatformContext, SlashCommand } from '../platform/discord/command.js';
import type { Feature } from '../platform/feature.js';
import type { MessagesOf } from '../platform/locales/catalogue.js';
import type { RefusalOf } from '../platform/locales/refusals.js';
import type { Platform } from '../platform/platform.js';
import type { DailyServices } from './daily/buttons.js';
import { createDaily } from './daily/index.js';
import { dailyCatalogue } from './daily/messages/index.js';
import type { DuplicateServices } from './duplicate/buttons.js';
import { createDuplicate } from './duplicate/index.js';
import { duplicateCatalogue } from './duplicate/messages/index.js';
import { help } from './help/index.js';
import { helpCatalogue } from './help/messages/index.js';
import { createHistory, type HistoryServices } from './history/index.js';
import type { LobbyServices } from './lobby/buttons.js';
import { createLobby, lobbyPoster } from './lobby/index.js';
import { lobbyCatalogue } from './lobby/messages/index.js';
import { createModeration, type ModerationServices } from './moderation/index.js';
import { moderationCatalogue } from './moderation/messages/index.js';
import { createMyGames, type MyGamesServices } from './my-games/index.js';
import { myGamesCatalogue } from './my-games/messages/index.js';
import { createPlay, type PlayFeature } from './play/index.js';
import type { PlayServices } from './play/replies.js';
import { createPrivacy, type PrivacyServices } from './privacy/index.js';
import { privacyCatalogue } from './privacy/messages/index.js';
import type { ReviewServices } from './review/buttons.js';
import { createReview } from './review/index.js';
import { reviewCatalogue } from './review/messages/index.js';
import type { SettingsServices } from './settings/buttons.js';
import { createSettings } from './settings/index.js';
import { settingsCatalogue } from './settings/messages/index.js';
import { createStats, type StatsFeature, type StatsServices } from './stats/index.js';
import { statsCatalogue } from './stats/messages/index.js';
import type { TakebackServices } from './takeback/buttons.js';
import { createTakeback } from './takeback/index.js';
import { takebackCatalogue } from './takeback/messages/index.js';
import { createTournament, type TournamentServices } from './tournament/index.js';
import { tournamentCatalogue } from './tournament/messages/index.js';
import type { WaitingServices } from './waiting/buttons.js';
import { createWaiting } from './waiting/index.js';
import { waitingCatalogue } from './waiting/messages/index.js';
import { createWords, type WordServices } from './words/index.js';
import { wordsCatalogue } from './words/messages/index.js';

export const catalogue = lobbyCatalogue
  .and(waitingCatalogue)
  .and(takebackCatalogue)
  .and(myGamesCatalogue)
  .and(settingsCatalogue)
  .and(reviewCatalogue)
  .and(wordsCatalogue)
  .and(statsCatalogue)
  .and(dailyCatalogue)
  .and(duplicateCatalogue)
  .and(tournamentCatalogue)
  .and(moderationCatalogue)
  .and(privacyCatalogue)
  .and(helpCatalogue);

export type Messages = MessagesOf<typeof catalogue>;
export type Refusal = RefusalOf<Messages>;

/** What the commands and the buttons call. */
export type Services = SettingsServices &
  PlayServices &
  LobbyServices &
  WaitingServices &
  TakebackServices &
  MyGamesServices &
  HistoryServices &
  ReviewServices &
  WordServices &
  StatsServices &
  DailyServices &
  DuplicateServices &
  TournamentServices &
  ModerationServices &
  PrivacyServices;

export type Context = PlatformContext<Messages> & Services;
export type Command = SlashCommand<Context>;

export interface Features {
  platform: Platform;
  features: Feature<Context>[];
  services: Services;
  play: PlayFeature;
  stats: StatsFeature;
  /** Ends the work that a stop should not wait for. */
  stop: () => void;
}

export function createFeatures(platform: Platform, options: { reviewRollouts?: number } = {}): Features {
  const settings = createSettings(platform);
  const play = createPlay(platform, settings, (publicLocale) => lobbyPoster(platform, publicLocale));
  const history = createHistory(platform, play);
  const review = createReview(platform, play, history, options.reviewRollouts);
  const stats = createStats(platform, play);
  const features = [
    settings,
    play,
    createLobby(platform, play),
    createWaiting(platform, play),
    createTakeback(platform, play),
    createMyGames(platform, play),
    history,
    review,
    createWords(platform, play),
    stats,
    createDaily(platform, play, stats),
    createDuplicate(platform, play, stats),
    createTournament(platform, play, stats),
    createModeration(platform, play, stats),
    createPrivacy(platform),
    help,
  ];
  platform.features.push(...features);
  const services = Object.assign({}, ...features.map(({ services }) => services)) as Services;
  return { platform, features, services, play, stats, stop: () => review.services.reviews.stop() };
}
