import { MARKDOWN } from '../../../platform/discord/markdown.js';
import type { Platform } from '../../../platform/platform.js';
import type { PlayFeature } from '../../play/index.js';
import { type Messages, tournamentCatalogue } from '../messages/index.js';
import type { Tournament } from '../schema.js';
import type { TournamentRepository } from '../tournament-repository.js';
import type { TournamentService } from '../tournament-service.js';

export interface JobDependencies extends Platform {
  play: PlayFeature;
  events: TournamentRepository;
  tournaments: TournamentService;
}

/** The messages for what everyone in a tournament's channel and threads sees. */
export const publicTextOf = async ({ play }: JobDependencies, event: Tournament): Promise<Messages> =>
  tournamentCatalogue.load(
    await play.services.games.publicLocale(event.channel, event.settings.language),
    MARKDOWN,
  );

/** When a wait ends. Time in which the bot was down does not count. */
export const endOfWait = ({ outages, time }: Platform, from: number, duration: number): number =>
  from + duration + outages.downtime(from, time.now());
