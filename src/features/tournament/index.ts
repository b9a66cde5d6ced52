import { viewOf } from '../../core/rules/view.js';
import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import type { StatsFeature } from '../stats/index.js';
import { components, type Context, type TournamentServices } from './buttons.js';
import { runTournaments } from './jobs/index.js';
import { channelOfOrigin } from './jobs/open-games.js';
import { commandTranslations } from './messages/commands.js';
import { TournamentRepository } from './tournament-repository.js';
import { TournamentService } from './tournament-service.js';
import { loseThread, recordGame, voidGame } from './tournament-steps.js';
import { boardsOf, gameIdOf } from './tournament.js';

export type { TournamentServices } from './buttons.js';

export function createTournament(
  platform: Platform,
  play: PlayFeature,
  stats: StatsFeature,
): Feature<Context> {
  const events = new TournamentRepository(platform);
  const tournaments = new TournamentService(platform, events, play, stats);
  runTournaments({ ...platform, play, events, tournaments });
  stats.banned.onBan((member) => tournaments.withdrawFromAll(member));
  stats.gameStats.onVoid(async (guildId, gameId) => {
    for await (const event of events.all(guildId))
      await events.change(event, (latest) => voidGame(latest, gameId));
  });
  return {
    services: { tournaments } satisfies TournamentServices,
    commandTranslations,
    components,

    async onGameFinished({ channel, game, origin }) {
      const home = channelOfOrigin(channel, origin);
      if (home)
        await events.replace(home, (event) =>
          event ? recordGame(event, viewOf(game)) : { refused: 'no-event' },
        );
    },

    async onChannelDeleted({ guildId, channelId }) {
      for await (const event of events.all(guildId)) {
        const board = boardsOf(event).find(({ thread }) => thread?.id === channelId);
        if (board) await events.change(event, (latest) => loseThread(latest, gameIdOf(event, board)));
      }
    },
  };
}
